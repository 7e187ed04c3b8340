use std::fmt;

use super::limits::MAX_PITS;
use super::side::Side;

/// A column of the board, A to F from the left. Both rows use the same letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// Every column, A first.
    pub const ALL: [Pit; MAX_PITS] = [Pit(0), Pit(1), Pit(2), Pit(3), Pit(4), Pit(5)];

    /// The column with this number, where A is 0.
    pub fn new(index: usize) -> Option<Pit> {
        Pit::ALL.get(index).copied()
    }

    /// The column with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Pit> {
        Pit::ALL.into_iter().find(|pit| pit.letter().eq_ignore_ascii_case(&letter))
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

impl Hole {
    /// The next hole counter-clockwise, skipping the store of the mover's opponent.
    pub(super) fn next(self, mover: Side, width: u8) -> Hole {
        let next = match self {
            Hole::Pit(Side::South, Pit(column)) if column + 1 < width => {
                Hole::Pit(Side::South, Pit(column + 1))
            }
            Hole::Pit(Side::North, Pit(column)) if column > 0 => {
                Hole::Pit(Side::North, Pit(column - 1))
            }
            Hole::Pit(side, _) => Hole::Store(side),
            Hole::Store(Side::South) => Hole::Pit(Side::North, Pit(width - 1)),
            Hole::Store(Side::North) => Hole::Pit(Side::South, Pit(0)),
        };
        if next == Hole::Store(mover.opponent()) { next.next(mover, width) } else { next }
    }
}
