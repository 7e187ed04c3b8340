//! What every shard shares, and the way from an event to its answer.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use serenity::all::InteractionId;
use tokio::sync::watch;
use tracing::Instrument;

use super::chat::DiscordChat;
use super::decode::decode;
use super::identify::{self, Allowance};
use super::lag::Lag;
use super::payload::{Envelope, Ready};
use super::{exchange, incoming};
use crate::app::{App, Outage};
use crate::club::Uptime;
use crate::locks::locked;

/// How many interactions are remembered in order to drop a second delivery of one.
const REMEMBERED: usize = 20_000;

pub struct Bot {
    pub app: Arc<App>,
    pub chat: Arc<DiscordChat>,
    pub identifies: identify::Queue,
    pub shards: u32,
    /// Who the bot is, once the gateway has told it.
    pub identity: watch::Sender<Option<Ready>>,
    connected: Mutex<HashSet<u32>>,
    seen: Mutex<(HashSet<InteractionId>, VecDeque<InteractionId>)>,
    lag: Mutex<Lag>,
}

impl Bot {
    pub fn new(app: Arc<App>, chat: Arc<DiscordChat>, allowance: &Allowance) -> Bot {
        Bot {
            app,
            chat,
            identifies: identify::Queue::new(allowance),
            shards: allowance.shards.max(1),
            identity: watch::Sender::default(),
            connected: Mutex::default(),
            seen: Mutex::default(),
            lag: Mutex::new(Lag::new(Instant::now())),
        }
    }

    pub fn on_ready(&self, ready: Ready) {
        self.chat.guilds.bot.get_or_init(|| ready.user.id.get().into());
        self.identity.send_replace(Some(ready));
    }

    /// Clocks run only while every shard is up, since any of them may carry a player's click.
    pub fn shard_up(&self, shard: u32) {
        let mut connected = locked(&self.connected);
        connected.insert(shard);
        if connected.len() == self.shards as usize {
            self.app.start_clocks(Outage::Receiving);
        }
    }

    pub fn shard_down(&self, shard: u32, last_heard: Uptime) {
        let mut connected = locked(&self.connected);
        if connected.remove(&shard) {
            self.app.stop_clocks(Outage::Receiving, last_heard);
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

    pub fn on_interaction(&self, json: &str) {
        let received = Instant::now();
        let envelope: Envelope = match decode(json.as_bytes()) {
            Ok(envelope) => envelope,
            Err(cause) => return tracing::warn!(%cause, "an interaction could not be answered"),
        };
        if !self.is_first_delivery(envelope.id) {
            return;
        }
        let made_at = locked(&self.lag).made_at(envelope.id, received);
        // Ids are logged as text, since readers of JSON round numbers this large.
        let span =
            tracing::error_span!("interaction", id = %envelope.id, game = tracing::field::Empty);
        let (app, chat, json) = (Arc::clone(&self.app), Arc::clone(&self.chat), json.to_owned());
        let this_bot = self.identity.borrow().map(|identity| identity.user.id);
        let work = async move {
            let request = incoming::request(&envelope, &json, this_bot, made_at);
            drop(json);
            exchange::answer(&app, &chat, &envelope, request, received).await;
        };
        self.app.spawn(work.instrument(span));
    }
}
