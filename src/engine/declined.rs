//! Why the engine gave no answer.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Declined {
    /// Too much is being asked, by everybody or by this person.
    #[error("the engine is busy")]
    Busy,
    /// No engine plays the game's family.
    #[error("the engine does not know this game")]
    UnknownGame,
}
