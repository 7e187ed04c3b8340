//! Stopping the clocks while Discord's REST API is down, and noticing when it is back.
//!
//! One failed call proves little, since a single channel may be broken. It only prompts a probe.

use std::sync::Arc;
use std::time::Duration;

use super::bot::Bot;
use super::failure::Failure;
use super::stopped::Stopped;
use crate::app::Outage;
use crate::locks::locked;

const BETWEEN_PROBES: Duration = Duration::from_secs(2);
/// An idle bot makes no call that could fail.
const WITHOUT_DOUBTS: Duration = Duration::from_secs(20);

pub async fn watch(bot: Arc<Bot>) -> Result<(), Stopped> {
    let (app, chat) = (&bot.app, &bot.chat);
    loop {
        let _ = tokio::time::timeout(WITHOUT_DOUBTS, chat.rest.doubts.notified()).await;
        let since = app.uptime();
        while let Err(Failure::Unanswered(cause)) = chat.probe().await {
            if locked(&chat.outage).replace(cause.clone()).is_none() {
                app.stop_clocks(Outage::Sending, since);
                tracing::warn!(cause, "Discord's API is failing, so the clocks stand still");
            }
            tokio::time::sleep(BETWEEN_PROBES).await;
        }
        if locked(&chat.outage).take().is_some() {
            chat.rest.losses.clear();
            app.start_clocks(Outage::Sending);
            tracing::info!("Discord's API is back");
        }
        tokio::time::sleep(BETWEEN_PROBES).await;
    }
}
