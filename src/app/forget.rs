//! Removing everything that is stored about a person, at their own request.

use super::App;
use super::action::Action;
use super::fault::Result;
use super::protocol::{Message, Request, Style};
use super::reply::Reply;
use super::table::Table;
use super::words::{club as say, labels};
use crate::rules::Side;
use crate::store::{Ending, Stage};

pub fn ask() -> Reply {
    Reply::Say(Message::private(say::FORGET_QUESTION).with_buttons([
        Action::Forget(true).button(labels::CONFIRM_FORGET).styled(Style::Danger),
        Action::Forget(false).button(labels::KEEP_DATA),
    ]))
}

pub async fn confirm(app: &App, request: &Request) -> Result<Reply> {
    let user = request.actor.id;
    let _person = app.people.lock(user).await;
    for game in app.store.open_games(user).await? {
        let mut table = Table::open(app, game.id).await?;
        let ending = match (table.record.stage, table.record.side_of(user)) {
            (Stage::Playing, Some(side)) => Ending::Resigned(side),
            (Stage::Challenge, Some(Side::South)) => Ending::Withdrawn,
            (Stage::Challenge, Some(Side::North)) => Ending::Declined,
            _ => continue,
        };
        // The upkeep redraws these boards in a moment, by which time the name is gone.
        table.end(ending);
        table.commit(app).await?;
    }
    app.store.forget(user).await?;
    // What cannot be wiped now is wiped in the background, which also logs any failure.
    let wiped = app.store.wipe().await.unwrap_or(false);
    Ok(Reply::Update(Message::private(if wiped { say::FORGOTTEN } else { say::NEARLY_FORGOTTEN })))
}
