//! The layers that have been built, one for each number of seeds in play and a byte a board.
//!
//! A value is the mover's margin in those seeds if play goes on to the last capture, and endless
//! play shares them evenly. The rules end a repetition otherwise, so a value is never a proof.

use std::io;
use std::sync::OnceLock;

use memmap2::MmapMut;

use super::build::{fill, value_of};
use super::layout::{MOST_SEEDS, index, layer_size};
use crate::engine::memory;
use crate::engine::oware::board::Board;

#[derive(Default)]
pub struct Endgame {
    layers: [OnceLock<MmapMut>; MOST_SEEDS + 1],
}

impl Endgame {
    /// The most seeds whose layers all fit in `bytes`.
    pub fn seeds_within(bytes: usize) -> usize {
        let fits = |&most: &usize| (0..=most).map(layer_size).sum::<usize>() <= bytes;
        (0..=MOST_SEEDS).rfind(fits).unwrap_or(0)
    }

    #[inline(always)]
    pub fn value(&self, board: Board) -> Option<i32> {
        let layer = self.layers.get(board.seeds() as usize)?.get()?;
        Some(value_of(layer[index(board)]))
    }

    /// Builds the layers up to `most_seeds`, for as long as `go_on` agrees. Searches can use each as
    /// soon as it is whole.
    pub fn build(&self, most_seeds: usize, go_on: &dyn Fn() -> bool) -> io::Result<()> {
        let layers = self.layers.iter().enumerate().take(most_seeds + 1);
        for (seeds, place) in layers.filter(|(_, place)| place.get().is_none()) {
            let mut layer = memory::zeroed(layer_size(seeds))?;
            let smaller = |board| self.value(board).expect("the smaller layers were built first");
            if fill(&mut layer, seeds, smaller, go_on).is_none() {
                break;
            }
            place.get_or_init(|| layer);
        }
        Ok(())
    }
}
