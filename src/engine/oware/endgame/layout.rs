//! Numbers the boards that have the same seeds in play, with no gaps. Stores play no part.

use crate::engine::oware::board::{Board, ONES, PITS, row_sum, seeds_in};

/// A larger layer would take too long to build at every start.
pub const MOST_SEEDS: usize = 16;

/// `FEWER[pit][seeds]` is how many ways there are to put fewer than `seeds` in the pits up to `pit`.
static FEWER: [[u32; 64]; 2 * PITS] = {
    let mut table = [[0; 64]; 2 * PITS];
    let mut seeds = 1;
    while seeds <= MOST_SEEDS + 1 {
        let (mut pit, mut exactly) = (0, 1);
        while pit < 2 * PITS {
            table[pit][seeds] = table[pit][seeds - 1] + exactly;
            exactly = table[pit][seeds];
            pit += 1;
        }
        seeds += 1;
    }
    table
};

/// How many boards have just so many seeds.
pub fn layer_size(seeds: usize) -> usize {
    FEWER[2 * PITS - 2][seeds + 1] as usize
}

/// A board's place in its layer. Boards that differ only in the mover's row lie together.
#[inline(always)]
pub fn index(board: Board) -> usize {
    // Each byte of these holds the seeds in all the pits up to its own.
    let mine = board.mine.wrapping_mul(ONES);
    let theirs = (board.theirs + row_sum(board.mine) as u64).wrapping_mul(ONES);
    let running = |pit| seeds_in(if pit < PITS { mine } else { theirs }, pit % PITS);
    (0..2 * PITS - 1).map(|pit| FEWER[pit][running(pit)]).sum::<u32>() as usize
}

/// Every row of so many seeds, in the order of `index`.
pub fn rows(seeds: usize) -> Vec<u64> {
    fn spread(seeds: u64, slot: usize, later: u64, rows: &mut Vec<u64>) {
        if slot == 0 {
            return rows.push(later | seeds);
        }
        for earlier in 0..=seeds {
            spread(earlier, slot - 1, later | (seeds - earlier) << (8 * slot), rows);
        }
    }
    let mut rows = Vec::new();
    spread(seeds as u64, PITS - 1, 0, &mut rows);
    rows
}
