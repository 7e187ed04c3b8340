//! A feature's answer to a request.

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;

use super::fault::Result;
use super::locked_game::LockedGame;
use crate::chat::{Message, Request};

pub enum Reply {
    /// A new message.
    Say(Message),
    /// A replacement for the message that was clicked.
    Update(Message),
    /// The game's message was clicked, and is redrawn.
    Board(LockedGame),
    /// A game that has just been made gets its first message.
    NewBoard(LockedGame),
    /// The game gets a new message, and the earlier one points to it.
    Repost(LockedGame),
    /// The game changed through another message: that one is replaced, and the game's is redrawn.
    UpdateAndBoard(Message, LockedGame),
    /// A new message, after which the game's own is redrawn.
    SayAndBoard(Message, LockedGame),
    /// A new message that each update replaces in turn, until the last is ready.
    Progress {
        first: Message,
        updates: BoxStream<'static, Message>,
        last: BoxFuture<'static, Result<Message>>,
    },
    /// A reply with a lock that is released only once it has been delivered.
    Holding(Box<Reply>, Box<dyn Send>),
}

impl Reply {
    pub fn holding(self, lock: impl Send + 'static) -> Reply {
        Reply::Holding(Box::new(self), Box::new(lock))
    }

    /// A command gets a new message; a click on that message turns its page.
    pub fn page(request: &Request, message: Message) -> Reply {
        if request.clicked().is_some() { Reply::Update(message) } else { Reply::Say(message) }
    }
}
