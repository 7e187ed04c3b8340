//! The app as a platform sees it: started, handed requests, told of outages, and closed.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::click_limit::ClickLimit;
use super::context::{Context, Parts};
use super::delivery::{BotPlayer, Sender, puzzle_posts};
use super::dispatch::Dispatcher;
use super::fault::log_failure;
use super::refusal::Refusal;
use super::scheduler::Scheduler;
use super::uptime::{Outage, UptimeClock};
use super::{pruning, views};
use crate::chat::{Chat, Exchange, Message, Request};
use crate::club::Uptime;
use crate::i18n::Locale;
use crate::metrics::{Census, Metrics};
use crate::store;

/// How long a shutdown waits for the work in hand.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(20);

pub struct App {
    context: Arc<Context>,
    dispatcher: Dispatcher,
    scheduler: Arc<Scheduler>,
    chat: Arc<dyn Chat>,
    uptime: Arc<UptimeClock>,
    tasks: TaskTracker,
    shutdown: CancellationToken,
}

impl App {
    /// Starts the app in an [`Outage::Receiving`]: no clock runs and nothing is sent unasked.
    pub async fn start(parts: Parts, chat: Arc<dyn Chat>) -> store::Result<Arc<App>> {
        let uptime = Arc::new(UptimeClock::start(&parts.store, parts.clock.clone()).await?);
        let (tasks, shutdown) = (TaskTracker::new(), CancellationToken::new());
        let clicks = Arc::new(ClickLimit::new(parts.clicks_per_second));
        let context =
            Arc::new(Context::new(parts, chat.clone(), Arc::clone(&uptime), shutdown.clone()));
        let sender = Sender::new(Arc::clone(&context), Arc::clone(&chat));
        let bot = BotPlayer::new(sender.clone(), tasks.clone());
        let dispatcher =
            Dispatcher::new(sender.clone(), bot.clone(), Arc::clone(&clicks), tasks.clone());
        tasks.spawn(puzzle_posts::run(sender.clone()));
        let scheduler =
            Arc::new(Scheduler::new(sender, bot, Arc::clone(&uptime), clicks, tasks.clone()));
        tokio::task::spawn_blocking(crate::render::warm_up);
        tasks.spawn(Arc::clone(&scheduler).run());
        tasks.spawn(pruning::run(Arc::clone(&context)));
        Ok(Arc::new(App { context, dispatcher, scheduler, chat, uptime, tasks, shutdown }))
    }

    /// Answers a request, whatever happens, and does what follows from it.
    pub async fn handle(&self, request: &Request, exchange: &dyn Exchange) {
        self.dispatcher.handle(request, exchange).await;
    }

    /// The answer for a request that a platform could not make sense of.
    pub fn not_understood(locale: Locale) -> Message {
        Message::private(locale, views::refusal(Refusal::UnknownCommand))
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
    pub fn start_clocks(&self, outage: Outage) {
        self.uptime.resume(outage);
        let scheduler = Arc::clone(&self.scheduler);
        self.spawn(async move { log_failure(scheduler.recover().await) });
    }

    pub fn is_receiving(&self) -> bool {
        !self.uptime.has(Outage::Receiving)
    }

    /// Why messages are not getting through, while they are not.
    pub fn sending_trouble(&self) -> Option<String> {
        self.chat.trouble()
    }

    pub async fn probe_database(&self) -> store::Result<()> {
        self.context.store().probe().await
    }

    pub async fn census(&self) -> store::Result<Census> {
        self.context.store().census().await
    }

    pub fn metrics(&self) -> &Metrics {
        self.context.metrics()
    }

    /// Jobs queued or running in the engine.
    pub fn engine_jobs(&self) -> usize {
        self.context.engine().waiting()
    }

    /// Finishes the work in hand and closes the database.
    pub async fn close(&self) {
        self.shutdown.cancel();
        self.tasks.close();
        if tokio::time::timeout(SHUTDOWN_GRACE, self.tasks.wait()).await.is_err() {
            tracing::warn!(tasks = self.tasks.len(), "stopping with replies undelivered");
        }
        let store = self.context.store();
        log_failure(self.context.game_locks().store_shown(store).await.map_err(Into::into));
        store.close().await;
    }
}

#[cfg(test)]
mod tests;
