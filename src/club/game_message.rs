//! What is known of the one message that shows a game. None of it bears on the result.

use super::ids::{ChannelId, MessageId};
use super::location::MessageLocation;
use super::time::Timestamp;
use super::tournament::GameReport;
use crate::i18n::Locale;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameMessage {
    pub location: MessageLocation,
    /// For its player alone, as is all that follows from it. This is settled before it is stored.
    pub is_private: bool,
    /// If it is in a public thread, the channel whose readers can see it.
    pub parent: Option<ChannelId>,
    /// Whether it is yet to move to a thread of its own.
    pub wants_thread: bool,
    /// Where its tournament's message was when this was read.
    pub table: Option<MessageLocation>,
    /// How its pairing stood then. This is not read while the game is being played.
    pub report: Option<GameReport>,
    /// The revision of a change that is not known to have reached it.
    pub unshown: Option<u32>,
    /// The last look whose cause the players have been told.
    pub explained: Look,
    pub reminder: Option<Reminder>,
    /// Whether a player had a [`PrivateBoard`] when this was read.
    pub has_private_boards: bool,
}

impl GameMessage {
    pub fn at(location: MessageLocation) -> GameMessage {
        GameMessage {
            location,
            is_private: false,
            parent: None,
            wants_thread: false,
            table: None,
            report: None,
            unshown: None,
            explained: Look::Full,
            reminder: None,
            has_private_boards: false,
        }
    }
}

/// A copy of the message for one player alone, from their own side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrivateBoard {
    pub side: Side,
    pub locale: Locale,
    pub message: Option<MessageId>,
    /// The platform's right to edit it, where one is needed.
    pub key: Option<String>,
    /// After this it changes only when it is clicked.
    pub until: Timestamp,
}

/// How much of a message the platform accepts, the fullest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Full,
    NoFiles,
    /// Nothing that a word filter could object to.
    Plain,
}

/// A message that calls the mover back, and the step of the game that it was sent for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub message: MessageId,
    pub step: u32,
}

impl Reminder {
    /// No turn has this step. It is for a call to a game, which stays until both have moved.
    pub const AT_THE_START: u32 = 0;
}
