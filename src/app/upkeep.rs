//! What the bot does unasked, once a second: deadlines, reminders, its own moves after a restart,
//! and boards that missed a change. All of it is driven by rows, so none is lost with the process.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tracing::Instrument;

use super::fault::{Fault, Result};
use super::protocol::{Message, Undelivered};
use super::table::Table;
use super::{App, bot, showing, words};
use crate::locked;
use crate::metrics::Counter;
use crate::store::{GameId, MINUTE, Reminder};

const TICK: Duration = Duration::from_secs(1);
/// Games a tick, of each kind. Discord allows a bot 50 requests a second outside interactions.
const GAMES_A_TICK: u32 = 15;
const TICKS_BETWEEN_PRUNING: u32 = 60;
/// Requests a tick above which the engine's share of the processor would be felt in their answers.
const RUSH: u64 = 200;

pub async fn run(app: Arc<App>) {
    let (mut failing, mut requests) = (false, 0);
    for tick in (1..=TICKS_BETWEEN_PRUNING).cycle() {
        if app.closing.run_until_cancelled(tokio::time::sleep(TICK)).await.is_none() {
            return;
        }
        app.clicks.forget_idle(Instant::now());
        let before = mem::replace(&mut requests, app.metrics.total(Counter::Requests));
        app.engine.set_rush(requests - before > RUSH);
        let swept = sweep(&app).await;
        if swept.is_err() {
            app.uptime.stop();
        }
        // A full disk fails every sweep, and must not be filled further with a line a second.
        match (mem::replace(&mut failing, swept.is_err()), swept) {
            (false, swept) => log_failure(swept),
            (true, Ok(())) => tracing::info!("background work goes on again"),
            (true, Err(_)) => {}
        }
        if tick == TICKS_BETWEEN_PRUNING {
            log_failure(app.store.prune_standings(app.clock.now()).await.map_err(Into::into));
        }
    }
}

pub fn log_failure(result: Result<()>) {
    if let Err(Fault::Internal(error)) = result {
        tracing::error!(cause = %error, "background work failed");
    }
}

pub async fn flush_shown(app: &App) -> Result<()> {
    let shown = mem::take(&mut *locked(&app.shown));
    if !shown.is_empty() {
        app.store.mark_shown(shown.into_iter()).await?;
    }
    Ok(())
}

async fn sweep(app: &Arc<App>) -> Result<()> {
    app.uptime.pulse(&app.store).await?;
    flush_shown(app).await?;
    if !app.is_online() {
        return Ok(());
    }
    let started = Instant::now();
    let unshown = app.store.take_unshown(app.clock.now(), GAMES_A_TICK).await?;
    let due = app.store.games_to_wake(app.uptime.now(), GAMES_A_TICK).await?;
    app.metrics.sweeps.observe(started.elapsed());
    for &game in unshown.iter().chain(&due) {
        let Some(attending) = app.attending.try_lock(game) else { continue };
        let (task_app, redraw) = (Arc::clone(app), unshown.contains(&game));
        let work = async move {
            let attended = attend(&task_app, game, redraw).await;
            if matches!(attended, Err(Fault::Internal(_))) {
                let _ = task_app.store.postpone(game, task_app.uptime.now() + MINUTE).await;
            }
            log_failure(attended);
            drop(attending);
        };
        app.spawn(work.instrument(tracing::error_span!("upkeep", game = tracing::field::Empty)));
    }
    Ok(())
}

async fn attend(app: &Arc<App>, game: GameId, redraw: bool) -> Result<()> {
    let mut table = Table::open(app, game).await?;
    if table.has_just_timed_out() || (redraw && !showing::is_shown(app, &table)) {
        let _ = showing::redraw(app, &mut table).await;
    }
    if table.record.is_bots_turn() {
        bot::carry_on(app, &table.record);
    }
    if let Some(reminder) = table.record.stale_reminder() {
        if let Err(Undelivered::Unsure(_)) =
            app.chat.delete(table.record.home.channel, reminder.message).await
            && !table.record.is_over()
        {
            return Ok(app.store.postpone(game, app.uptime.now() + MINUTE).await?);
        }
        table.record.reminder = None;
        table.commit_quietly(app).await?;
    }
    if table.record.remind_at.is_some_and(|at| at <= app.uptime.now()) {
        remind(app, &mut table).await?;
    }
    Ok(())
}

/// Calls the mover back, once a turn. Where the bot cannot post by itself it could not tidy a
/// reminder away either, so it sends none.
async fn remind(app: &App, table: &mut Table) -> Result<()> {
    let record = &mut table.record;
    if let Some(side) = record.turn()
        && let Some(user) = record.seats[side].user()
        && record.seats[side].preferences().reminders
        && record.home.by_channel
    {
        let link = record.home.message.map(|_| app.chat.link(&record.home));
        let text = words::game::reminder(
            record,
            side,
            user,
            link,
            app.uptime.on_the_wall(record.deadline),
        );
        let message = Message { ping: Some(user), ..Message::public(text) };
        // The same nonce after a crash gives the same message, not a second ping.
        let nonce = u64::from(record.id) ^ u64::from(record.step).reverse_bits();
        let posted = app.delivered(app.chat.post(record.home.channel, &message, nonce).await);
        record.reminder = posted.ok().map(|message| Reminder { message, step: record.step });
    }
    record.remind_at = None;
    table.commit_quietly(app).await
}
