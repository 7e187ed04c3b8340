//! A theme's 256 colours. Pictures are drawn straight into palette indices, so none is ever reduced.

use std::sync::atomic::{AtomicU8, Ordering};

use super::theme::Colours;

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];
/// The index that no pixel has. It marks what a frame of a replay leaves alone.
pub const UNUSED: u8 = 0;
const TIMBER_SHADES: u8 = 38;

pub struct Palette {
    colours: [Rgb; 256],
    /// The closest index to each colour of six bits a channel, found when first asked for.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    /// Ramps between all the colours that meet in a picture, so that edges come out smooth.
    pub fn new(theme: &Colours) -> Palette {
        let mut colours = [BLACK; 256];
        let mut free = colours.iter_mut().skip(1);
        let mut add = |stops: &[Rgb], shades: u8| {
            for (shade, slot) in (0..shades).zip(&mut free) {
                *slot = gradient(stops, f32::from(shade) / f32::from(shades - 1));
            }
        };
        add(&theme.timber, TIMBER_SHADES);
        for glass in theme.glass {
            add(&glass, 10);
            add(&[mix(glass[2], WHITE, 128), WHITE], 2);
        }
        for ground in [theme.cloth, theme.water] {
            add(&[mix(ground, BLACK, 102), ground], 4);
            add(&[mix(ground, theme.quiet, 16), mix(ground, theme.quiet, 48)], 3);
            add(&[mix(ground, theme.quiet, 80), theme.quiet], 6);
        }
        for accent in [theme.trail, theme.capture, theme.hint] {
            add(&[mix(theme.ink, accent, 50), accent], 8);
            add(&[mix(theme.cloth, accent, 60), mix(theme.cloth, accent, 200)], 4);
            add(&[mix(theme.timber[2], accent, 85), mix(theme.timber[2], accent, 170)], 2);
        }
        let nearest = (0..1 << 18).map(|_| AtomicU8::new(UNUSED)).collect();
        Palette { colours, nearest }
    }

    pub fn colour(&self, index: u8) -> Rgb {
        self.colours[usize::from(index)]
    }

    /// Red, green and blue of every index, as PNG and GIF store them.
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// The index of the board's material under this much light, from 0 to 1.
    pub fn timber(light: f32) -> u8 {
        1 + (light.clamp(0.0, 1.0) * f32::from(TIMBER_SHADES - 1) + 0.5) as u8
    }

    #[inline]
    pub fn nearest(&self, colour: Rgb) -> u8 {
        let key = colour.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        // Threads that race here find the same answer, so no ordering is needed.
        match self.nearest[key].load(Ordering::Relaxed) {
            UNUSED => {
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
        (1..=u8::MAX).min_by_key(distance).unwrap_or(1)
    }
}

/// The colour `amount` 255ths of the way from one to the other.
#[inline]
pub fn mix(from: Rgb, to: Rgb, amount: u8) -> Rgb {
    let amount = u32::from(amount);
    let channel =
        |i: usize| ((u32::from(from[i]) * (255 - amount) + u32::from(to[i]) * amount) / 255) as u8;
    [channel(0), channel(1), channel(2)]
}

/// The colour at `along`, from 0 to 1, on a line through two or more evenly spaced stops.
pub fn gradient(stops: &[Rgb], along: f32) -> Rgb {
    let scaled = along.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let stop = (scaled as usize).min(stops.len() - 2);
    mix(stops[stop], stops[stop + 1], opacity(scaled - stop as f32))
}

/// A share from 0 to 1 in 255ths.
pub fn opacity(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}
