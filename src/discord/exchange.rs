//! Answering one interaction: exactly one first response, inside Discord's three seconds.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::future::BoxFuture;
use reqwest::Method;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use serenity::all::{InteractionType, MessageFlags};
use tokio::sync::Mutex;
use tokio::time::timeout_at;

use super::chat::DiscordChat;
use super::decode::{Unreadable, decode};
use super::failure::Failure;
use super::outgoing::{self, Fields};
use super::payload::{Callback, Created, Envelope, ORIGINAL};
use super::rest::Call;
use crate::app::{self, App};
use crate::chat::{Delivery, Exchange, File, Input, Message, Posted, Request, Text, Undelivered};
use crate::metrics::Counter;

const WINDOW: Duration = Duration::from_secs(3);
/// Leaves half the window for the event's way here and the deferral's way back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// An upload that starts later than this would most likely be overtaken by the deferral.
const LAST_UPLOAD: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Response {
    NewMessage = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
}

#[derive(Serialize)]
struct ResponseBody<T> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Clone, PartialEq, Eq)]
enum State {
    /// Nothing has been sent, or Discord refused what was and will take something else.
    Unanswered,
    /// A command's "thinking" placeholder is up, and its privacy is fixed.
    Thinking { private: bool },
    /// The first response arrived, or may have.
    Answered,
    /// Discord no longer knows the interaction, or another process answered it.
    Dead(String),
}

struct Interaction<'a> {
    app: &'a App,
    chat: &'a DiscordChat,
    envelope: &'a Envelope,
    received: Instant,
    state: Mutex<State>,
}

pub async fn answer(
    app: &Arc<App>,
    chat: &DiscordChat,
    envelope: &Envelope,
    request: Result<Request, Unreadable>,
    received: Instant,
) {
    let interaction =
        Interaction { app, chat, envelope, received, state: Mutex::new(State::Unanswered) };
    let request = match request {
        Ok(request) => request,
        Err(cause) => {
            tracing::warn!(%cause, "an interaction was not understood");
            if matches!(envelope.kind, InteractionType::Command | InteractionType::Component) {
                let _ = interaction.say(&App::not_understood(envelope.locale())).await;
            }
            return;
        }
    };
    let likely_public = matches!(&request.input,
        Input::Command { name, .. } if app::command(name).is_some_and(|command| command.public));
    let watchdog = async {
        tokio::time::sleep_until((received + DEFER_AFTER).into()).await;
        let mut state = interaction.state.lock().await;
        if *state == State::Unanswered {
            *state = interaction.defer(!likely_public).await;
        }
        drop(state);
        std::future::pending::<()>().await;
    };
    tokio::select! {
        () = app.handle(&request, &interaction) => {}
        () = watchdog => {}
    }
}

/// What Discord says of a message that it took. Without that the message has still arrived.
fn receipt<T: DeserializeOwned>(answer: &[u8]) -> Option<T> {
    let answer = Some(answer).filter(|answer| !answer.is_empty())?;
    decode(answer).inspect_err(|cause| tracing::warn!(%cause, "a receipt was not understood")).ok()
}

impl Interaction<'_> {
    async fn callback(
        &self,
        kind: Response,
        data: Option<impl Serialize>,
        file: Option<&File>,
    ) -> Result<Bytes, Failure> {
        let query = if matches!(kind, Response::NewMessage) { "?with_response=true" } else { "" };
        let call = Call::new(Method::POST, self.envelope.callback_path() + query)
            .body(&ResponseBody { kind: kind as u8, data }, file);
        self.chat.rest.send(call.retry_until(self.received + WINDOW)).await
    }

    /// Where a first response leaves the interaction, which is `arrived` unless it was refused. The
    /// answer is empty if it was lost but the response arrived.
    fn settle(&self, sent: Result<Bytes, Failure>, arrived: State) -> (State, Delivery<Bytes>) {
        let sent = match sent {
            Err(failure)
                if failure.already_answered().is_some_and(|it| it.after_a_lost_attempt) =>
            {
                Ok(Bytes::new())
            }
            sent => sent.map_err(Undelivered::from),
        };
        let state = match &sent {
            Ok(_) | Err(Undelivered::Unsure(_)) => arrived,
            Err(Undelivered::Expired(cause)) => State::Dead(cause.clone()),
            Err(_) => return (State::Unanswered, sent),
        };
        self.app.metrics().answers.observe(self.received.elapsed());
        (state, sent)
    }

    /// Sends a deferral, and says where that leaves the interaction if it arrives.
    async fn acknowledge(&self, private: bool) -> (Result<Bytes, Failure>, State) {
        self.app.metrics().count(Counter::Deferrals);
        if self.envelope.kind == InteractionType::Component {
            return (self.callback(Response::Acknowledge, None::<()>, None).await, State::Answered);
        }
        let data = private.then(|| json!({ "flags": MessageFlags::EPHEMERAL.bits() }));
        (self.callback(Response::Thinking, data, None).await, State::Thinking { private })
    }

    async fn defer(&self, private: bool) -> State {
        let (sent, deferred) = self.acknowledge(private).await;
        self.settle(sent, deferred).0
    }

    /// Sends `message` as the first response. `None` means that a deferral went instead.
    async fn respond(
        &self,
        state: &mut State,
        kind: Response,
        data: Fields,
        message: &Message,
    ) -> Option<Delivery<Bytes>> {
        let file = message.file.as_ref();
        let is_late = self.received.elapsed() > LAST_UPLOAD;
        if file.is_some_and(|file| is_late || self.chat.rest.uplink.is_risky(file.bytes.len())) {
            *state = self.defer(message.private).await;
            if *state != State::Unanswered {
                return None;
            }
        }
        let mut whole = pin!(self.callback(kind, Some(data), file));
        let sent = match timeout_at((self.received + DEFER_AFTER).into(), &mut whole).await {
            Ok(sent) => sent,
            Err(_) if file.is_none() => whole.await,
            // The line is slower than it seemed. A deferral races the upload, and Discord takes
            // whichever comes first.
            Err(_) => {
                let (acknowledged, deferred) = self.acknowledge(message.private).await;
                let was_beaten = |sent: &Result<Bytes, Failure>| {
                    let refusal = sent.as_ref().err().and_then(Failure::already_answered);
                    refusal.is_some_and(|refusal| !refusal.after_a_lost_attempt)
                };
                let sent = if acknowledged.is_ok() { None } else { Some(whole.await) };
                let Some(sent) = sent.filter(|sent| !was_beaten(sent)) else {
                    *state = self.settle(acknowledged, deferred).0;
                    return None;
                };
                sent
            }
        };
        let delivery;
        (*state, delivery) = self.settle(sent, State::Answered);
        Some(delivery)
    }

    async fn edit_original(&self, message: &Message) -> Delivery<Bytes> {
        self.chat.patch(self.envelope.message_path(ORIGINAL), message).await
    }

    async fn follow_up(&self, message: &Message) -> Delivery<Posted> {
        // A private message twice is better than none; a public one would ping or clutter.
        let call = Call::new(Method::POST, self.envelope.webhook_path())
            .repeatable(message.private)
            .body(&outgoing::create(message, self.chat.commands()), message.file.as_ref());
        let created: Option<Created> = receipt(&self.chat.rest.send(call).await?);
        let key = created.as_ref().map(|created| self.envelope.key(created.id));
        Ok(Posted { key, ..self.posted(created) })
    }

    fn posted(&self, created: Option<Created>) -> Posted {
        Posted {
            private: created.as_ref().is_some_and(Created::is_private),
            message: created.map(|created| created.id.get().into()),
            key: Some(self.envelope.key(ORIGINAL)),
        }
    }

    async fn posted_first(&self, answer: &[u8], message: &Message) -> Posted {
        let mut created = receipt(answer).map(|it: Callback| it.resource.message);
        if created.is_none() && !message.private {
            created = self.chat.rest.get(&self.envelope.message_path(ORIGINAL)).await.ok();
        }
        self.posted(created)
    }

    async fn delete_original(&self) {
        let _ = self
            .chat
            .rest
            .send(Call::new(Method::DELETE, self.envelope.message_path(ORIGINAL)))
            .await;
    }

    /// A placeholder can neither change its privacy nor notify anyone, so it makes way for a follow-up.
    async fn replace_placeholder(&self, message: &Message) -> Delivery<Posted> {
        // Until it is filled or gone, Discord would treat the follow-up as an edit of it.
        match self.edit_original(&Message::public(message.locale, Text::symbols("…"))).await {
            Ok(_) if !message.private => {}
            // The channel need not look at it while a private message uploads.
            Ok(_) | Err(Undelivered::Refused(_)) => {
                self.delete_original().await;
                return self.follow_up(message).await;
            }
            Err(other) => return Err(other),
        }
        let posted = self.follow_up(message).await;
        // If the message may be missing, the placeholder stays for the scheduler to draw in.
        if !matches!(posted, Err(Undelivered::Unsure(_))) {
            self.delete_original().await;
        }
        posted
    }
}

impl Exchange for Interaction<'_> {
    fn say<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<Posted>> {
        Box::pin(async move {
            let state = &mut *self.state.lock().await;
            if *state == State::Unanswered {
                let data = outgoing::create(message, self.chat.commands());
                if let Some(answer) = self.respond(state, Response::NewMessage, data, message).await
                {
                    return Ok(self.posted_first(&answer?, message).await);
                }
            }
            match *state {
                State::Thinking { private }
                    if private == message.private
                        && message.pings.is_empty()
                        && message.pinged_role.is_none() =>
                {
                    // If this is refused, the placeholder is still there for a plainer message.
                    let answer = self.edit_original(message).await?;
                    *state = State::Answered;
                    Ok(self.posted(receipt(&answer)))
                }
                State::Thinking { .. } => {
                    *state = State::Answered;
                    self.replace_placeholder(message).await
                }
                State::Dead(ref cause) => Err(Undelivered::Expired(cause.clone())),
                State::Unanswered | State::Answered => self.follow_up(message).await,
            }
        })
    }

    fn update<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move {
            let state = &mut *self.state.lock().await;
            if *state == State::Unanswered {
                let data = outgoing::edit(message, self.chat.commands());
                if let Some(answer) = self.respond(state, Response::Update, data, message).await {
                    return answer.map(drop);
                }
            }
            match state {
                State::Dead(cause) => Err(Undelivered::Expired(cause.clone())),
                _ => self.edit_original(message).await.map(drop),
            }
        })
    }

    fn revise<'a>(&'a self, said: &'a Posted, message: &'a Message) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move {
            let key = said.key.as_ref().ok_or(Undelivered::OutOfReach)?;
            self.chat.patch(key.secret.clone(), message).await.map(drop)
        })
    }
}
