//! Calling a player back to their turn, and deleting the call afterwards.

use super::sender::{Sender, Way};
use crate::app::fault::Result;
use crate::app::locked_game::LockedGame;
use crate::app::views::Names;
use crate::chat::{Message, Undelivered, say};
use crate::club::{Reach, Reminder};

/// Seconds before a reminder that may not have arrived is sent again.
const RETRY_AFTER: i64 = 10;

impl Sender {
    /// Deletes a reminder whose turn has passed. Returns false if that must be tried again later.
    pub async fn delete_stale_reminder(&self, game: &mut LockedGame) -> Result<bool> {
        let Some(reminder) = game.stale_reminder() else { return Ok(true) };
        let deleted = self.chat().delete(game.message.location.channel, reminder.message).await;
        if matches!(deleted, Err(Undelivered::Unsure(_))) {
            return Ok(false);
        }
        game.message.reminder = None;
        game.commit_quietly(self.context()).await?;
        Ok(true)
    }

    /// Calls the mover back, once a turn, if it is time to and there is a board to come back to.
    pub async fn remind_if_due(&self, game: &mut LockedGame) -> Result<()> {
        let (app, location) = (self.context(), game.message.location.clone());
        if !game.take_reminder(app.uptime()) {
            return Ok(());
        }
        if let Some(side) = game.turn()
            && let Some(user) = game.seat(side).user()
            && game.seat(side).preferences().reminders
            && location.reach == Reach::Posts
        {
            let (step, time) = (game.step(), game.wall_deadline(app.game_clock()));
            let draw = |look| {
                let name = Names::in_look(game, look).text(side.opponent());
                let linked = location.message.is_some();
                let text =
                    say!("game-reminder", mover = user, name = name, time = time, linked = linked);
                Message {
                    pings: vec![user],
                    ..Message::public(game.locale(), text.link_to(&location))
                }
            };
            // The same nonce after a crash gives the same message, not a second ping.
            let nonce = u64::from(game.id()) ^ u64::from(step).reverse_bits();
            match self.send_drawn(&mut Way::Post { channel: location.channel, nonce }, draw).await {
                Ok((posted, _)) => {
                    game.message.reminder =
                        posted.message.map(|message| Reminder { message, step });
                }
                Err(Undelivered::Unsure(_)) => game.remind_again(app.uptime() + RETRY_AFTER),
                Err(_) => {}
            }
        }
        game.commit_quietly(app).await
    }
}
