//! Getting a message through. One that is refused is tried again in a plainer look.

use std::sync::Arc;

use crate::app::context::Context;
use crate::chat::{Chat, Delivery, Exchange, Message, Posted, Text, Undelivered, say};
use crate::club::{ChannelId, Look, MessageLocation};
use crate::i18n::Locale;
use crate::metrics::Counter;

#[derive(Clone)]
pub struct Sender {
    context: Arc<Context>,
    chat: Arc<dyn Chat>,
}

pub enum Way<'a> {
    Say(&'a dyn Exchange),
    Update(&'a dyn Exchange),
    Revise(&'a dyn Exchange, &'a Posted),
    Edit(&'a mut MessageLocation),
    Post { channel: ChannelId, nonce: u64 },
}

impl Sender {
    pub fn new(context: Arc<Context>, chat: Arc<dyn Chat>) -> Sender {
        Sender { context, chat }
    }

    pub fn context(&self) -> &Arc<Context> {
        &self.context
    }

    pub fn chat(&self) -> &dyn Chat {
        &*self.chat
    }

    /// Sends the message as it is.
    pub async fn attempt(&self, way: &mut Way<'_>, message: &Message) -> Delivery<Posted> {
        loop {
            match self.send_once(way, message).await {
                Err(Undelivered::KeyDropped(_)) => {}
                delivery => return delivery,
            }
        }
    }

    async fn send_once(&self, way: &mut Way<'_>, message: &Message) -> Delivery<Posted> {
        let edited = |()| Posted::default();
        let delivery = match way {
            Way::Say(exchange) => exchange.say(message).await,
            Way::Update(exchange) => exchange.update(message).await.map(edited),
            Way::Revise(exchange, said) => exchange.revise(said, message).await.map(edited),
            Way::Edit(location) => {
                self.chat.edit(location, message, self.context.now()).await.map(edited)
            }
            Way::Post { channel, nonce } => {
                let posted = self.chat.post(*channel, message, *nonce).await;
                posted.map(|id| Posted { message: Some(id), ..Posted::default() })
            }
        };
        match &delivery {
            Ok(_) | Err(Undelivered::OutOfReach) => {}
            Err(cause) => {
                self.context.metrics().count(Counter::Undelivered);
                tracing::warn!(%cause, "a message was not delivered");
            }
        }
        delivery
    }

    /// Sends what `draw` gives for the fullest look that is accepted, and says which that was.
    pub(super) async fn send_drawn(
        &self,
        way: &mut Way<'_>,
        draw: impl Fn(Look) -> Message,
    ) -> Delivery<(Posted, Look)> {
        let mut look = Look::Full;
        loop {
            look = match self.attempt(way, &draw(look)).await {
                Err(Undelivered::NoFiles(_)) if look == Look::Full => Look::NoFiles,
                Err(Undelivered::Refused(_)) if look != Look::Plain => Look::Plain,
                delivery => return delivery.map(|posted| (posted, look)),
            };
        }
    }

    /// Sends any message but a game's own. If no look of it is accepted, the person is told why.
    pub async fn send(&self, mut way: Way<'_>, message: &Message) -> Delivery<Posted> {
        // The pages of one message would otherwise each give the reason again.
        let explains = !matches!(way, Way::Update(_));
        let sent = self.send_drawn(&mut way, |look| plainer(message, look, explains)).await;
        match (&sent, way) {
            (Err(Undelivered::Gone), Way::Update(exchange)) => {
                return Box::pin(self.send(Way::Say(exchange), message)).await;
            }
            (Err(Undelivered::Refused(_)), Way::Update(exchange)) => {
                let copy = plainer(message, Look::Plain, true);
                return Box::pin(self.send(Way::Say(exchange), &copy)).await;
            }
            (Err(cause), Way::Say(exchange) | Way::Update(exchange) | Way::Revise(exchange, _)) => {
                self.explain(exchange, cause, message.locale, say!("fallback-refused")).await;
            }
            _ => {}
        }
        sent.map(|(posted, _)| posted)
    }

    /// Tells the person in private that their answer was refused, if they can still be told.
    pub(super) async fn explain(
        &self,
        exchange: &dyn Exchange,
        cause: &Undelivered,
        locale: Locale,
        text: Text,
    ) {
        if !matches!(cause, Undelivered::Expired(_) | Undelivered::Unsure(_)) {
            let _ = self.attempt(&mut Way::Say(exchange), &Message::private(locale, text)).await;
        }
    }
}

fn plainer(message: &Message, look: Look, explains: bool) -> Message {
    let mut plainer = message.clone();
    if look == Look::Full {
        return plainer;
    }
    let in_words = plainer.file.take().map(|file| file.in_words);
    let hidden = look == Look::Plain && !message.private && explains;
    let why = if hidden {
        Some(say!("fallback-only-for-you").small())
    } else {
        (explains && in_words.is_some()).then(|| say!("fallback-no-files").into())
    };
    Message { private: message.private || hidden, pings: Vec::new(), ..plainer }
        .and(in_words)
        .and(why)
}
