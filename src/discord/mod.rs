//! The Discord front end: gateway events become requests, and replies become REST calls.
//!
//! twilight speaks the gateway, serenity builds what is sent, and reqwest carries it.

mod application;
mod bot;
mod chat;
mod decode;
mod exchange;
mod failure;
mod gateway;
mod identify;
mod incoming;
mod losses;
mod outage;
mod outgoing;
mod payload;
mod pings;
mod rate_limits;
mod registration;
mod rest;
mod stopped;
mod uplink;

use std::sync::Arc;

use tokio::task::JoinSet;

pub use application::Application;
pub use chat::DiscordChat;
pub use identify::Allowance;
pub use rest::{Rest, Token};
pub use stopped::Stopped;

use crate::app::App;

/// Serves Discord until `shutdown`, or until going on would be pointless.
pub async fn run(
    app: Arc<App>,
    chat: Arc<DiscordChat>,
    shutdown: impl Future<Output = ()>,
) -> Result<(), Stopped> {
    let mut tasks = JoinSet::new();
    let serve = async {
        let config = gateway::config(&chat.rest.token)?;
        let allowance = Allowance::wait_for(&chat.rest).await?;
        let bot = Arc::new(bot::Bot::new(app, chat, &allowance));
        tracing::info!(shards = bot.shards, "connecting to Discord");
        for shard in 0..bot.shards {
            tasks.spawn(gateway::run(Arc::clone(&bot), config.clone(), shard));
        }
        tasks.spawn(outage::watch(Arc::clone(&bot)));
        tasks.spawn(registration::run(bot));
        while let Some(ended) = tasks.join_next().await {
            ended??;
        }
        Ok(())
    };
    let outcome = tokio::select! {
        outcome = serve => outcome,
        () = shutdown => Ok(()),
    };
    tasks.shutdown().await;
    outcome
}
