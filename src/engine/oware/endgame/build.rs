//! Fills one layer, given the smaller ones.
//!
//! Moves that capture nothing stay in the layer and can go round in circles. So every value starts
//! at 0, the worth of endless play, and a board is judged again whenever a successor's value has
//! changed. Values only ever move away from 0, so this ends, and the order makes no difference.

use super::layout::{index, rows};
use crate::engine::oware::board::{Board, PITS, row_sum, seeds_in};

/// The lowest bit of an entry, set while its value agrees with its successors'.
const SETTLED: u8 = 1;

#[inline(always)]
pub fn value_of(entry: u8) -> i32 {
    i32::from(entry.cast_signed() >> 1)
}

/// Fills a zeroed `layer`, unless `go_on` says no. `smaller` values the boards after a capture.
pub fn fill(
    layer: &mut [u8],
    seeds: usize,
    smaller: impl Fn(Board) -> i32,
    go_on: &dyn Fn() -> bool,
) -> Option<()> {
    let rows: Vec<Vec<u64>> = (0..=seeds).map(rows).collect();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &theirs in rows.iter().flatten() {
            go_on().then_some(())?;
            let own_rows = &rows[seeds - row_sum(theirs) as usize];
            let first = index(Board { mine: own_rows[0], theirs });
            if layer[first..][..own_rows.len()].iter().fold(SETTLED, |all, it| all & it) != 0 {
                continue;
            }
            for (at, &mine) in (first..).zip(own_rows) {
                if layer[at] & SETTLED == 0 {
                    changed |= settle(layer, at, Board { mine, theirs }, &smaller);
                }
            }
        }
    }
    Some(())
}

/// Judges one board, and returns whether its value changed.
#[inline(always)]
fn settle(layer: &mut [u8], at: usize, board: Board, smaller: impl Fn(Board) -> i32) -> bool {
    let values = board.moves().map(|slot| match board.play(slot) {
        next if next.lead() == 0 => -value_of(layer[index(next)]),
        next => -next.lead() - smaller(next),
    });
    let value = values.max().unwrap_or_else(|| board.final_margin());
    let changed = value != value_of(layer[at]);
    layer[at] = (value << 1) as u8 | SETTLED;
    if changed {
        for_each_predecessor(board, |earlier| layer[index(earlier)] &= !SETTLED);
    }
    changed
}

/// Takes back each sowing that could have made `board`. A few would in fact have captured or been
/// illegal, which only has a board judged once too often.
#[inline(always)]
fn for_each_predecessor(board: Board, mut visit: impl FnMut(Board)) {
    for slot in (0..PITS).filter(|&slot| seeds_in(board.theirs, slot) == 0) {
        let mut earlier = board.turned();
        for step in (1..2 * PITS).cycle() {
            let pit = (slot + step) % (2 * PITS);
            let row = if pit < PITS { &mut earlier.mine } else { &mut earlier.theirs };
            if seeds_in(*row, pit % PITS) == 0 {
                break;
            }
            *row -= 1 << (8 * (pit % PITS));
            earlier.mine += 1 << (8 * slot);
            visit(earlier);
        }
    }
}
