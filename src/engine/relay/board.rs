//! The board as the search sees it: from the mover's seat, in sowing order, with no stores. Seen so,
//! Congkak differs from Avalanche only in its capture and its ending.

use crate::rules::{Pit, Position, Ring, Rules, Side};

pub const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;

/// A row is one word, a byte a pit. A pit's number in its row is its slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub theirs: u64,
}

impl Board {
    pub fn of(rules: Rules, position: &Position, mover: Side) -> Board {
        let row = |side| {
            let slots = pits(rules, side).enumerate();
            slots.map(|(slot, pit)| u64::from(position.row(side)[pit.index()]) << (8 * slot)).sum()
        };
        Board { own: row(mover), theirs: row(mover.opponent()) }
    }

    #[inline(always)]
    pub fn stones(self) -> u8 {
        sum(self.own + self.theirs)
    }

    #[inline(always)]
    pub fn own_stones(self) -> u8 {
        sum(self.own)
    }

    /// Whether the opponent has no stones, and so passes.
    #[inline(always)]
    pub fn is_solo(self) -> bool {
        self.theirs == 0
    }

    /// The slots that hold stones, the nearest to the store first.
    #[inline(always)]
    pub fn moves(self) -> impl Iterator<Item = u8> {
        let mut filled = self.filled();
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as u8 / 8)
        })
    }

    #[inline(always)]
    pub fn move_count(self) -> u8 {
        sum(self.filled() >> 7)
    }

    /// The top bit of each byte of the mover's row that holds stones.
    #[inline(always)]
    fn filled(self) -> u64 {
        (self.own + 0x7f * EVERY_BYTE) & (0x80 * EVERY_BYTE)
    }
}

/// The mover's pits, by slot.
pub fn pits(rules: Rules, mover: Side) -> impl Iterator<Item = Pit> {
    Ring::of(rules).pits(mover)
}

#[inline(always)]
pub fn sum(row: u64) -> u8 {
    (row.wrapping_mul(EVERY_BYTE) >> 56) as u8
}

/// Where one or more moves of the same player lead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Child {
    /// From the seat of whoever moves next.
    pub board: Board,
    /// The stones that the moves brought to the mover's store.
    pub score: u8,
    /// The stones still in play, which are none once the game is over.
    pub left: u8,
    /// The same player moves next, by an extra move or by the opponent's pass.
    pub again: bool,
    /// The first of the moves.
    pub slot: u8,
}

impl Child {
    /// The mover's gain, given that of whoever moves next.
    #[inline(always)]
    pub fn gain(&self, next: u8) -> u8 {
        if self.again { self.score + next } else { self.score + self.left - next }
    }

    /// What whoever moves next must gain to decide whether the mover gains `need`.
    #[inline(always)]
    pub fn need(&self, need: u8) -> u8 {
        if self.again { need - self.score } else { self.score + self.left + 1 - need }
    }
}
