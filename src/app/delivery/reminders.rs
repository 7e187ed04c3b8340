//! Calling a player back to their turn, deleting the call afterwards, and telling a missed result.

use super::sender::{Sender, Way};
use crate::app::fault::Result;
use crate::app::locked_game::LockedGame;
use crate::app::views;
use crate::chat::{Exchange, Undelivered};
use crate::club::{Reach, Reminder, Seat, UserId};
use crate::rules::Side;

/// Seconds before a reminder that may not have arrived is sent again.
const RETRY_AFTER: i64 = 10;

impl Sender {
    /// Deletes a reminder whose turn has passed. Returns false if that must be tried again later.
    pub async fn delete_stale_reminder(&self, game: &mut LockedGame) -> Result<bool> {
        if game.stale_reminder().is_none() { Ok(true) } else { self.delete_reminder(game).await }
    }

    async fn delete_reminder(&self, game: &mut LockedGame) -> Result<bool> {
        let Some(reminder) = game.message.reminder else { return Ok(true) };
        let deleted = self.chat().delete(game.message.location.channel, reminder.message).await;
        if matches!(deleted, Err(Undelivered::Unsure(_))) {
            return Ok(false);
        }
        game.message.reminder = None;
        game.commit_quietly(self.context()).await?;
        Ok(true)
    }

    /// Tells a player that their game has begun, as a further answer to the click that began it.
    /// That needs no permission, and waits for none of the channel's limits.
    pub async fn tell_begun(
        &self,
        game: &mut LockedGame,
        side: Side,
        exchange: &dyn Exchange,
    ) -> Result<()> {
        if !game.seat(side).preferences().reminders {
            return Ok(());
        }
        let told =
            self.send_drawn(&mut Way::Say(exchange), |look| views::begun(game, side, look)).await;
        let message =
            told.ok().filter(|(posted, _)| !posted.private).and_then(|(posted, _)| posted.message);
        if let Some(message) = message.filter(|_| game.message.location.reach >= Reach::Edits) {
            self.delete_reminder(game).await?;
            game.message.reminder = Some(Reminder { message, step: Reminder::AT_THE_START });
            game.commit_quietly(self.context()).await?;
        }
        Ok(())
    }

    /// Calls the mover back, once a turn, or tells the result to those who missed it.
    pub async fn remind_if_due(&self, game: &mut LockedGame) -> Result<()> {
        let (app, location) = (self.context(), game.message.location.clone());
        if !game.take_reminder(app.uptime()) {
            return Ok(());
        }
        let sides: Vec<Side> = match game.turn() {
            Some(mover) => vec![mover],
            None if game.is_called() => {
                Side::BOTH.into_iter().filter(|&it| !game.is_ready(it)).collect()
            }
            None => game.absent().collect(),
        };
        let seats = sides.into_iter().map(|side| game.seat(side));
        // Joining a tournament is asking to be called.
        let wants_it = |seat: &&Seat| seat.preferences().reminders || game.is_called();
        let pings: Vec<UserId> = seats.filter(wants_it).filter_map(Seat::user).collect();
        if !pings.is_empty() && location.reach == Reach::Posts {
            let step = game.step();
            let draw = |look| views::reminder(game, &pings, look, app.game_clock());
            // The same nonce after a crash gives the same message, not a second ping.
            let nonce = u64::from(game.id()) ^ u64::from(step).reverse_bits();
            match self.send_drawn(&mut Way::Post { channel: location.channel, nonce }, draw).await {
                // A result stays in the channel.
                Ok((posted, _)) if !game.is_over() => {
                    self.delete_reminder(game).await?;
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
