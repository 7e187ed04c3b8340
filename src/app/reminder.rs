//! Calling a player back to their turn, and tidying the call away afterwards.

use super::delivery::{self, Way};
use super::fault::Result;
use super::protocol::{Message, Undelivered};
use super::table::Table;
use super::words::{self, Names};
use super::{App, deadline};
use crate::store::{Reach, Reminder};

/// Seconds before a reminder that may not have arrived is sent again.
const RETRY_AFTER: i64 = 10;

/// Deletes a reminder whose turn has passed. Returns false if that must be tried again later.
pub async fn tidy_away(app: &App, table: &mut Table) -> Result<bool> {
    let Some(reminder) = table.record.stale_reminder() else { return Ok(true) };
    let deleted = app.chat.delete(table.record.home.channel, reminder.message).await;
    if matches!(deleted, Err(Undelivered::Unsure(_))) {
        return Ok(false);
    }
    table.record.reminder = None;
    table.commit_quietly(app).await?;
    Ok(true)
}

/// Calls the mover back, once a turn, if it is time to and there is a board to come back to.
pub async fn send_if_due(app: &App, table: &mut Table) -> Result<()> {
    let record = &mut table.record;
    if record.turn_is_unseen() || record.remind_at.take_if(|at| *at <= app.uptime.now()).is_none() {
        return Ok(());
    }
    if let Some(side) = record.turn()
        && let Some(user) = record.seats[side].user()
        && record.seats[side].preferences().reminders
        && record.home.reach == Reach::Posts
    {
        let link = record.home.message.map(|_| app.chat.link(&record.home));
        let deadline = deadline::on_the_wall(app, record);
        let draw = |look| {
            let names = Names::in_look(record, look);
            let text = words::game::reminder(&names, side, user, link.as_deref(), deadline);
            Message { ping: Some(user), ..Message::public(text) }
        };
        // The same nonce after a crash gives the same message, not a second ping.
        let nonce = u64::from(record.id) ^ u64::from(record.step).reverse_bits();
        let way = Way::Post { channel: record.home.channel, nonce };
        match delivery::send_drawn(app, way, draw).await {
            Ok((posted, _)) => {
                let step = record.step;
                record.reminder = posted.message.map(|message| Reminder { message, step });
            }
            Err(Undelivered::Unsure(_)) => record.remind_at = Some(app.uptime.now() + RETRY_AFTER),
            Err(_) => {}
        }
    }
    table.commit_quietly(app).await
}
