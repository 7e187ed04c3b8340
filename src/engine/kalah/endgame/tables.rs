//! The tables in memory, and looking a board up in them.

use std::io;
use std::sync::Arc;

use memmap2::MmapMut;

use super::layout::{Layout, VALUE_BITS};
use crate::engine::kalah::board::{Board, Variant};
use crate::engine::memory;

/// The values of all boards with one number of stones, five bits each.
pub struct Layer {
    pub(super) layout: Layout,
    pub(super) values: MmapMut,
}

impl Layer {
    pub(super) fn zeroed(variant: Variant, stones: u8) -> io::Result<Layer> {
        let layout = Layout::new(variant.width, stones);
        Ok(Layer { values: memory::zeroed(layout.bytes())?, layout })
    }
}

/// Where one board's value lies. Finding and reading are separate so that the fetch can overlap
/// other work.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    bytes: &'a [u8; 2],
    shift: u32,
}

impl<'a> Cell<'a> {
    /// A stand-in until the real cell is known.
    pub const ZERO: Cell<'static> = Cell { bytes: &[0; 2], shift: 0 };

    #[inline(always)]
    pub(super) fn at(values: &'a [u8], index: usize) -> Cell<'a> {
        let bit = index * VALUE_BITS;
        let bytes = values[bit / 8..].first_chunk().expect("a spare byte follows the values");
        Cell { bytes, shift: bit as u32 % 8 }
    }

    #[inline(always)]
    pub fn prefetch(self) {
        memory::prefetch(self.bytes);
    }

    #[inline(always)]
    pub fn gain(self) -> i32 {
        i32::from(u16::from_le_bytes(*self.bytes) >> self.shift) & 31
    }
}

/// One variant's layers from two stones upward. A clone shares them.
#[derive(Clone)]
pub struct Endgame {
    pub(super) variant: Variant,
    pub(super) layers: Vec<Arc<Layer>>,
}

impl Endgame {
    /// A game needs a stone in each row to go on.
    pub(super) const FEWEST_STONES: u8 = 2;

    pub fn empty(variant: Variant) -> Endgame {
        Endgame { variant, layers: Vec::new() }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The most stones in play that the tables cover.
    pub fn stones(&self) -> u8 {
        self.layers.len() as u8 + Endgame::FEWEST_STONES - 1
    }

    #[inline(always)]
    pub(super) fn layer(&self, stones: i32) -> Option<&Layer> {
        self.layers.get(stones as usize - usize::from(Endgame::FEWEST_STONES)).map(Arc::as_ref)
    }

    /// The cell of an unfinished board with at most `self.stones()` stones.
    #[inline(always)]
    pub fn cell(&self, board: Board, stones: i32) -> Cell<'_> {
        let layer = self.layer(stones).expect("the tables cover the board");
        Cell::at(&layer.values, layer.layout.index(board))
    }

    /// Forgets the layers with more than `stones`.
    pub fn truncate(&mut self, stones: u8) {
        self.layers.truncate(usize::from((stones + 1).saturating_sub(Endgame::FEWEST_STONES)));
    }
}
