//! Starting every shard, and the tasks that run beside them.

use std::sync::Arc;

use tokio::task::JoinSet;

use super::bot::Bot;
use super::chat::DiscordChat;
use super::identify::Allowance;
use super::stopped::Stopped;
use super::{gateway, outage, registration};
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
        let bot = Arc::new(Bot::new(app, chat, &allowance));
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
