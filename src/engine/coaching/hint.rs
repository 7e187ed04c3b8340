//! A suggested move, with a reason that a player can check on the board.

use crate::rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pit: Pit,
    /// The mover's final margin under best play, stores included.
    pub margin: i8,
    pub exact: bool,
    pub reason: Reason,
}

/// The most striking thing that is true of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyMove,
    EndsGame,
    /// It captures this many stones, some of them the opponent's.
    Captures(u8),
    ExtraTurn,
    /// The opponent threatened to capture the stones of this pit, and no longer does.
    SavesStones {
        pit: Pit,
        stones: u8,
    },
    /// It threatens a capture, where there was none.
    SetsUpCapture,
    /// It readies an extra turn, where there was none.
    SetsUpExtraTurn,
    /// It puts this many stones in the store, and no other move puts more.
    Scores(u8),
    /// Every stone stays in the mover's row.
    KeepsStones,
    /// It puts this many stones in the store: none, or fewer than another move.
    LongTerm(u8),
}
