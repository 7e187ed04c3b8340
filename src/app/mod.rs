//! The bot's behaviour, one file a feature: a [`Request`] in, a reply out. It knows nothing of the
//! platform that carries them.

mod action;
mod board;
mod bot;
mod challenge;
mod chance;
mod commands;
mod deadline;
mod delivery;
mod fault;
mod forget;
mod guide;
mod history;
mod leaderboard;
mod learn;
mod limits;
mod moves;
mod offers;
mod open_games;
mod preferences;
mod profile;
mod protocol;
mod pruning;
mod puzzle;
mod rematch;
mod reminder;
mod reply;
mod resign;
mod review;
mod route;
mod showing;
mod table;
mod upkeep;
mod uptime;
mod words;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[cfg(any(test, fuzzing))]
pub use action::Action;
pub use chance::Clock;
pub use commands::{COMMANDS, Command, Kind, Parameter, ROOT, ROOT_DESCRIPTION};
pub use guide::printable;
pub use protocol::*;
pub use uptime::Outage;

use crate::engine::Pool;
use crate::locks::Locks;
use crate::metrics::Metrics;
use crate::store::{self, GameId, Store, Uptime, UserId};
use fault::log_failure;

/// How long a shutdown waits for the work in hand.
const LAST_ORDERS: Duration = Duration::from_secs(20);

pub struct App {
    store: Store,
    engine: Pool,
    chat: Arc<dyn Chat>,
    clock: Clock,
    dice: chance::Dice,
    uptime: uptime::UptimeClock,
    metrics: Metrics,
    clicks: limits::ClickLimit,
    /// Held from reading a game until its message is up to date, so an older board never overtakes a newer.
    tables: Locks<GameId>,
    /// Held while a person's own progress or their count of games changes. Taken before any table.
    people: Locks<UserId>,
    /// The steps of games for which the bot is choosing a move.
    thinking: Locks<(GameId, u32)>,
    /// Games that the upkeep is attending to.
    attending: Locks<GameId>,
    /// Revisions that have reached their message, until the upkeep tells the store in one write.
    shown: Mutex<HashMap<GameId, u32>>,
    /// Held while the chat is asked whether the bot is within reach.
    confirming: tokio::sync::Mutex<()>,
    replays: history::Replays,
    privacy_url: Option<String>,
    tasks: TaskTracker,
    closing: CancellationToken,
}

/// What a front end needs to start an [`App`].
pub struct Parts {
    pub store: Store,
    pub engine: Pool,
    pub clock: Clock,
    pub dice_seed: Option<u64>,
    /// A person's clicks and commands a second; 0 for no limit.
    pub clicks_per_second: u32,
    /// Safe to put in a link as it is.
    pub privacy_url: Option<String>,
}

impl App {
    /// Starts the app in an [`Outage::Receiving`]: no clock runs and nothing is sent unasked.
    pub async fn start(parts: Parts, chat: Arc<dyn Chat>) -> store::Result<Arc<App>> {
        let app = Arc::new(App {
            uptime: uptime::UptimeClock::start(&parts.store, parts.clock.clone()).await?,
            store: parts.store,
            engine: parts.engine,
            chat,
            clock: parts.clock,
            dice: chance::Dice::new(parts.dice_seed),
            metrics: Metrics::default(),
            clicks: limits::ClickLimit::new(parts.clicks_per_second),
            tables: Locks::default(),
            people: Locks::default(),
            thinking: Locks::default(),
            attending: Locks::default(),
            shown: Mutex::default(),
            confirming: tokio::sync::Mutex::default(),
            replays: history::Replays::default(),
            privacy_url: parts.privacy_url,
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        });
        tokio::task::spawn_blocking(crate::render::warm_up);
        app.spawn(upkeep::run(Arc::clone(&app)));
        app.spawn(pruning::run(Arc::clone(&app)));
        Ok(app)
    }

    /// Runs work that a shutdown will wait for.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(work);
    }

    pub fn uptime(&self) -> Uptime {
        self.uptime.now()
    }

    /// Nobody is charged for the time from `since` until the outage ends.
    pub fn stop_clocks(&self, outage: Outage, since: Uptime) {
        self.uptime.stop(outage, since);
    }

    /// Ends an outage. The clocks run if it was the only one.
    pub fn start_clocks(self: &Arc<Self>, outage: Outage) {
        self.uptime.resume(outage);
        let app = Arc::clone(self);
        self.spawn(async move { log_failure(upkeep::recover(&app).await) });
    }

    pub fn is_receiving(&self) -> bool {
        !self.uptime.has(Outage::Receiving)
    }

    /// Why messages are not getting through, while they are not.
    pub fn sending_trouble(&self) -> Option<String> {
        self.chat.trouble()
    }

    pub async fn probe_database(&self) -> store::Result<()> {
        self.store.probe().await
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// Jobs queued or running in the engine.
    pub fn engine_jobs(&self) -> usize {
        self.engine.waiting()
    }

    /// Finishes the work in hand and closes the database.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        if tokio::time::timeout(LAST_ORDERS, self.tasks.wait()).await.is_err() {
            tracing::warn!(tasks = self.tasks.len(), "stopping with replies undelivered");
        }
        log_failure(upkeep::flush_shown(self).await);
        self.store.close().await;
    }
}
