//! What the app needs of a platform.

use futures_util::future::BoxFuture;

use super::directory::Directory;
use super::message::Message;
use crate::club::{ChannelId, EditKey, MessageId, MessageLocation, Timestamp};

/// A message that has just been said.
#[derive(Clone, Debug, Default)]
pub struct Posted {
    /// Unknown if the platform's confirmation was lost.
    pub message: Option<MessageId>,
    pub key: Option<EditKey>,
    /// A server can force privacy on a message that was meant for everyone.
    pub private: bool,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("the message or its channel is gone")]
    Gone,
    /// Nothing was sent.
    #[error("the message cannot be edited until its next click")]
    OutOfReach,
    /// The way that was tried has been dropped from the location. The next try takes another.
    #[error("expired: {0}")]
    KeyDropped(String),
    /// The request can no longer be answered with any message.
    #[error("expired: {0}")]
    Expired(String),
    /// It may be taken without its file.
    #[error("no files: {0}")]
    NoFiles(String),
    /// It did not arrive, and only a different message could.
    #[error("refused: {0}")]
    Refused(String),
    /// It may or may not have arrived.
    #[error("no confirmation: {0}")]
    Unsure(String),
}

pub type Delivery<T> = Result<T, Undelivered>;

/// The way back to the person who made one request.
pub trait Exchange: Send + Sync {
    /// Adds a message to the conversation.
    fn say<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<Posted>>;
    /// Replaces the message that was clicked.
    fn update<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<()>>;
    /// Replaces a message that was said in this exchange.
    fn revise<'a>(&'a self, said: &'a Posted, message: &'a Message) -> BoxFuture<'a, Delivery<()>>;
}

/// What the bot can do unasked.
pub trait Chat: Directory {
    /// Replaces a message, and drops from its location any key that is of no use as of `now`.
    fn edit<'a>(
        &'a self,
        location: &'a mut MessageLocation,
        message: &'a Message,
        now: Timestamp,
    ) -> BoxFuture<'a, Delivery<()>>;
    /// Posts in a channel. A repeat with the same `nonce` gives the first message again.
    fn post<'a>(
        &'a self,
        channel: ChannelId,
        message: &'a Message,
        nonce: u64,
    ) -> BoxFuture<'a, Delivery<MessageId>>;
    fn delete(&self, channel: ChannelId, message: MessageId) -> BoxFuture<'_, Delivery<()>>;
    /// Starts a public thread from a message. A repeat gives the same thread again.
    fn open_thread<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        name: &'a str,
    ) -> BoxFuture<'a, Delivery<ChannelId>>;
    /// Finds out afresh whether clicks arrive and messages leave. If so, every click made before
    /// this call has been handed over.
    fn confirm_reachable(&self) -> BoxFuture<'_, bool> {
        Box::pin(async { true })
    }
    /// Why messages are not getting through, while they are not.
    fn trouble(&self) -> Option<String> {
        None
    }
}
