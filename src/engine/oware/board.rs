//! The board as the search sees it: from the mover's seat, one word a side.

use crate::rules::{Pit, Position, Side};

pub const PITS: usize = 6;
/// One seed in each pit of a row.
pub const ONES: u64 = 0x0101_0101_0101;
const ROW: u64 = 0xff * ONES;
const STORE_SHIFT: usize = 8 * PITS;
/// More than any pit can hold, and a power of two so that a mask replaces a bounds check.
const COUNTS: usize = 64;

/// A byte for each pit in sowing order, and then one for the store. A pit's place in that order is
/// its slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub mine: u64,
    pub theirs: u64,
}

/// What lifting so many seeds from one slot does.
#[derive(Clone, Copy)]
struct Sowing {
    /// Added to the mover's word; it also empties the pit that was lifted.
    mine: u64,
    theirs: u64,
    /// The lowest bit of the opponent's pit that gets the last seed, or 0 if the mover's own does.
    last: u64,
}

static SOWINGS: [[Sowing; PITS]; COUNTS] = {
    let mut table = [[Sowing { mine: 0, theirs: 0, last: 0 }; PITS]; COUNTS];
    let mut entry = PITS;
    while entry < PITS * COUNTS {
        let (seeds, slot) = (entry / PITS, entry % PITS);
        let mut sowing = table[seeds - 1][slot];
        // A lap is eleven pits, since it skips the one that was lifted.
        let pit = (slot + 1 + (seeds - 1) % 11) % (2 * PITS);
        let seed = 1 << (8 * (pit % PITS));
        sowing.last = if pit < PITS { 0 } else { seed };
        sowing.theirs += sowing.last;
        sowing.mine = sowing.mine.wrapping_add(seed - sowing.last).wrapping_sub(1 << (8 * slot));
        table[seeds][slot] = sowing;
        entry += 1;
    }
    table
};

#[inline(always)]
pub fn seeds_in(row: u64, slot: usize) -> usize {
    (row >> (8 * slot)) as usize % COUNTS
}

#[inline(always)]
pub fn row_sum(row: u64) -> i32 {
    i32::from((row.wrapping_mul(ONES) >> (8 * (PITS - 1))) as u8)
}

/// The column of a side's slot.
pub fn pit_of(slot: usize, side: Side) -> Pit {
    Pit::ALL[if side == Side::South { slot } else { PITS - 1 - slot }]
}

impl Board {
    pub const START: Board = Board { mine: 4 * ONES, theirs: 4 * ONES };

    pub fn of(position: &Position, mover: Side) -> Board {
        let word = |side| {
            let seeds = |slot| u64::from(position.row(side)[pit_of(slot, side).index()]);
            (0..PITS).rev().fold(u64::from(position.store(side)), |word, at| word << 8 | seeds(at))
        };
        Board { mine: word(mover), theirs: word(mover.opponent()) }
    }

    pub fn with_stores(self, mine: u8, theirs: u8) -> Board {
        let word = |word: u64, store: u8| word & ROW | u64::from(store) << STORE_SHIFT;
        Board { mine: word(self.mine, mine), theirs: word(self.theirs, theirs) }
    }

    /// The same seeds from the other seat.
    #[inline(always)]
    pub fn turned(self) -> Board {
        Board { mine: self.theirs, theirs: self.mine }
    }

    /// The seeds in both rows.
    #[inline(always)]
    pub fn seeds(self) -> i32 {
        row_sum(self.mine + self.theirs)
    }

    /// How many more seeds the mover has in store.
    #[inline(always)]
    pub fn lead(self) -> i32 {
        (self.mine >> STORE_SHIFT) as i32 - (self.theirs >> STORE_SHIFT) as i32
    }

    /// The mover's margin if the game ends here.
    pub fn final_margin(self) -> i32 {
        self.lead() + row_sum(self.mine) - row_sum(self.theirs)
    }

    /// Whether the game ends here, whatever led to it.
    #[inline(always)]
    pub fn is_over(self) -> bool {
        // A store holds more than half just when its lead is more than the seeds in play.
        self.lead().abs() > self.seeds() || self.is_stuck()
    }

    #[inline(always)]
    pub fn is_stuck(self) -> bool {
        self.moves().0 == 0
    }

    #[inline(always)]
    pub fn moves(self) -> Moves {
        // Each sum sets a pit's top bit if it holds enough: one seed, or enough to feed an empty row.
        let enough = if self.theirs & ROW == 0 { 0x7f7e_7d7c_7b7a } else { 0x7f * ONES };
        Moves((self.mine + enough) & (0x80 * ONES))
    }

    /// Whether a slot's last seed would make two or three in a pit of the opponent's.
    #[inline(always)]
    pub fn threatens(self, slot: usize) -> bool {
        let sowing = &SOWINGS[seeds_in(self.mine, slot)][slot];
        let last_pit = (self.theirs + sowing.theirs) & (0xfe * sowing.last);
        (last_pit == 2 * sowing.last) & (sowing.last != 0)
    }

    /// The board after a legal move, from the seat of the next mover.
    #[inline(always)]
    pub fn play(self, slot: usize) -> Board {
        let sowing = &SOWINGS[seeds_in(self.mine, slot)][slot];
        let (mine, theirs) = (self.mine.wrapping_add(sowing.mine), self.theirs + sowing.theirs);
        let (mut chain, mut pit) = (0, sowing.last);
        while pit != 0 && theirs & (0xfe * pit) == 2 * pit {
            chain |= theirs & (0xff * pit);
            pit >>= 8;
        }
        // A grand slam takes nothing.
        let taken = if chain == theirs & ROW { 0 } else { chain };
        Board { mine: theirs - taken, theirs: mine + ((row_sum(taken) as u64) << STORE_SHIFT) }
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        let product = u128::from(self.mine ^ 0x9e37_79b9_7f4a_7c15)
            * u128::from(self.theirs ^ 0xbf58_476d_1ce4_e5b9);
        ((product >> 64) as u64 ^ product as u64).wrapping_mul(0x94d0_49bb_1331_11eb)
    }
}

/// The legal slots, in sowing order.
#[derive(Clone, Copy)]
pub struct Moves(u64);

impl Moves {
    /// Whether there is no choice.
    #[inline(always)]
    pub fn is_forced(self) -> bool {
        self.0.is_power_of_two()
    }

    #[inline(always)]
    pub fn has(self, slot: usize) -> bool {
        self.0 >> (8 * slot) & 0x80 != 0
    }
}

impl Iterator for Moves {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let slot = (self.0 != 0).then(|| self.0.trailing_zeros() as usize / 8)?;
        self.0 &= self.0 - 1;
        Some(slot)
    }
}
