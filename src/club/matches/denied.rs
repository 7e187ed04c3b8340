//! Why a match refuses a change.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    /// No current button asks for this, such as a move out of an empty pit.
    Impossible,
    OwnChallenge,
    SomebodyElsesChallenge,
    /// An open challenge is nobody's to decline.
    StaysOpen,
    NotTheChallenger,
    OpponentForgotten,
    DrawTooEarly {
        can_call_off: bool,
    },
    TakeBackWhenRated,
    NothingToTakeBack,
    /// The other player's offer waits for an answer.
    AnswerFirst,
    AlreadyAsked,
    AskedLately,
}
