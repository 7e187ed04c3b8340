//! A perfect ranking of the boards with one number of stones.
//!
//! Rows with equal sums are ranked so that sowing within a row always lowers its rank. A sowing that
//! leaves the row scores, and leads to a smaller layer. So a layer falls into independent parts, one
//! for each way to split its stones between the rows, and each part is filled in one pass.

use crate::engine::kalah::board::{Board, FEWER, ONES};

pub const VALUE_BITS: usize = 5;

/// The boards whose mover has one number of stones.
#[derive(Clone, Copy, Default)]
pub struct Block {
    first: usize,
    mine_stride: usize,
    theirs_stride: usize,
}

impl Block {
    /// The index of the board whose rows have these ranks.
    #[inline(always)]
    pub fn index(&self, mine: usize, theirs: usize) -> usize {
        self.first + mine * self.mine_stride + theirs * self.theirs_stride
    }
}

/// The boards whose rows hold `more` and `fewer` stones, whoever is to move.
pub struct Part {
    pub more: u8,
    pub fewer: u8,
    /// The index of the first board, which starts a byte.
    pub first: usize,
    pub bytes: usize,
}

pub struct Layout {
    width: u8,
    stones: u8,
    blocks: [Block; 32],
    /// `FEWER`, with zeros for the pits that do not count towards a rank.
    ranks: [[u32; 32]; 5],
}

impl Layout {
    /// The most stones whose gain fits a value.
    pub const MOST_STONES: u8 = (1 << VALUE_BITS) - 1;

    pub fn new(width: u8, stones: u8) -> Layout {
        let mut ranks = [[0; 32]; 5];
        for (ranks, fewer) in ranks.iter_mut().zip(&FEWER).take(usize::from(width) - 1) {
            *ranks = std::array::from_fn(|stones| fewer[stones] as u32);
        }
        let mut layout = Layout { width, stones, blocks: [Block::default(); 32], ranks };
        for Part { more, fewer, first, .. } in layout.parts() {
            let (more_at, fewer_at) = (usize::from(more), usize::from(fewer));
            let rows = layout.row_count(fewer);
            if more == fewer {
                layout.blocks[more_at] = Block { first, mine_stride: rows, theirs_stride: 1 };
            } else {
                // The two turns of a board lie side by side, which keeps the build's reads in order.
                layout.blocks[more_at] = Block { first, mine_stride: 2 * rows, theirs_stride: 2 };
                layout.blocks[fewer_at] =
                    Block { first: first + 1, mine_stride: 2, theirs_stride: 2 * rows };
            }
        }
        layout
    }

    fn row_count(&self, stones: u8) -> usize {
        FEWER[usize::from(self.width) - 2][usize::from(stones) + 1] as usize
    }

    pub(super) fn parts(&self) -> Vec<Part> {
        let mut next = 0;
        let part = |fewer| {
            let more = self.stones - fewer;
            let turns = if more == fewer { 1 } else { 2 };
            let boards = turns * self.row_count(more) * self.row_count(fewer);
            // The padding lets the last value be read as two bytes.
            let padded = (boards + 2).next_multiple_of(8);
            next += padded;
            Part { more, fewer, first: next - padded, bytes: padded / 8 * VALUE_BITS }
        };
        (1..=self.stones / 2).map(part).collect()
    }

    pub fn bytes(&self) -> usize {
        self.parts().iter().map(|part| part.bytes).sum()
    }

    pub(super) fn block(&self, mover_stones: u8) -> Block {
        self.blocks[usize::from(mover_stones)]
    }

    /// Every row with this many stones, by rank.
    pub(super) fn rows(&self, stones: u8) -> Vec<u64> {
        fn fill(rows: &mut Vec<u64>, row: u64, slot: u8, stones: u64) {
            match slot {
                0 => rows.push(row | stones),
                _ => (0..=stones).for_each(|below| {
                    fill(rows, row | (stones - below) << (8 * slot), slot - 1, below);
                }),
            }
        }
        let mut rows = Vec::with_capacity(self.row_count(stones));
        fill(&mut rows, 0, self.width - 1, u64::from(stones));
        rows
    }

    /// A row's rank among those with its sum, and that sum.
    #[inline(always)]
    pub(super) fn rank(&self, row: u64) -> (usize, usize) {
        let sums = row.wrapping_mul(ONES);
        let sum = |slot: usize| (sums >> (8 * slot)) as usize & 31;
        let ranks = &self.ranks;
        let rank = sum(0) as u32 + ranks[1][sum(1)] + ranks[2][sum(2)] + ranks[3][sum(3)];
        ((rank + ranks[4][sum(4)]) as usize, sum(5))
    }

    #[inline(always)]
    pub(super) fn index(&self, board: Board) -> usize {
        let ((mine, sum), (theirs, _)) = (self.rank(board.mine), self.rank(board.theirs));
        self.blocks[sum].index(mine, theirs)
    }
}
