//! The bot as an opponent, and as the giver of hints.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tracing::Instrument;

use super::commands::Options;
use super::fault::{Result, log_failure, refuse};
use super::protocol::{Message, Request};
use super::reply::Reply;
use super::table::{Table, Terms};
use super::words::{self, Names};
use super::{App, board, limits, moves, showing};
use crate::club::Level;
use crate::rules::Rules;
use crate::store::{GameId, Record, Seat, Stage, Stakes};

const DEFAULT_LEVEL: Level = Level::Easy;
/// Leaves time to store, draw and send the move within two seconds.
const THINKING_TIME: Duration = Duration::from_millis(1600);
/// Each board stays up at least this long, so that the eye can follow a run of sowings.
const PAUSE: Duration = Duration::from_millis(900);

pub async fn play(app: &App, request: &Request, options: &Options<'_>) -> Result<Reply> {
    let level = options.text("level").and_then(Level::from_name).unwrap_or(DEFAULT_LEVEL);
    let _person = app.people.lock(request.actor.id).await;
    let mut table = new_game(app, request, level, options.rules()?, options.clock()).await?;
    table.commit(app).await?;
    Ok(Reply::NewBoard(table))
}

/// A game against the bot that has begun but is not yet stored.
pub async fn new_game(
    app: &App,
    request: &Request,
    level: Level,
    rules: Rules,
    clock: i64,
) -> Result<Box<Table>> {
    limits::check_room(app, request.actor.id, Stage::Playing).await?;
    let mut table = Table::new(
        app,
        request,
        Terms { north: Seat::Bot(level), rules, clock, stakes: Stakes::Bot },
    )
    .await?;
    table.begin(app);
    Ok(table)
}

/// Sets the bot thinking: about its move if it is to move, and otherwise on the player's time.
pub fn carry_on(app: &Arc<App>, record: &Record) {
    let Some(level) = record.bot() else { return };
    if !record.is_bots_turn() {
        if level == Level::Master && record.turn().is_some() {
            app.engine.ponder(owner(record), &record.game);
        }
    } else if let Some(thinking) = app.thinking.try_lock((record.id, record.step)) {
        let (task_app, asked) = (Arc::clone(app), record.clone());
        let work = async move {
            log_failure(make_move(&task_app, &asked, level).await);
            drop(thinking);
        };
        app.spawn(
            work.instrument(
                tracing::error_span!(parent: None, "bot", game = tracing::field::Empty),
            ),
        );
    }
}

fn owner(record: &Record) -> u64 {
    record.seats.south.user().map_or(0, u64::from)
}

/// The table is free while the bot thinks, so the player can take back or resign meanwhile.
async fn make_move(app: &Arc<App>, asked: &Record, level: Level) -> Result<()> {
    let (started, seed) = (Instant::now(), app.dice.seed().into());
    let thought = async {
        let pit = app
            .engine
            .choose(owner(asked), &asked.game, level, seed, started + THINKING_TIME)
            .await;
        tokio::time::sleep_until((started + PAUSE).into()).await;
        pit
    };
    // At a shutdown the move is left for the next start.
    let Some(Ok(Some(pit))) = app.closing.run_until_cancelled(thought).await else { return Ok(()) };
    let mut table = Table::open(app, asked.id).await?;
    if table.record.step == asked.step {
        table.sow(app, pit)?;
        table.commit(app).await?;
        showing::unasked(app, &mut table).await;
        carry_on(app, &table.record);
    }
    Ok(())
}

pub async fn hint(app: &App, request: &Request, game: GameId, step: u32) -> Result<Reply> {
    let table = Table::clicked(app, request, game).await?;
    if table.is_ahead_of(request, step)? {
        return Ok(Reply::Board(table));
    }
    moves::check_turn(&table, request)?;
    if table.record.stakes == Stakes::Rated {
        return refuse(words::coach::NO_HINT_WHEN_RATED);
    }
    let (record, side) = (table.record.clone(), table.side_of(request)?);
    drop(table);
    let hint = app.engine.hint(request.actor.id.into(), &record.game).await?;
    let names = Names::of(&record);
    let scene = board::scene(&record, &names).suggest(hint.pit);
    let message = Message::private(words::coach::hint(&hint));
    Ok(Reply::Say(board::with_board(
        message,
        &record.game,
        scene,
        &names,
        record.seats[side].preferences(),
    )))
}
