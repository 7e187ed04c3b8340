//! A feature's answer to a request, and its way out.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;

use super::delivery::{self, Way};
use super::fault::{Fault, Result, refuse};
use super::protocol::{Exchange, Input, Message, Request};
use super::table::Table;
use super::{App, review, route, showing, words};
use crate::metrics::Counter;

/// How often a request starts again after losing a race with another process.
const MOST_CONFLICTS: usize = 4;
/// Work in hand beyond which a request is refused at once, which bounds memory under a flood.
const MOST_TASKS: usize = 2000;

pub enum Reply {
    /// A new message.
    Say(Message),
    /// A replacement for the message that was clicked.
    Update(Message),
    /// The game's message was clicked, and is redrawn.
    Board(Box<Table>),
    /// A game that has just been made gets its first message.
    NewBoard(Box<Table>),
    /// The game gets a new message, and the earlier one is retired.
    Repost(Box<Table>),
    /// The game changed through another message: that one is replaced, and the game's is redrawn.
    UpdateAndBoard(Message, Box<Table>),
    /// A review that is being worked out, and reports its progress.
    Review(Box<review::Running>),
    /// A reply with a lock that is released only once it has been delivered.
    Holding(Box<Reply>, Box<dyn Send>),
}

impl Reply {
    pub fn holding(self, lock: impl Send + 'static) -> Reply {
        Reply::Holding(Box::new(self), Box::new(lock))
    }

    /// A command gets a new message; a click on that message turns its page.
    pub fn page(request: &Request, message: Message) -> Reply {
        match request.input {
            Input::Command { .. } => Reply::Say(message),
            Input::Click { .. } => Reply::Update(message),
        }
    }
}

impl App {
    /// Answers a request, whatever happens, and does what follows from it.
    pub async fn handle(self: &Arc<Self>, request: &Request, exchange: &dyn Exchange) {
        self.metrics.count(Counter::Requests);
        let decided = AssertUnwindSafe(self.decide(request)).catch_unwind().await;
        let reply = match decided
            .unwrap_or_else(|_| Err(Fault::Internal(anyhow::anyhow!("a handler panicked"))))
        {
            Ok(reply) => reply,
            Err(fault) => Reply::Say(self.explain(fault)),
        };
        self.deliver(reply, request, exchange).await;
    }

    /// The answer for a request that a front end could not make sense of.
    pub fn not_understood() -> Message {
        Message::private(words::commands::UNKNOWN)
    }

    async fn decide(self: &Arc<Self>, request: &Request) -> Result<Reply> {
        if !self.clicks.allows(request.actor.id, Instant::now()) {
            return refuse(words::TOO_FAST);
        }
        if self.tasks.len() > MOST_TASKS {
            return refuse(words::BUSY);
        }
        for _ in 0..MOST_CONFLICTS {
            match route::route(self, request).await {
                Err(Fault::Conflict) => {}
                decided => return decided,
            }
        }
        Err(Fault::Conflict)
    }

    pub(super) fn explain(&self, fault: Fault) -> Message {
        let cause = match fault {
            Fault::Refusal(why) => {
                self.metrics.count(Counter::Refusals);
                return Message::private(why);
            }
            Fault::Conflict => "another process kept changing the game".to_owned(),
            Fault::Internal(error) => error.to_string(),
        };
        self.metrics.count(Counter::Faults);
        tracing::error!(cause, "a request failed");
        Message::private(words::APOLOGY)
    }

    async fn deliver(self: &Arc<Self>, reply: Reply, request: &Request, exchange: &dyn Exchange) {
        match reply {
            Reply::Say(message) => drop(delivery::send(self, Way::Say(exchange), &message).await),
            Reply::Update(message) => {
                drop(delivery::send(self, Way::Update(exchange), &message).await)
            }
            Reply::Board(table) => showing::in_place(self, *table, request, exchange).await,
            Reply::NewBoard(table) => showing::anew(self, *table, true, request, exchange).await,
            Reply::Repost(table) => showing::anew(self, *table, false, request, exchange).await,
            Reply::UpdateAndBoard(message, table) => {
                let _ = delivery::send(self, Way::Update(exchange), &message).await;
                showing::from_afar(self, *table, request, exchange).await;
            }
            Reply::Review(running) => review::follow(self, *running, request, exchange).await,
            Reply::Holding(reply, _lock) => Box::pin(self.deliver(*reply, request, exchange)).await,
        }
    }
}
