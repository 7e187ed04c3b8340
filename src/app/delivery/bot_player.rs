//! The bot as an opponent.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::sender::Sender;
use crate::app::fault::{Fault, Result, log_failure};
use crate::app::locked_game::LockedGame;
use crate::club::{GameId, Level, Match};
use crate::locks::Locks;
use crate::rules::Side;

/// Leaves time to store, draw and send the move within two seconds.
const THINKING_TIME: Duration = Duration::from_millis(1600);
/// Each board stays up at least this long, so that the eye can follow a run of sowings.
const PAUSE: Duration = Duration::from_millis(900);
/// The same for an animated board, whose stones take time to fall.
const ANIMATED_PAUSE: Duration = Duration::from_millis(1600);

#[derive(Clone)]
pub struct BotPlayer {
    sender: Sender,
    tasks: TaskTracker,
    /// The steps of games for which a move is being chosen.
    thinking: Arc<Locks<(GameId, u32)>>,
}

impl BotPlayer {
    pub fn new(sender: Sender, tasks: TaskTracker) -> BotPlayer {
        BotPlayer { sender, tasks, thinking: Arc::default() }
    }

    /// Sets the bot thinking: about its move if it is to move, and otherwise on the player's time.
    pub fn schedule_bot_move(&self, game: &Match) {
        let Some(level) = game.bot() else { return };
        if !game.is_bots_turn() {
            if level == Level::Master && game.turn().is_some() {
                self.sender.context().engine().ponder(owner(game), game.record());
            }
        } else if let Some(thinking) = self.thinking.try_lock((game.id(), game.step())) {
            let (bot, asked) = (self.clone(), game.clone());
            let work = async move {
                log_failure(bot.make_move(&asked, level).await);
                drop(thinking);
            };
            let span = tracing::error_span!(parent: None, "bot", game = tracing::field::Empty);
            self.tasks.spawn(work.instrument(span));
        }
    }

    /// The game is not locked while the bot thinks, so the player can take back or resign meanwhile.
    async fn make_move(&self, asked: &Match, level: Level) -> Result<()> {
        let app = self.sender.context();
        let (started, seed) = (Instant::now(), app.dice().seed().into());
        let thought = async {
            let deadline = started + THINKING_TIME;
            let pit =
                app.engine().choose(owner(asked), asked.record(), level, seed, deadline).await;
            tokio::time::sleep_until((started + pause(asked)).into()).await;
            pit.map_err(|declined| Fault::Internal(declined.into()))
        };
        // At a shutdown the move is left for the next start.
        let Some(chosen) = app.until_shutdown(thought).await.transpose()?.flatten() else {
            return Ok(());
        };
        let mut game = LockedGame::open(app, asked.id()).await?;
        if game.step() == asked.step() {
            game.sow(Side::North, chosen.pit, app.uptime())?;
            if chosen.is_estimate {
                game.note_estimate();
            }
            game.commit_move(app).await?;
            // An animation shows the whole run, once it is over.
            let is_shown = !(is_animated(&game) && game.is_bots_turn());
            let moved = if is_shown { self.sender.show_unasked(&mut game).await } else { None };
            self.schedule_bot_move(&game);
            if is_shown {
                self.sender.release(game, moved).await;
            }
        }
        Ok(())
    }
}

fn is_animated(game: &Match) -> bool {
    game.seat(Side::South).preferences().animation
}

/// How long the board that the bot answers stays up.
fn pause(game: &Match) -> Duration {
    match game.record().movers().next_back().filter(|_| is_animated(game)) {
        None => PAUSE,
        Some(Side::South) => ANIMATED_PAUSE,
        Some(Side::North) => Duration::ZERO,
    }
}

fn owner(game: &Match) -> u64 {
    game.seat(Side::South).user().map_or(0, u64::from)
}
