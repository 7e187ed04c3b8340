//! What the bot does unasked, once a second: deadlines, reminders, its own moves after a restart,
//! and boards that missed a change. All of it is driven by rows, so none is lost with the process.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tracing::Instrument;

use super::fault::{Fault, Result, log_failure};
use super::table::Table;
use super::uptime::Outage;
use super::{App, bot, deadline, reminder, showing};
use crate::locks::locked;
use crate::metrics::Counter;
use crate::store::{GameId, MINUTE};

const TICK: Duration = Duration::from_secs(1);
/// Games a tick, of each kind. Discord allows a bot 50 requests a second outside interactions.
const GAMES_A_TICK: u32 = 15;
/// Requests a tick above which the engine's share of the processor would be felt in their answers.
const RUSH: u64 = 200;

pub async fn run(app: Arc<App>) {
    let (mut failing, mut requests) = (false, 0);
    while app.closing.run_until_cancelled(tokio::time::sleep(TICK)).await.is_some() {
        app.clicks.forget_idle(Instant::now());
        let before = mem::replace(&mut requests, app.metrics.total(Counter::Requests));
        app.engine.set_rush(requests - before > RUSH);
        let swept = sweep(&app).await;
        if swept.is_err() {
            app.uptime.stop_until_stored();
        }
        // A full disk fails every sweep, and must not be filled further with a line a second.
        match (mem::replace(&mut failing, swept.is_err()), swept) {
            (false, swept) => log_failure(swept),
            (true, Ok(())) => tracing::info!("background work goes on again"),
            (true, Err(_)) => {}
        }
    }
}

pub async fn flush_shown(app: &App) -> Result<()> {
    let shown = locked(&app.shown).clone();
    if !shown.is_empty() {
        app.store.mark_shown(shown.iter().map(|(&game, &revision)| (game, revision))).await?;
        locked(&app.shown).retain(|game, revision| shown.get(game) != Some(revision));
    }
    Ok(())
}

/// Catches up after an outage.
pub async fn recover(app: &App) -> Result<()> {
    app.uptime.pulse(&app.store).await?;
    Ok(app.store.retry_unshown(app.uptime.now()).await?)
}

async fn sweep(app: &Arc<App>) -> Result<()> {
    app.uptime.pulse(&app.store).await?;
    flush_shown(app).await?;
    if app.uptime.has(Outage::Receiving) || app.uptime.has(Outage::Sending) {
        return Ok(());
    }
    let started = Instant::now();
    let unshown = app.store.take_unshown(app.uptime.now(), GAMES_A_TICK).await?;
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
    if deadline::passed(app, &table.record).is_some() {
        // The table is free meanwhile, so that a click which the line held up still counts.
        let record = table.record.clone();
        drop(table);
        deadline::confirm(app, &record).await;
        table = Table::reopen(app, game).await?;
    }
    if table.has_just_timed_out() || redraw && table.record.unshown.is_some() {
        showing::unasked(app, &mut table).await;
    }
    if table.record.is_bots_turn() {
        bot::carry_on(app, &table.record);
    }
    if !reminder::tidy_away(app, &mut table).await? {
        return Ok(app.store.postpone(game, app.uptime.now() + MINUTE).await?);
    }
    reminder::send_if_due(app, &mut table).await?;
    if !table.record.is_bots_turn()
        && table.record.wake_at().is_some_and(|at| at <= app.uptime.now())
    {
        app.store.postpone(game, deadline::next_look(app, &table.record)).await?;
    }
    Ok(())
}
