//! A feature's answer to a request.

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};

use super::fault::Result;
use super::locked_game::LockedGame;
use crate::chat::{Message, Request};
use crate::rules::Side;
use crate::store::StoredTournament;

pub enum Reply {
    /// A new message.
    Say(Message),
    /// A replacement for the message that was clicked.
    Update(Message),
    /// The game's message was clicked, and is redrawn.
    Board(LockedGame),
    /// The player gets a copy of the game's message for themselves alone.
    PrivateBoard(LockedGame, Side),
    /// A game that has just been made gets its first message.
    NewBoard(LockedGame),
    /// The game gets a new message, and the earlier one points to it.
    Repost(LockedGame),
    /// The game changed through another message: that one is replaced, and the game's is redrawn.
    UpdateAndBoard(Message, LockedGame),
    /// A new message, after which the game's own is redrawn.
    SayAndBoard(Message, LockedGame),
    /// A tournament that has just been opened gets its message.
    NewTournament(Box<StoredTournament>),
    Progress(Progress),
    /// A reply with a lock that is released only once it has been delivered.
    Holding(Box<Reply>, Box<dyn Send>),
}

/// A message that each update replaces in turn, until the last is ready.
pub struct Progress {
    pub first: Message,
    /// Whether it takes the place of the message that was clicked.
    pub is_update: bool,
    pub updates: BoxStream<'static, Message>,
    /// `None` leaves the message as it is.
    pub last: BoxFuture<'static, Result<Option<Message>>>,
}

impl Progress {
    /// A new message that needs no updates.
    pub fn done(first: Message) -> Progress {
        Progress {
            first,
            is_update: false,
            updates: Box::pin(stream::empty()),
            last: Box::pin(async { Ok(None) }),
        }
    }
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
