//! What is known of the one message that shows a game. None of it bears on the result.

use super::ids::MessageId;
use super::location::MessageLocation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameMessage {
    pub location: MessageLocation,
    /// For its player alone, as is all that follows from it. This is settled before it is stored.
    pub is_private: bool,
    /// The revision of a change that is not known to have reached it.
    pub unshown: Option<u32>,
    /// The last look whose cause the players have been told.
    pub explained: Look,
    pub reminder: Option<Reminder>,
}

impl GameMessage {
    pub fn at(location: MessageLocation) -> GameMessage {
        GameMessage {
            location,
            is_private: false,
            unshown: None,
            explained: Look::Full,
            reminder: None,
        }
    }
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
