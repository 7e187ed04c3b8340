use std::fmt;

use super::limits::{MAX_PITS, MOST_COLUMNS};
use super::side::Side;

/// A column of the board, from A at the left. Both rows use the same letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// Every column of Kalah, A first. [`Position::columns`](super::Position::columns) gives those of
    /// any game.
    pub const ALL: [Pit; MAX_PITS] = [Pit(0), Pit(1), Pit(2), Pit(3), Pit(4), Pit(5)];

    /// Every column of the widest board.
    pub(crate) const COLUMNS: [Pit; MOST_COLUMNS] =
        [Pit(0), Pit(1), Pit(2), Pit(3), Pit(4), Pit(5), Pit(6)];

    /// The column of Kalah with this number, where A is 0.
    pub fn new(index: usize) -> Option<Pit> {
        Pit::ALL.get(index).copied()
    }

    /// The column of Kalah with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Pit> {
        Pit::of_any_board(letter).filter(|pit| pit.index() < MAX_PITS)
    }

    pub(crate) fn of_any_board(letter: char) -> Option<Pit> {
        Pit::COLUMNS.into_iter().find(|pit| pit.letter().eq_ignore_ascii_case(&letter))
    }

    /// The column's number, where A is 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column's capital letter.
    pub const fn letter(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// Anywhere that a stone can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    /// A pit in one side's row.
    Pit(Side, Pit),
    /// One side's store.
    Store(Side),
}
