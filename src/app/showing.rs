//! Keeping a game's message in step with the game. Each function holds the table until its message
//! has been delivered, and what does not arrive is tried again by the upkeep.

use std::sync::Arc;

use super::fault::Result;
use super::protocol::{Delivery, Exchange, Input, Message, Request, Undelivered};
use super::table::Table;
use super::upkeep::log_failure;
use super::{App, board, bot, words};
use crate::locked;
use crate::rules::Side;
use crate::store::{Ending, Home, Stage};

/// Redraws the message that was clicked and, if that was an old copy, the current one too.
pub async fn in_place(
    app: &Arc<App>,
    mut table: Table,
    request: &Request,
    exchange: &dyn Exchange,
) {
    let updated = app.delivered(exchange.update(&board::message(app, &table.record)).await);
    let at_home = matches!(request.input, Input::Click { message, .. } if table.record.home.message == Some(message));
    if updated.is_ok() && at_home {
        mark_shown(app, &table);
    } else if updated.is_ok() {
        let _ = redraw(app, &mut table).await;
    }
    bot::carry_on(app, &table.record);
}

/// Posts the game as a new message, and points any earlier one to it.
pub async fn anew(
    app: &Arc<App>,
    mut table: Table,
    is_new: bool,
    request: &Request,
    exchange: &dyn Exchange,
) {
    let old = table.record.home.clone();
    let mut message = board::message(app, &table.record);
    if is_new && table.record.stage == Stage::Challenge {
        message.ping = table.record.seats.north.user();
    }
    match app.delivered(exchange.say(&message).await) {
        Ok(posted) if posted.private && table.record.bot().is_none() => {
            let _ = app.delivered(exchange.say(&Message::private(words::challenge::HIDDEN)).await);
            if is_new {
                call_off(app, &mut table).await;
            }
        }
        Ok(posted) => {
            let by_channel = request.place.installed && !posted.private;
            table.record.home =
                Home { message: posted.message, key: posted.key, by_channel, ..old.clone() };
            log_failure(store_home(app, &mut table, old).await);
        }
        // Nobody has seen this game, so it must not wait for a move or count against a limit.
        Err(Undelivered::Gone | Undelivered::Refused(_)) if is_new => {
            call_off(app, &mut table).await
        }
        Err(_) => {}
    }
    bot::carry_on(app, &table.record);
}

/// Until the new home is stored, the old message is the one that is kept up to date, so it stays.
async fn store_home(app: &App, table: &mut Table, old: Home) -> Result<()> {
    table.commit_quietly(app).await?;
    mark_shown(app, table);
    if old.message.is_some() {
        let pointer = Message::public(words::game::moved(&app.chat.link(&table.record.home)));
        let _ = app.chat.edit(&usable(app, old), &pointer).await;
    }
    Ok(())
}

async fn call_off(app: &App, table: &mut Table) {
    table.record.home.key = None;
    table.end(if table.record.has_begun() {
        Ending::Resigned(Side::South)
    } else {
        Ending::Withdrawn
    });
    log_failure(table.commit(app).await);
}

/// Redraws the game's message after a change made elsewhere, or posts it if it is out of reach.
pub async fn from_afar(
    app: &Arc<App>,
    mut table: Table,
    request: &Request,
    exchange: &dyn Exchange,
) {
    if let Err(Undelivered::Gone | Undelivered::Refused(_)) = redraw(app, &mut table).await {
        anew(app, table, false, request, exchange).await;
    } else {
        bot::carry_on(app, &table.record);
    }
}

/// Redraws the game's message with no click to answer.
pub async fn redraw(app: &App, table: &mut Table) -> Delivery<()> {
    let home = usable(app, table.record.home.clone());
    let edited = if home.key.is_some() || (home.by_channel && home.message.is_some()) {
        app.delivered(app.chat.edit(&home, &board::message(app, &table.record)).await)
    } else {
        Err(Undelivered::Refused("the message can only be edited at its next click".into()))
    };
    if let Err(Undelivered::Gone) = edited {
        table.record.home = Home { message: None, key: None, ..home };
        log_failure(table.commit_quietly(app).await);
    }
    if !matches!(edited, Err(Undelivered::Unsure(_))) {
        mark_shown(app, table);
    }
    edited
}

/// Leaves out an expired key: Discord bans an address that collects too many refusals.
fn usable(app: &App, mut home: Home) -> Home {
    home.key = home.key.filter(|key| key.until > app.clock.now());
    home
}

fn mark_shown(app: &App, table: &Table) {
    locked(&app.shown).insert(table.record.id, table.record.revision);
}

pub fn is_shown(app: &App, table: &Table) -> bool {
    locked(&app.shown).get(&table.record.id) == Some(&table.record.revision)
}
