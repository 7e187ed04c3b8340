//! When a turn's time is really up. Its clock starts once its board has been shown, and it is lost
//! only after the bot has confirmed that the player could still reach it.

use super::App;
use crate::store::{DAY, Ending, Record, Timestamp, Uptime};

/// Seconds. A board that appears sooner than this costs no second write to start its clock.
const NOTICEABLE: i64 = 2;
/// Seconds that everyone has after an interruption, since nobody can tell when the bot is back.
const GRACE: i64 = 30;
/// A turn that cannot be shown for this much longer than its clock ends the game with no result.
const GIVE_UP_AFTER: i64 = 7 * DAY;

/// How long the turn has waited for its board, if it still does.
pub fn waited(app: &App, record: &Record) -> Option<i64> {
    record.turn_is_unseen().then(|| (app.uptime.now() + record.clock).0 - record.deadline.0)
}

/// Starts the clock of a turn that `waited` so long for its board. Returns whether that changed it.
pub fn start_clock(record: &mut Record, waited: i64) -> bool {
    if waited >= NOTICEABLE {
        record.deadline = record.deadline + waited;
        record.remind_at = record.remind_at.map(|at| at + waited);
    }
    waited >= NOTICEABLE
}

/// The deadline as it stands, supposing that the board is shown now.
fn current(app: &App, record: &Record) -> Uptime {
    let waited = waited(app, record).filter(|&waited| waited >= NOTICEABLE);
    (record.deadline + waited.unwrap_or(0)).max(app.uptime.steady_since() + GRACE)
}

pub fn on_the_wall(app: &App, record: &Record) -> Timestamp {
    app.uptime.on_the_wall(current(app, record))
}

/// The deadline, if it applies and has gone by.
pub fn passed(app: &App, record: &Record) -> Option<Uptime> {
    let applies = !record.is_over() && !record.is_bots_turn();
    applies.then(|| current(app, record)).filter(|&deadline| deadline <= app.uptime.now())
}

/// How time has ended the game, if it has.
pub fn ending(app: &App, record: &Record) -> Option<Ending> {
    if record.turn_is_unseen() && !record.is_bots_turn() {
        return (app.uptime.now() >= record.deadline + GIVE_UP_AFTER).then_some(Ending::Unseen);
    }
    passed(app, record).filter(|&deadline| deadline <= app.uptime.confirmed())?;
    Some(record.turn().map_or(Ending::Expired, Ending::OutOfTime))
}

/// Finds out whether the bot was within reach at a deadline that has passed. One answer serves
/// every game that is waiting for it.
pub async fn confirm(app: &App, record: &Record) {
    let _alone = app.confirming.lock().await;
    let asked_at = app.uptime.now();
    if passed(app, record).is_none_or(|deadline| deadline <= app.uptime.confirmed()) {
        return;
    }
    if app.chat.confirm_reachable().await {
        app.uptime.confirm(asked_at);
    } else {
        tracing::warn!("the bot may be out of reach, so nobody loses on time for now");
        app.uptime.doubt();
    }
}

/// When to look again at a game whose deadline or reminder has come but cannot be acted on yet.
pub fn next_look(app: &App, record: &Record) -> Uptime {
    current(app, record).min(app.uptime.now() + GRACE)
}
