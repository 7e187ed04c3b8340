//! Calling a player back to their turn, deleting the call afterwards, and telling a missed result.

use super::sender::{Sender, Way};
use crate::app::fault::Result;
use crate::app::locked_game::LockedGame;
use crate::app::views;
use crate::chat::Undelivered;
use crate::club::{Reach, Reminder, Seat, UserId};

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

    /// Calls the mover back, once a turn, or tells the result to those who missed it.
    pub async fn remind_if_due(&self, game: &mut LockedGame) -> Result<()> {
        let (app, location) = (self.context(), game.message.location.clone());
        if !game.take_reminder(app.uptime()) {
            return Ok(());
        }
        let sides = game.turn().map_or_else(|| game.absent().collect(), |mover| vec![mover]);
        let seats = sides.into_iter().map(|side| game.seat(side));
        let pings: Vec<UserId> =
            seats.filter(|seat| seat.preferences().reminders).filter_map(Seat::user).collect();
        if !pings.is_empty() && location.reach == Reach::Posts {
            let step = game.step();
            let draw = |look| views::reminder(game, &pings, look, app.game_clock());
            // The same nonce after a crash gives the same message, not a second ping.
            let nonce = u64::from(game.id()) ^ u64::from(step).reverse_bits();
            match self.send_drawn(&mut Way::Post { channel: location.channel, nonce }, draw).await {
                // A result stays in the channel.
                Ok((posted, _)) if !game.is_over() => {
                    game.message.reminder =
                        posted.message.map(|message| Reminder { message, step });
                }
                Err(Undelivered::Unsure(_)) => game.remind_again(app.uptime() + RETRY_AFTER),
                Ok(_) | Err(_) => {}
            }
        }
        game.commit_quietly(app).await
    }
}
