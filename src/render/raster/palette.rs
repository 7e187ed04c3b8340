//! Up to 256 colours. Pictures are drawn straight into palette indices, so none is ever reduced.

use std::iter;
use std::sync::atomic::{AtomicU8, Ordering};

use super::colour::{BLACK, Rgb, mix};

/// The index that no pixel has. It marks what a frame of an animation leaves alone.
pub const TRANSPARENT: u8 = 0;

pub struct Palette {
    colours: Vec<Rgb>,
    /// The closest index to each colour of six bits a channel, found when first asked for.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    /// Numbers the colours from 1.
    pub fn new(colours: Vec<Rgb>) -> Palette {
        assert!(colours.len() <= u8::MAX.into(), "an index is one byte");
        Palette {
            colours: iter::once(BLACK).chain(colours).collect(),
            nearest: (0..1 << 18).map(|_| AtomicU8::new(TRANSPARENT)).collect(),
        }
    }

    pub fn colour(&self, index: u8) -> Rgb {
        self.colours[usize::from(index)]
    }

    /// Red, green and blue of every index, as PNG and GIF store them.
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    #[inline]
    pub fn nearest(&self, colour: Rgb) -> u8 {
        let key = colour.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        // Threads that race here find the same answer, so no ordering is needed.
        match self.nearest[key].load(Ordering::Relaxed) {
            TRANSPARENT => {
                let index = self.search(colour.map(|channel| channel & !3 | channel >> 6));
                self.nearest[key].store(index, Ordering::Relaxed);
                index
            }
            index => index,
        }
    }

    /// The index of `colour` laid over the pixel `under`.
    #[inline]
    pub fn blend(&self, under: u8, colour: Rgb, alpha: u8) -> u8 {
        self.nearest(mix(self.colour(under), colour, alpha))
    }

    #[cold]
    fn search(&self, wanted: Rgb) -> u8 {
        let distance = |&index: &u8| {
            let colour = self.colour(index);
            let gap = |channel: usize| u32::from(colour[channel].abs_diff(wanted[channel])).pow(2);
            3 * gap(0) + 4 * gap(1) + 2 * gap(2)
        };
        (1..=u8::MAX).take(self.colours.len() - 1).min_by_key(distance).unwrap_or(1)
    }
}
