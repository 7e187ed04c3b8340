//! Getting a message through. One that is refused is tried again in a plainer look.

use super::protocol::{Delivery, Exchange, Message, Posted, Undelivered};
use super::{App, words};
use crate::metrics::Counter;
use crate::store::{ChannelId, Home, Look, Reach};

#[derive(Clone, Copy)]
pub enum Way<'a> {
    Say(&'a dyn Exchange),
    Update(&'a dyn Exchange),
    Edit(&'a Home),
    Post { channel: ChannelId, nonce: u64 },
}

async fn attempt(app: &App, way: Way<'_>, message: &Message) -> Delivery<Posted> {
    let delivery = match way {
        Way::Say(exchange) => exchange.say(message).await,
        Way::Update(exchange) => exchange.update(message).await.map(|()| Posted::default()),
        Way::Edit(home) => app.chat.edit(home, message).await.map(|()| Posted::default()),
        Way::Post { channel, nonce } => {
            let posted = app.chat.post(channel, message, nonce).await;
            posted.map(|id| Posted { message: Some(id), ..Posted::default() })
        }
    };
    if let Err(cause) = &delivery {
        app.metrics.count(Counter::Undelivered);
        tracing::warn!(%cause, "a message was not delivered");
    }
    delivery
}

/// Sends what `draw` gives for the fullest look that is accepted, and says which that was.
pub async fn send_drawn(
    app: &App,
    way: Way<'_>,
    draw: impl Fn(Look) -> Message,
) -> Delivery<(Posted, Look)> {
    let mut look = Look::Full;
    loop {
        look = match attempt(app, way, &draw(look)).await {
            Err(Undelivered::NoFiles(_)) if look == Look::Full => Look::NoFiles,
            Err(Undelivered::Refused(_)) if look != Look::Plain => Look::Plain,
            delivery => return delivery.map(|posted| (posted, look)),
        };
    }
}

/// Edits a message by its key, then by the key before that, then through its channel. Keys that
/// have expired are dropped from `home`, unasked where possible: Discord bans an address that
/// collects too many refusals.
pub async fn edit_drawn(
    app: &App,
    home: &mut Home,
    draw: impl Fn(Look) -> Message,
) -> Delivery<(Posted, Look)> {
    loop {
        while home.key.as_ref().is_some_and(|key| key.until <= app.clock.now()) {
            home.drop_key();
        }
        if home.key.is_none() && (home.reach == Reach::Answers || home.message.is_none()) {
            return Err(Undelivered::Refused("the message waits for its next click".into()));
        }
        match send_drawn(app, Way::Edit(home), &draw).await {
            Err(Undelivered::Expired(_)) if home.drop_key() => {}
            edited => return edited,
        }
    }
}

/// Sends any message but a game's own. If no look of it is accepted, the person is told why.
pub async fn send(app: &App, way: Way<'_>, message: &Message) -> Delivery<Posted> {
    // The pages of one message would otherwise each give the reason again.
    let explains = !matches!(way, Way::Update(_));
    let sent = send_drawn(app, way, |look| plainer(message, look, explains)).await;
    match (&sent, way) {
        (Err(Undelivered::Gone), Way::Update(exchange)) => {
            return Box::pin(send(app, Way::Say(exchange), message)).await;
        }
        (Err(Undelivered::Refused(_)), Way::Update(exchange)) => {
            let copy = plainer(message, Look::Plain, true);
            return Box::pin(send(app, Way::Say(exchange), &copy)).await;
        }
        (Err(cause), Way::Say(exchange) | Way::Update(exchange)) => {
            explain(app, exchange, cause, words::fallback::REFUSED).await;
        }
        _ => {}
    }
    sent.map(|(posted, _)| posted)
}

/// Tells the person in private that their answer was refused, if they can still be told.
pub async fn explain(app: &App, exchange: &dyn Exchange, cause: &Undelivered, text: &str) {
    if !matches!(cause, Undelivered::Expired(_) | Undelivered::Unsure(_)) {
        let _ = attempt(app, Way::Say(exchange), &Message::private(text)).await;
    }
}

fn plainer(message: &Message, look: Look, explains: bool) -> Message {
    let mut plainer = message.clone();
    if look == Look::Full {
        return plainer;
    }
    let file = plainer.file.take();
    let hidden = look == Look::Plain && !message.private && explains;
    let in_words = file.as_ref().and_then(|file| file.in_words.clone());
    let why = if hidden {
        Some(words::fallback::ONLY_FOR_YOU)
    } else {
        file.filter(|_| explains).map(|_| words::fallback::NO_FILES)
    };
    let text = words::lines([Some(plainer.text), in_words, why.map(str::to_owned)]);
    Message { text, private: message.private || hidden, ping: None, ..plainer }
}
