//! Why a move was a mistake, in terms that a player can check on the board.

use crate::rules::Pit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub point: Point,
    /// The best play after the mistake, beginning with the mistake.
    pub played: Vec<Pit>,
    /// The best play that begins with the better move.
    pub better: Vec<Pit>,
    /// Both lines are proven.
    pub exact: bool,
    /// The game is played with seeds, and not with stones.
    pub seeds: bool,
}

/// The most telling difference between the two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// The opponent's next turn captures. After the better line's first turn, no reply takes as many.
    AllowsCapture { reply: Reply, stones: u8 },
    /// The opponent's next turn earns more extra turns than any could in the better line.
    AllowsExtraTurns { reply: Reply },
    /// The opponent's next turn puts `stones` in the store, and in the better line only `instead`.
    AllowsHarvest { reply: Reply, stones: u8, instead: u8 },
    /// The better line's first turn captures, with these moves.
    MissesCapture { moves: Vec<Pit>, stones: u8 },
    /// The better move ends in the store, and the mistake does not.
    MissesExtraTurn,
    /// The better line's first turn, which is these moves, is longer than the mistake's can be.
    MissesRun { moves: Vec<Pit> },
    /// The better line's first turn puts `stones` in the store, and the mistake's only `instead`.
    MissesHarvest { stones: u8, instead: u8 },
    /// The opponent captures later, with the last of these moves. They follow the mistake.
    AllowsLaterCapture { moves: Vec<Pit>, stones: u8 },
    /// The mover captures later in the better line, with the last of these moves, which follow the
    /// better one.
    MissesLaterCapture { moves: Vec<Pit>, stones: u8 },
    /// The game's end gives the opponent the `stones` in their row, and in the better line `instead`.
    AllowsSweep { stones: u8, instead: u8, at_once: bool },
    /// The end of the better line gives the mover the `stones` in their row, and this one's `instead`.
    MissesSweep { stones: u8, instead: u8 },
    /// The mistake drops `stones` in the opponent's row, and the better move only `instead`.
    GivesStones { stones: u8, instead: u8 },
    /// The opponent's next `turns` put `stones` in the store, and in the better line only `instead`.
    AllowsGains { turns: usize, stones: u8, instead: u8 },
    /// The mover's next `turns` in the better line put `stones` in the store, and now only `instead`.
    MissesGains { turns: usize, stones: u8, instead: u8 },
    /// No one thing stands out.
    Gradual,
}

/// The opponent's next turn, up to the move that matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The rest of the mover's turn, if the mistake earned another move.
    pub after: Vec<Pit>,
    pub moves: Vec<Pit>,
}

impl Point {
    /// Whether it can be told without naming the better move.
    pub fn keeps_the_answer_secret(&self) -> bool {
        matches!(
            self,
            Point::AllowsCapture { .. }
                | Point::AllowsExtraTurns { .. }
                | Point::AllowsLaterCapture { .. }
        )
    }
}
