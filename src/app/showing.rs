//! Keeping a game's message in step with the game. Each function holds the table until its board
//! has been delivered, and what does not arrive is tried again by the upkeep.

use std::sync::Arc;
use std::time::Instant;

use super::delivery::{self, Way};
use super::fault::log_failure;
use super::protocol::{Delivery, Exchange, Input, Message, Posted, Request, Undelivered};
use super::table::Table;
use super::words::fallback::{BOARD_REFUSED, REFUSED};
use super::{App, board, bot, deadline, words};
use crate::rules::Side;
use crate::store::{Ending, Home, Look, Reach, Record, Stage, Unshown};

/// A board that has arrived.
struct Shown {
    posted: Posted,
    look: Look,
    /// Seconds that a new turn waited for it.
    waited: Option<i64>,
}

async fn show(app: &App, record: &Record, way: Way<'_>) -> Delivery<Shown> {
    let is_invitation = record.stage == Stage::Challenge
        && record.home.message.is_none()
        && matches!(way, Way::Say(_) | Way::Post { .. });
    let ping = record.seats.north.user().filter(|_| is_invitation);
    let draw = |look| Message { ping, ..board::message(app, record, look) };
    timed(app, record, delivery::send_drawn(app, way, draw)).await
}

async fn timed(
    app: &App,
    record: &Record,
    sending: impl Future<Output = Delivery<(Posted, Look)>>,
) -> Delivery<Shown> {
    let (waited, started) = (deadline::waited(app, record), Instant::now());
    let (posted, look) = sending.await?;
    let waited = waited.map(|waited| waited + started.elapsed().as_secs().cast_signed());
    Ok(Shown { posted, look, waited })
}

/// Stores what follows from a board having been seen. Returns whether that could be done.
async fn note_shown(app: &App, table: &mut Table, shown: &Shown, mut changed: bool) -> bool {
    let record = &mut table.record;
    changed |= shown.waited.is_some_and(|waited| deadline::start_clock(record, waited));
    // The bot moves too soon for the reason to have been read.
    if ![Look::Full, record.explained].contains(&shown.look) && !record.is_bots_turn() {
        (record.explained, changed) = (shown.look, true);
    }
    if changed && let Err(fault) = table.commit_quietly(app).await {
        log_failure(Err(fault));
        return false;
    }
    table.mark_shown(app);
    true
}

/// Redraws the message that was clicked and, if that was an old copy, the current one too.
pub async fn in_place(
    app: &Arc<App>,
    mut table: Table,
    request: &Request,
    exchange: &dyn Exchange,
) {
    let at_home = matches!(request.input, Input::Click { message, .. } if table.record.home.message == Some(message));
    match show(app, &table.record, Way::Update(exchange)).await {
        Ok(shown) => {
            if at_home || is_out_of_reach(&redraw(app, &mut table).await) {
                note_shown(app, &mut table, &shown, false).await;
            }
        }
        Err(Undelivered::Expired(_) | Undelivered::Unsure(_)) => {}
        Err(cause) => {
            // The click will be answered with another message, and its key would then edit that.
            if at_home {
                table.record.home.drop_key();
                log_failure(table.commit_quietly(app).await);
            }
            if matches!(cause, Undelivered::Gone) {
                return anew(app, table, false, request, exchange).await;
            }
            explain(app, &mut table, request, exchange, &cause).await;
        }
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
    let mut old_home = None;
    match show(app, &table.record, Way::Say(exchange)).await {
        Ok(shown) if shown.posted.private && table.record.bot().is_none() => {
            let hidden = Message::private(words::challenge::HIDDEN);
            let _ = delivery::send(app, Way::Say(exchange), &hidden).await;
            if is_new {
                call_off(app, &mut table).await;
            }
        }
        Ok(shown) => {
            let reach = if shown.posted.private { Reach::Answers } else { request.place.reach };
            old_home = move_home(app, &mut table, shown, reach).await;
        }
        Err(Undelivered::Unsure(_)) => {}
        Err(cause) => {
            // Nobody has seen this game, so it must not wait for a move or count against a limit.
            if is_new {
                call_off(app, &mut table).await;
            }
            explain(app, &mut table, request, exchange, &cause).await;
        }
    }
    bot::carry_on(app, &table.record);
    let home = table.record.home.clone();
    // A move on the new board must not wait for the old one.
    drop(table);
    retire(app, old_home, &home).await;
}

/// Tells the person that the board was refused. If it is their turn, their clock waits for it.
async fn explain(
    app: &App,
    table: &mut Table,
    request: &Request,
    exchange: &dyn Exchange,
    cause: &Undelivered,
) {
    let record = &mut table.record;
    let is_theirs = record.turn().is_some() && record.turn() == record.side_of(request.actor.id);
    if is_theirs && !record.turn_is_unseen() && !matches!(cause, Undelivered::Expired(_)) {
        record.unshown = Some(Unshown { revision: record.revision, new_turn: true });
        log_failure(table.commit(app).await);
    }
    let text = if table.record.turn_is_unseen() { BOARD_REFUSED } else { REFUSED };
    delivery::explain(app, exchange, cause, text).await;
}

/// Returns the old home once the new one is stored. Until then the old is kept up to date, so it stays.
async fn move_home(app: &App, table: &mut Table, shown: Shown, reach: Reach) -> Option<Home> {
    let old = table.record.home.clone();
    let (message, key) = (shown.posted.message, shown.posted.key.clone());
    table.record.home = Home { message, key, spare_key: None, reach, ..old.clone() };
    note_shown(app, table, &shown, true).await.then_some(old)
}

/// Points a replaced board to the new one. If that fails, a click on it still redraws it.
async fn retire(app: &App, old: Option<Home>, new: &Home) {
    if let Some(mut old) = old.filter(|old| old.message.is_some()) {
        let pointer = Message::public(words::game::moved(&app.chat.link(new)));
        let _ = delivery::edit_drawn(app, &mut old, |_| pointer.clone()).await;
    }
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
    if is_out_of_reach(&redraw(app, &mut table).await) {
        anew(app, table, false, request, exchange).await;
    } else {
        bot::carry_on(app, &table.record);
    }
}

/// Shows a change with no request to answer. If play depends on it, it is posted as a last resort.
pub async fn unasked(app: &App, table: &mut Table) {
    if !is_out_of_reach(&redraw(app, table).await) {
        return;
    }
    let record = &table.record;
    let is_needed = record.turn_is_unseen() || !record.is_over() && record.home.message.is_none();
    if is_needed && record.home.reach == Reach::Posts {
        // The same nonce after a lost answer gives the same message, not a second board.
        let change = record.unshown.map_or(0, |unshown| unshown.revision);
        let nonce = !(u64::from(record.id) ^ u64::from(change).reverse_bits());
        match show(app, record, Way::Post { channel: record.home.channel, nonce }).await {
            Ok(shown) => {
                let old_home = move_home(app, table, shown, Reach::Posts).await;
                return retire(app, old_home, &table.record.home).await;
            }
            Err(Undelivered::Unsure(_)) => return,
            Err(_) => {}
        }
    }
    // Anything but a new turn can wait for the next click.
    if !table.record.turn_is_unseen() {
        table.mark_shown(app);
    }
}

fn is_out_of_reach(edited: &Delivery<()>) -> bool {
    !matches!(edited, Ok(()) | Err(Undelivered::Unsure(_)))
}

/// Edits the game's message, and stores what that taught about its keys.
async fn redraw(app: &App, table: &mut Table) -> Delivery<()> {
    let (record, mut home) = (&table.record, table.record.home.clone());
    let draw = |look| board::message(app, record, look);
    let edited = timed(app, record, delivery::edit_drawn(app, &mut home, draw)).await;
    if let Err(Undelivered::Gone) = edited {
        home = Home { message: None, key: None, spare_key: None, ..home };
    }
    let changed = table.record.home != home;
    table.record.home = home;
    match &edited {
        Ok(shown) => drop(note_shown(app, table, shown, changed).await),
        Err(_) if changed => log_failure(table.commit_quietly(app).await),
        Err(_) => {}
    }
    edited.map(drop)
}
