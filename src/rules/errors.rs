//! Why a position or a move was refused.

use super::limits::MAX_STONES;
use super::pit::Pit;
use super::side::Side;

/// Why no game could hold this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The rows are unequal, too short or too long.
    #[error("the rows have {south} and {north} pits: give both the same number, from 4 to 6")]
    Width {
        /// Pits in South's row.
        south: usize,
        /// Pits in North's row.
        north: usize,
    },
    /// The board is not the one that the rules use.
    #[error(
        "the position has {found} pits a side but the rules have {wanted}: choose other rules, or set pits to {found}"
    )]
    WrongBoard {
        /// Pits a side in the position.
        found: u8,
        /// Pits a side in the rules.
        wanted: u8,
    },
    /// There are more stones than any game of Kalah has.
    #[error("the position has {0} stones: use {MAX_STONES} at most")]
    TooManyStones(u32),
    /// A side is to move although a row is empty.
    #[error(
        "a row is empty, so the game has ended: move the other row's stones to its store and write 'over' as the turn"
    )]
    EmptyRow,
    /// The game is over although stones lie in a row.
    #[error(
        "a finished game has no stones in its pits: move them to the stores, or write 'south' or 'north' as the turn"
    )]
    Unswept,
    /// The rows are not as long as a game other than Kalah has them.
    #[error(
        "the rows have {south} and {north} pits but the rules have {wanted}: give both rows {wanted}"
    )]
    Rows {
        /// Pits in South's row.
        south: usize,
        /// Pits in North's row.
        north: usize,
        /// Pits a side in the rules.
        wanted: u8,
    },
    /// There are more stones than Oware or Congkak has.
    #[error("the position has {found} stones: use {most} at most")]
    Overfull {
        /// Stones in the position.
        found: u32,
        /// Stones in the largest game under these rules.
        most: u8,
    },
    /// In Oware, a side is to move although a store holds more than half of the seeds.
    #[error(
        "a store holds more than half of the seeds, so the game has ended: move each row's seeds to its store and write 'over' as the turn"
    )]
    Majority,
    /// The side to move has no legal move, so it has passed or the game has ended.
    #[error(
        "{0} has no legal move: give the turn to the other side, or move each row's seeds to its store and write 'over'"
    )]
    NoMove(Side),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody is to move.
    #[error("the game is already over: leave out this move and the ones after it")]
    GameOver,
    /// The board is too short for this column.
    #[error("this board has no pit {0}: choose an earlier letter")]
    NoSuchPit(Pit),
    /// The pit holds no stones.
    #[error("{0}'s pit {1} is empty: choose a pit with stones in it")]
    EmptyPit(Side, Pit),
    /// In Oware, the opponent's row is empty and this pit does not reach it.
    #[error("{0}'s pit {1} does not reach the opponent's empty row: choose a pit that does")]
    MustFeed(Side, Pit),
    /// A call that gives Kalah's view of a move was made in another game.
    #[error("only a move of Kalah is one sowing: play this game with Game::make_move")]
    NotKalah,
}
