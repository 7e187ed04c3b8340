//! Asking every shard to show that its connection is alive at this moment.

use std::collections::HashMap;
use std::sync::Mutex;

use futures_util::future::try_join_all;
use tokio::sync::{mpsc, oneshot};

use crate::locks::locked;

/// Answered at the next heartbeat's acknowledgement, or dropped with the connection.
pub type Ping = oneshot::Sender<()>;

#[derive(Default)]
pub struct Pings(Mutex<HashMap<u32, mpsc::UnboundedSender<Ping>>>);

impl Pings {
    /// The pings for one connection of a shard.
    pub fn subscribe(&self, shard: u32) -> mpsc::UnboundedReceiver<Ping> {
        let (sender, receiver) = mpsc::unbounded_channel();
        locked(&self.0).insert(shard, sender);
        receiver
    }

    /// Whether every shard answered. If so, each has handed over the clicks that came before.
    pub async fn all_answer(&self) -> bool {
        let ping = |shard: &mpsc::UnboundedSender<Ping>| {
            let (ping, answer) = oneshot::channel();
            // A closed connection drops the ping, which is its answer.
            let _ = shard.send(ping);
            answer
        };
        let answers: Vec<_> = locked(&self.0).values().map(ping).collect();
        try_join_all(answers).await.is_ok()
    }
}
