//! The Discord front end: gateway events become requests, and replies become REST calls.
//!
//! serenity supplies Discord's types and builders. The connections are kept here, because its client
//! neither stops on every fatal close code, nor lets identifies be rationed, nor reads `retry_after`
//! once it is pointed at another host.

mod chat;
mod exchange;
mod gateway;
mod identify;
mod incoming;
mod outgoing;
mod registration;
mod rest;

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serenity::all::{ApplicationId, InteractionId, UserId};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tracing::Instrument;

pub use chat::DiscordChat;
pub use identify::Allowance;
pub use rest::{Rest, Token};

use crate::app::App;
use crate::locked;

/// How many interactions are remembered in order to drop a second delivery of one.
const REMEMBERED: usize = 20_000;

#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error("Discord refused the token.")]
    TokenRefused,
    #[error(
        "Discord could not be reached ({0}). Check the network and DISCORD_API_URL, then start the bot again"
    )]
    Unreachable(String),
    #[error("Discord closed the gateway with code {code}: {meaning}")]
    Closed { code: u16, meaning: &'static str },
    #[error("Discord refused the commands ({0}). Please report this as a bug")]
    CommandsRefused(String),
}

/// Who the bot is, as the gateway tells it.
#[derive(Clone, Copy, Debug)]
struct Identity {
    application: ApplicationId,
    user: UserId,
}

/// What every shard shares.
struct Bot {
    app: Arc<App>,
    rest: Arc<Rest>,
    identifies: identify::Queue,
    shards: u32,
    connected: Mutex<HashSet<u32>>,
    identity: watch::Sender<Option<Identity>>,
    seen: Mutex<(HashSet<InteractionId>, VecDeque<InteractionId>)>,
}

/// Serves Discord until `shutdown`, or until going on would be pointless.
pub async fn run(
    app: Arc<App>,
    rest: Arc<Rest>,
    shutdown: impl Future<Output = ()>,
) -> Result<(), Stopped> {
    let mut tasks = JoinSet::new();
    let serve = async {
        let allowance = Allowance::fetch(&rest).await?;
        let bot = Arc::new(Bot {
            app,
            rest,
            identifies: identify::Queue::new(&allowance),
            shards: allowance.shards.max(1),
            connected: Mutex::default(),
            identity: watch::Sender::default(),
            seen: Mutex::default(),
        });
        tracing::info!(shards = bot.shards, "connecting to Discord");
        for shard in 0..bot.shards {
            tasks.spawn(gateway::run(Arc::clone(&bot), shard));
        }
        tasks.spawn(registration::run(bot));
        while let Some(ended) = tasks.join_next().await {
            ended.map_err(|error| Stopped::Unreachable(error.to_string()))??;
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

impl Bot {
    /// Clocks run only while every shard is up, since any of them may carry a player's click.
    fn shard_up(&self, shard: u32) {
        let mut connected = locked(&self.connected);
        connected.insert(shard);
        if connected.len() == self.shards as usize {
            self.app.go_online();
        }
    }

    fn shard_down(&self, shard: u32, silent_for: Duration) {
        let mut connected = locked(&self.connected);
        if connected.remove(&shard) {
            self.app.go_offline(silent_for);
        }
    }

    fn is_first_delivery(&self, id: InteractionId) -> bool {
        let (set, order) = &mut *locked(&self.seen);
        if !set.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() > REMEMBERED {
            order.pop_front().map(|oldest| set.remove(&oldest));
        }
        true
    }

    fn on_interaction(&self, json: &str) {
        let received = Instant::now();
        let envelope: incoming::Envelope = match serde_json::from_str(json) {
            Ok(envelope) => envelope,
            // The error's own text could quote the token.
            Err(error) => {
                return tracing::warn!(
                    column = error.column(),
                    "an interaction could not be read or answered"
                );
            }
        };
        if !self.is_first_delivery(envelope.id) {
            return;
        }
        // Ids are logged as text, since readers of JSON round numbers this large.
        let span = tracing::error_span!(
            "interaction",
            id = %envelope.id,
            game = tracing::field::Empty
        );
        let (app, rest, json) = (Arc::clone(&self.app), Arc::clone(&self.rest), json.to_owned());
        let this_bot = self.identity.borrow().map(|identity| identity.user);
        let work = async move {
            let request = incoming::request(&envelope, &json, this_bot);
            drop(json);
            exchange::answer(&app, &rest, &envelope, request, received).await;
        };
        self.app.spawn(work.instrument(span));
    }
}
