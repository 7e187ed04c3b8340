//! The search's own board: two packed rows without stores, sown by one addition each.

use std::sync::OnceLock;

use crate::rules::{Capture, MAX_PITS, MAX_STONES, Pit, Position, Rules, Side};

/// A one in each of a row's bytes.
pub const ONES: u64 = 0x0101_0101_0101;

/// The rules that matter once a game is under way. Rule sets that differ only in their starting
/// stones are one variant, and share tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub width: u8,
    pub extra_turn: bool,
    pub capture: Capture,
}

impl Variant {
    /// One more than the greatest `id`.
    pub const COUNT: usize = 24;

    pub fn of(rules: Rules) -> Variant {
        Variant { width: rules.pits(), extra_turn: rules.extra_turn(), capture: rules.capture() }
    }

    /// The variant's number in hash keys, table files and the book.
    pub fn id(self) -> u8 {
        let capture = match self.capture {
            Capture::Always => 0,
            Capture::WhenOpposite => 1,
            Capture::OppositeOnly => 2,
            Capture::None => 3,
        };
        (self.width - Rules::PITS.start()) * 8 + u8::from(self.extra_turn) * 4 + capture
    }

    /// Roughly how many stones beyond the tables a proof can cover in a few seconds. Without captures
    /// and extra turns the stones leave the board slowly, and the tree is deep.
    pub fn reach(self) -> i32 {
        match (self.extra_turn, self.capture) {
            (false, Capture::None) => 15,
            (false, _) | (_, Capture::None) => 21,
            (true, _) => 30,
        }
    }

    pub fn sowing_table(self) -> &'static SowingTable {
        static TABLES: [OnceLock<Box<SowingTable>>; Variant::COUNT] =
            [const { OnceLock::new() }; Variant::COUNT];
        TABLES[usize::from(self.id())].get_or_init(|| Box::new(SowingTable::new(self)))
    }
}

/// The stones in play, seen by the side to move. Each row has one byte a pit in sowing order, so
/// slot 0 is the pit farthest from its owner's store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub mine: u64,
    pub theirs: u64,
}

impl Board {
    pub fn of(position: &Position, mover: Side) -> Board {
        let pack = |side| {
            let push = |row: u64, stones: &u8| row << 8 | u64::from(*stones);
            match side {
                Side::South => position.row(side).iter().rev().fold(0, push),
                Side::North => position.row(side).iter().fold(0, push),
            }
        };
        Board { mine: pack(mover), theirs: pack(mover.opponent()) }
    }

    #[inline(always)]
    pub fn stones(self) -> i32 {
        row_sum(self.mine + self.theirs)
    }

    /// The mover's slots that hold stones, nearest the store first.
    #[inline(always)]
    pub fn moves(self) -> impl Iterator<Item = usize> {
        let mut filled = (self.mine + 0x7f * ONES) & (0x80 * ONES);
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    /// A number below 2^54 that no other board of any variant has.
    #[inline(always)]
    pub fn key(self, variant: u8) -> u64 {
        let fits_nibbles = (self.mine | self.theirs) & (0xf0 * ONES) == 0;
        let pits = if fits_nibbles { self.mine | self.theirs << 4 } else { self.crowded_key() };
        pits | u64::from(variant) << 49
    }

    /// The board's rank among all ways to put up to 72 stones in 12 pits, which is below 2^47.
    #[cold]
    fn crowded_key(self) -> u64 {
        let (mine, theirs) = (self.mine.to_le_bytes(), self.theirs.to_le_bytes());
        let (mut rank, mut stones) = (0, 0);
        for (index, pit) in mine[..MAX_PITS].iter().chain(&theirs[..MAX_PITS]).enumerate() {
            stones += usize::from(*pit);
            rank += FEWER[index][stones];
        }
        rank | 1 << 48
    }
}

/// `FEWER[i][n]` counts the ways to put fewer than `n` stones in `i + 1` pits.
pub static FEWER: [[u64; 128]; 2 * MAX_PITS] = {
    let mut ways = [[0; 128]; 2 * MAX_PITS];
    let mut index = 0;
    while index < ways.len() {
        let mut stones = 1;
        while stones < ways[index].len() {
            let exactly = if index == 0 { 1 } else { ways[index - 1][stones] };
            ways[index][stones] = ways[index][stones - 1] + exactly;
            stones += 1;
        }
        index += 1;
    }
    ways
};

#[inline(always)]
pub fn row_sum(row: u64) -> i32 {
    i32::from((row.wrapping_mul(ONES) >> 40) as u8)
}

/// The column of the mover's slot.
pub fn pit_of(slot: usize, position: &Position) -> Pit {
    let last = position.columns().len() - 1;
    Pit::ALL[if position.turn() == Some(Side::North) { last - slot } else { slot }]
}

/// What one sowing leads to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Child {
    /// The board as the next mover sees it; empty once the game is over.
    pub board: Board,
    /// The stones that went to the mover's store.
    pub score: i32,
    /// The stones still in play.
    pub left: i32,
    /// Whether the same side moves again.
    pub again: bool,
}

impl Child {
    /// The gain of the next mover that decides whether this one gains `need`.
    #[inline(always)]
    pub fn need(&self, need: i32) -> i32 {
        if self.again { need - self.score } else { self.left + self.score - need + 1 }
    }

    /// The mover's gain, given the gain of whoever moves next.
    #[inline(always)]
    pub fn gain(&self, next_gain: i32) -> i32 {
        self.score + if self.again { next_gain } else { self.left - next_gain }
    }
}

/// The effect of sowing so many stones from one slot.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Step {
    /// Added to the mover's row, wrapping, which also empties the pit.
    mine: u64,
    theirs: u64,
    /// A one in the landing pit's byte if a capture is possible there, otherwise zero.
    landing: u64,
    opposite_shift: u8,
    score: u8,
    again: bool,
}

/// Every sowing of one variant, worked out beforehand.
pub struct SowingTable {
    pub variant: Variant,
    pub id: u8,
    /// The fewest opposite stones that allow a capture.
    least_opposite: u64,
    /// All ones if a capture takes the landing stone too.
    takes_landing: u64,
    /// Indexed by `stones * 8 + slot`, and padded so that masking replaces a bounds check.
    steps: [Step; 1024],
}

impl SowingTable {
    fn new(variant: Variant) -> SowingTable {
        let mut steps = [Step::default(); 1024];
        for stones in 1..=usize::from(MAX_STONES) {
            for slot in 0..usize::from(variant.width) {
                steps[stones * 8 + slot] = Step::new(variant, slot, stones);
            }
        }
        SowingTable {
            variant,
            id: variant.id(),
            least_opposite: u64::from(variant.capture != Capture::Always),
            takes_landing: if variant.capture == Capture::OppositeOnly { 0 } else { u64::MAX },
            steps,
        }
    }

    /// Sows a slot that is not empty. `stones` is `board.stones()`, which callers have at hand.
    #[inline(always)]
    pub fn sow(&self, board: Board, stones: i32, slot: usize) -> Child {
        let lifted = (board.mine >> (8 * slot)) as usize & 0x7f;
        let step = &self.steps[lifted * 8 + (slot & 7)];
        let mut mine = board.mine.wrapping_add(step.mine);
        let mut theirs = board.theirs + step.theirs;

        // Masks stand in for branches, since captures follow no pattern that a processor can learn.
        let opposite = theirs >> step.opposite_shift & 0xff;
        let alone = (step.landing != 0) & (mine & (step.landing * 0xff) == step.landing);
        let captures = u64::from(alone & (opposite >= self.least_opposite)).wrapping_neg();
        let takes_landing = captures & self.takes_landing;
        theirs -= (opposite & captures) << step.opposite_shift;
        mine -= step.landing & takes_landing;
        let score = i32::from(step.score) + ((opposite & captures) + (takes_landing & 1)) as i32;

        if mine == 0 || theirs == 0 {
            return Child { score: score + row_sum(mine), ..Child::default() };
        }
        let swap = (mine ^ theirs) & u64::from(!step.again).wrapping_neg();
        let board = Board { mine: mine ^ swap, theirs: theirs ^ swap };
        Child { board, score, left: stones - score, again: step.again }
    }
}

impl Step {
    fn new(variant: Variant, slot: usize, stones: usize) -> Step {
        let width = usize::from(variant.width);
        let holes = 2 * width + 1;
        let mut step =
            Step { mine: ((stones as u64) << (8 * slot)).wrapping_neg(), ..Step::default() };
        for hole in (slot + 1..=slot + stones).map(|hole| hole % holes) {
            match hole.checked_sub(width) {
                None => step.mine = step.mine.wrapping_add(1 << (8 * hole)),
                Some(0) => step.score += 1,
                Some(past_store) => step.theirs += 1 << (8 * (past_store - 1)),
            }
        }
        let last = (slot + stones) % holes;
        step.again = variant.extra_turn && last == width;
        if last < width && variant.capture != Capture::None {
            step.landing = 1 << (8 * last);
            step.opposite_shift = 8 * (width - 1 - last) as u8;
        }
        step
    }
}
