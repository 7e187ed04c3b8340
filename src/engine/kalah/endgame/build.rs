//! Fills one layer of the endgame tables from the smaller ones.

use std::io;
use std::sync::{Arc, Mutex};

use super::layout::{Layout, Part, VALUE_BITS};
use super::tables::{Cell, Endgame, Layer};
use crate::engine::kalah::board::{Board, ONES, SowingTable, row_sum};
use crate::locks::locked;
use crate::rules::MAX_PITS;

/// Told how many more bytes are done; answers whether to go on.
pub type Progress<'a> = &'a (dyn Fn(usize) -> bool + Sync);

impl Endgame {
    /// Computes the next layer. Fails if memory is refused or `progress` says to stop.
    pub fn build_next(&mut self, threads: usize, progress: Progress) -> io::Result<()> {
        let mut layer = Layer::zeroed(self.variant, self.stones() + 1)?;
        let mut rest = &mut layer.values[..];
        let mut parts = Vec::new();
        for part in layer.layout.parts() {
            let (values, after) = rest.split_at_mut(part.bytes);
            parts.push((part, values));
            rest = after;
        }
        // The largest go first, so that the threads finish together.
        parts.sort_by_key(|(part, _)| part.bytes);
        let parts = Mutex::new(parts);
        let (sowings, layout) = (self.variant.sowing_table(), &layer.layout);
        let next = || locked(&parts).pop();
        let work = || {
            std::iter::from_fn(next).all(|(part, values)| {
                Filler { smaller: self, sowings, layout, part: &part }.fill(values, progress)
            })
        };
        let finished = std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work);
            let helpers: Vec<_> = (1..threads).flat_map(spawn).collect();
            work() & helpers.into_iter().all(|helper| helper.join().is_ok_and(|done| done))
        });
        drop(parts);
        if !finished {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.layers.push(Arc::new(layer));
        Ok(())
    }
}

/// Fills one part of a layer.
struct Filler<'a> {
    smaller: &'a Endgame,
    sowings: &'static SowingTable,
    layout: &'a Layout,
    part: &'a Part,
}

/// A row with all that can be worked out before the row opposite is known.
struct Row<'a> {
    pits: u64,
    /// Its sowings that cannot capture or end the game.
    quiet: Vec<QuietSowing<'a>>,
    /// The slots of its other sowings.
    tactical: Vec<usize>,
    /// Its rank after each number of the opponent's stones has been sown into it.
    ranks: [u32; 32],
}

/// A sowing whose result lies at `first + stride * rank`, where the rank is the opposite row's.
struct QuietSowing<'a> {
    /// A smaller layer, or else the part that is being filled.
    values: Option<&'a [u8]>,
    first: usize,
    stride: usize,
    /// How many stones fall into the opposite row.
    crossing: usize,
    /// The gain is `base + sign * value`.
    base: i32,
    sign: i32,
}

impl<'a> Filler<'a> {
    fn fill(&self, values: &mut [u8], progress: Progress) -> bool {
        let Part { more, fewer, bytes, .. } = *self.part;
        let majors = self.layout.rows(more);
        let minors = self.layout.rows(fewer).into_iter().map(|pits| self.row(pits, more));
        let minors: Vec<Row> = minors.collect();
        let (major_turn, minor_turn) = (self.layout.block(more), self.layout.block(fewer));
        for (rank, &pits) in majors.iter().enumerate() {
            let major = self.row(pits, fewer);
            let count = if more == fewer { rank + 1 } else { minors.len() };
            for (minor_rank, minor) in minors[..count].iter().enumerate() {
                self.solve(values, major_turn.index(rank, minor_rank), &major, minor);
                self.solve(values, minor_turn.index(minor_rank, rank), minor, &major);
            }
            if !progress(bytes * (rank + 1) / majors.len() - bytes * rank / majors.len()) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn solve(&self, values: &mut [u8], index: usize, mover: &Row, opponent: &Row) {
        let mut best = 0;
        for sowing in &mover.quiet {
            let index =
                sowing.first + sowing.stride * opponent.ranks[sowing.crossing & 31] as usize;
            let value = Cell::at(sowing.values.unwrap_or(values), index).gain();
            best = best.max(sowing.base + sowing.sign * value);
        }
        let stones = i32::from(self.part.more + self.part.fewer);
        for &slot in &mover.tactical {
            let child =
                self.sowings.sow(Board { mine: mover.pits, theirs: opponent.pits }, stones, slot);
            let next_gain = if child.left == 0 {
                0
            } else {
                let (smaller, index) = self.locate(child.board, child.left);
                Cell::at(smaller.unwrap_or(values), index).gain()
            };
            best = best.max(child.gain(next_gain));
        }
        let bit = (index - self.part.first) * VALUE_BITS;
        let [low, high] = ((best as u16) << (bit % 8)).to_le_bytes();
        values[bit / 8] |= low;
        values[bit / 8 + 1] |= high;
    }

    /// The smaller layer and the index of a board, or else its index in this part.
    #[inline(always)]
    fn locate(&self, board: Board, stones: i32) -> (Option<&'a [u8]>, usize) {
        match self.smaller.layer(stones) {
            Some(layer) => (Some(&layer.values), layer.layout.index(board)),
            None => (None, self.layout.index(board) - self.part.first),
        }
    }

    /// Prepares a row that faces `opposite` stones.
    fn row(&self, pits: u64, opposite: u8) -> Row<'a> {
        let width = usize::from(self.sowings.variant.width);
        let mut row = Row { pits, quiet: Vec::new(), tactical: Vec::new(), ranks: [0; 32] };
        let mut grown = pits;
        for (crossing, rank) in row.ranks.iter_mut().enumerate().take(usize::from(opposite)) {
            *rank = self.layout.rank(grown).0 as u32;
            grown += 1 << (8 * (crossing % width));
        }
        for slot in (Board { mine: pits, theirs: 0 }).moves() {
            match self.quiet(pits, slot, opposite) {
                Some(sowing) => row.quiet.push(sowing),
                None => row.tactical.push(slot),
            }
        }
        row
    }

    fn quiet(&self, pits: u64, slot: usize, opposite: u8) -> Option<QuietSowing<'a>> {
        // Against a row with no empty pit, a possible capture or end shows as an empty pit.
        let width = usize::from(self.sowings.variant.width);
        let probe = Board { mine: pits, theirs: ONES >> (8 * (MAX_PITS - width)) };
        let child = self.sowings.sow(probe, probe.stones(), slot);
        let turned = |Board { mine, theirs }| match child.again {
            true => Board { mine, theirs },
            false => Board { mine: theirs, theirs: mine },
        };
        let Board { mine, theirs } = turned(child.board);
        if (Board { mine: theirs, theirs: mine }).moves().count() < width {
            return None;
        }
        let crossing = row_sum(theirs) as usize - width;
        let left = row_sum(mine) + i32::from(opposite) + crossing as i32;
        // The rows of rank 0 and 1 have all their stones, or all but one, in the last pit.
        let lowest = (u64::from(opposite) + crossing as u64) << (8 * (width - 1));
        let second = lowest - (0xff << (8 * (width - 2)));
        let (values, first) = self.locate(turned(Board { mine, theirs: lowest }), left);
        let stride = self.locate(turned(Board { mine, theirs: second }), left).1 - first;
        let (base, sign) = if child.again { (child.score, 1) } else { (child.score + left, -1) };
        Some(QuietSowing { values, first, stride, crossing, base, sign })
    }
}
