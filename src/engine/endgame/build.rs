//! Fills one layer of the endgame tables from the smaller ones.

use std::io;
use std::sync::{Arc, Mutex};

use super::layout::{Layout, Part, VALUE_BITS};
use super::{Cell, Endgame, Layer};
use crate::engine::board::Board;
use crate::engine::lock;

/// Told how many more bytes are done; answers whether to go on.
pub(in crate::engine) type Progress<'a> = &'a (dyn Fn(usize) -> bool + Sync);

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
        let next = || lock(&parts).pop();
        let work = || {
            std::iter::from_fn(next)
                .all(|(part, values)| self.fill(&layer.layout, &part, values, progress))
        };
        let finished = std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
            work() & helpers.into_iter().all(|helper| helper.join().is_ok_and(|done| done))
        });
        drop(parts);
        if !finished {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.layers.push(Arc::new(layer));
        Ok(())
    }

    fn fill(&self, layout: &Layout, part: &Part, values: &mut [u8], progress: Progress) -> bool {
        let sower = self.variant.sower();
        let stones = i32::from(part.more + part.fewer);
        let (majors, minors) = (layout.rows(part.more), layout.rows(part.fewer));
        let mut settle = |board: Board| {
            let mut best = 0;
            for slot in board.moves() {
                let child = sower.sow(board, stones, slot);
                let cell = match child.left {
                    0 => Cell::ZERO,
                    left if left == stones => {
                        Cell::at(values, layout.index(child.board) - part.first)
                    }
                    left => self.cell(child.board, left),
                };
                best = best.max(child.gain(cell.gain()));
            }
            let bit = (layout.index(board) - part.first) * VALUE_BITS;
            let [low, high] = ((best as u16) << (bit % 8)).to_le_bytes();
            values[bit / 8] |= low;
            values[bit / 8 + 1] |= high;
        };
        let mut reported = 0;
        for (rank, &major) in majors.iter().enumerate() {
            let minors = if part.more == part.fewer { &minors[..=rank] } else { &minors[..] };
            for &minor in minors {
                settle(Board { mine: major, theirs: minor });
                settle(Board { mine: minor, theirs: major });
            }
            let done = part.bytes * (rank + 1) / majors.len();
            if !progress(done - std::mem::replace(&mut reported, done)) {
                return false;
            }
        }
        true
    }
}
