//! Answering one interaction: exactly one first response, inside Discord's three seconds.

use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::future::BoxFuture;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{InteractionType, MessageFlags};
use tokio::sync::Mutex;

use super::incoming::{Created, Envelope, ORIGINAL};
use super::outgoing;
use super::rest::{ALREADY_ANSWERED, Body, Call, Failure, Rest};
use crate::app::{App, Command, Delivery, Exchange, Input, Message, Posted, Request, Undelivered};
use crate::metrics::Counter;

const WINDOW: Duration = Duration::from_secs(3);
/// Leaves half the window for the event's way here and the deferral's way back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A larger file may not upload inside the window, so it is sent after a deferral.
const LARGEST_FIRST_UPLOAD: usize = 150_000;

#[derive(Clone, Copy)]
enum Response {
    NewMessage = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A command's "thinking" placeholder is up, and its privacy is fixed.
    Thinking {
        private: bool,
    },
    /// The first response arrived, or may have.
    Answered,
    /// The first response was refused, so the token is dead.
    Missed,
}

struct Interaction<'a> {
    app: &'a App,
    rest: &'a Rest,
    envelope: &'a Envelope,
    received: Instant,
    state: Mutex<State>,
}

pub async fn answer(
    app: &std::sync::Arc<App>,
    rest: &Rest,
    envelope: &Envelope,
    request: Option<Request>,
    received: Instant,
) {
    let likely_public = matches!(request.as_ref().map(|request| &request.input),
        Some(Input::Command { name, .. }) if Command::named(name).is_some_and(|command| command.public));
    let interaction =
        Interaction { app, rest, envelope, received, state: Mutex::new(State::Unanswered) };
    let Some(request) = request else {
        tracing::warn!(kind = ?envelope.kind, "an interaction was not understood");
        if matches!(envelope.kind, InteractionType::Command | InteractionType::Component) {
            let _ = interaction.say(&App::not_understood()).await;
        }
        return;
    };
    let watchdog = async {
        tokio::time::sleep_until((received + DEFER_AFTER).into()).await;
        interaction.defer(&mut *interaction.state.lock().await, !likely_public).await;
        std::future::pending::<()>().await;
    };
    tokio::select! {
        () = app.handle(&request, &interaction) => {}
        () = watchdog => {}
    }
}

impl Interaction<'_> {
    /// Sends the first response. The answer is empty if it was lost but the response arrived.
    async fn respond(
        &self,
        state: &mut State,
        kind: Response,
        data: Option<Value>,
        message: Option<&Message>,
    ) -> Delivery<Bytes> {
        let mut payload = json!({ "type": kind as u8 });
        if let Some(data) = data {
            payload["data"] = data;
        }
        let query = if matches!(kind, Response::NewMessage) { "?with_response=true" } else { "" };
        let call = Call::new(Method::POST, self.envelope.callback_path() + query)
            .body(Body::with_file(&payload, message.and_then(|message| message.file.as_ref())))
            .retry_until(self.received + WINDOW);
        let sent = match self.rest.send(call).await {
            Err(Failure::Refused {
                code: ALREADY_ANSWERED, after_a_lost_attempt: true, ..
            }) => Ok(Bytes::new()),
            sent => sent.map_err(Undelivered::from),
        };
        *state = match sent {
            Ok(_) | Err(Undelivered::Unsure(_)) => State::Answered,
            Err(Undelivered::Gone | Undelivered::Refused(_)) => State::Missed,
        };
        self.app.metrics().answers.observe(self.received.elapsed());
        sent
    }

    async fn defer(&self, state: &mut State, private: bool) {
        if *state != State::Unanswered {
            return;
        }
        self.app.metrics().count(Counter::Deferrals);
        if self.envelope.kind == InteractionType::Component {
            let _ = self.respond(state, Response::Acknowledge, None, None).await;
            return;
        }
        let data = private.then(|| json!({ "flags": MessageFlags::EPHEMERAL.bits() }));
        let _ = self.respond(state, Response::Thinking, data, None).await;
        if *state == State::Answered {
            *state = State::Thinking { private };
        }
    }

    async fn edit_original(&self, message: &Message) -> Delivery<Bytes> {
        let body = Body::with_file(&outgoing::edit(message), message.file.as_ref());
        Ok(self
            .rest
            .send(Call::new(Method::PATCH, self.envelope.message_path(ORIGINAL)).body(body))
            .await?)
    }

    async fn follow_up(&self, message: &Message) -> Delivery<Posted> {
        let body = Body::with_file(&outgoing::create(message), message.file.as_ref());
        // A private message twice is better than none; a public one would ping or clutter.
        let call =
            Call::new(Method::POST, self.envelope.webhook_path()).repeatable(message.private);
        let answer = self.rest.send(call.body(body)).await?;
        let created: Option<Created> = serde_json::from_slice(&answer).ok();
        let key = created.as_ref().map(|created| self.envelope.key(created.id));
        Ok(Posted { key, ..self.posted(created) })
    }

    fn posted(&self, created: Option<Created>) -> Posted {
        let flags = created.as_ref().and_then(|created| created.flags).unwrap_or_default();
        Posted {
            message: created.map(|created| created.id.get().into()),
            key: Some(self.envelope.key(ORIGINAL)),
            private: flags.contains(MessageFlags::EPHEMERAL),
        }
    }

    async fn say_first(&self, state: &mut State, message: &Message) -> Delivery<Posted> {
        let answer = self
            .respond(state, Response::NewMessage, Some(outgoing::create(message)), Some(message))
            .await?;
        let answer: Value = serde_json::from_slice(&answer).unwrap_or_default();
        let mut created = Created::deserialize(&answer["resource"]["message"]).ok();
        if created.is_none() && !message.private {
            created = self.rest.get(&self.envelope.message_path(ORIGINAL)).await.ok();
        }
        Ok(self.posted(created))
    }

    /// A placeholder can neither change its privacy nor notify anyone, so it makes way for a follow-up.
    async fn replace_placeholder(&self, message: &Message) -> Delivery<Posted> {
        // Until it is filled, Discord would treat the follow-up as an edit of it.
        self.edit_original(&Message::public("…")).await?;
        let posted = self.follow_up(message).await;
        // If a public message may be missing, the placeholder stays for the upkeep to draw in.
        if message.private || !matches!(posted, Err(Undelivered::Unsure(_))) {
            let removal = Call::new(Method::DELETE, self.envelope.message_path(ORIGINAL));
            let _ = self.rest.send(removal).await;
        }
        posted
    }
}

fn missed<T>() -> Delivery<T> {
    Err(Undelivered::Refused("the first response did not arrive in time".into()))
}

impl Exchange for Interaction<'_> {
    fn say<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<Posted>> {
        Box::pin(async move {
            let mut state = self.state.lock().await;
            if message.file.as_ref().is_some_and(|file| file.bytes.len() > LARGEST_FIRST_UPLOAD) {
                self.defer(&mut state, message.private).await;
            }
            match *state {
                State::Unanswered => self.say_first(&mut state, message).await,
                State::Thinking { private } => {
                    *state = State::Answered;
                    if private != message.private || message.ping.is_some() {
                        return self.replace_placeholder(message).await;
                    }
                    Ok(self
                        .posted(serde_json::from_slice(&self.edit_original(message).await?).ok()))
                }
                State::Answered => self.follow_up(message).await,
                State::Missed => missed(),
            }
        })
    }

    fn update<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move {
            let mut state = self.state.lock().await;
            match *state {
                State::Unanswered => {
                    self.respond(
                        &mut state,
                        Response::Update,
                        Some(outgoing::edit(message)),
                        Some(message),
                    )
                    .await
                }
                State::Thinking { .. } | State::Answered => self.edit_original(message).await,
                State::Missed => missed(),
            }
            .map(drop)
        })
    }
}
