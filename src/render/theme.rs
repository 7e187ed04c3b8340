//! The colours of each look.

use std::sync::LazyLock;

use super::palette::{Palette, Rgb};

/// A look for the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Carved wood and glass stones.
    #[default]
    Wood,
    /// White lines and bright, flat stones on black.
    HighContrast,
}

/// How many colours of stone there are.
pub(super) const GLASSES: usize = 5;

/// A theme's colours, by their use.
pub(super) struct Colours {
    /// What the board stands on.
    pub cloth: Rgb,
    /// What the boat floats on.
    pub water: Rgb,
    /// The board's material, from deepest shadow to brightest light.
    pub timber: [Rgb; 5],
    pub text: Rgb,
    /// Text of second rank, on the cloth.
    pub quiet: Rgb,
    /// Column letters and the arrows of direction, on the board.
    pub inlay: Rgb,
    /// Text on a bright plate.
    pub ink: Rgb,
    /// The last move, and the player to move.
    pub trail: Rgb,
    pub capture: Rgb,
    pub hint: Rgb,
    /// Each stone's depth, body and glow.
    pub glass: [[Rgb; 3]; GLASSES],
}

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

const WOOD: Colours = Colours {
    cloth: rgb(0x12302e),
    water: rgb(0x0f3350),
    timber: [rgb(0x140803), rgb(0x4e2610), rgb(0x905428), rgb(0xcd9558), rgb(0xfff2d8)],
    text: rgb(0xfff2d8),
    quiet: rgb(0xb4c8be),
    inlay: rgb(0xe9c793),
    ink: rgb(0x2c1508),
    trail: rgb(0xffd25e),
    capture: rgb(0xff8672),
    hint: rgb(0x7df0d0),
    glass: [
        [rgb(0x5c0616), rgb(0xd81e3c), rgb(0xff9a96)],
        [rgb(0x0a2270), rgb(0x2472e8), rgb(0x9adcff)],
        [rgb(0x7a3c00), rgb(0xf2a516), rgb(0xfff09a)],
        [rgb(0x03452c), rgb(0x14ac68), rgb(0xa6f8be)],
        [rgb(0x56687c), rgb(0xbed2e0), rgb(0xffffff)],
    ],
};

const HIGH_CONTRAST: Colours = Colours {
    cloth: rgb(0x000000),
    water: rgb(0x000000),
    timber: [rgb(0x000000), rgb(0x404040), rgb(0x808080), rgb(0xc0c0c0), rgb(0xffffff)],
    text: rgb(0xffffff),
    quiet: rgb(0xffffff),
    inlay: rgb(0xffffff),
    ink: rgb(0x000000),
    trail: rgb(0xffe600),
    capture: rgb(0xff8ad8),
    hint: rgb(0x3cf0ff),
    glass: [
        [rgb(0x000000), rgb(0xffa98c), rgb(0xffffff)],
        [rgb(0x000000), rgb(0x8ccfff), rgb(0xffffff)],
        [rgb(0x000000), rgb(0xfff0a0), rgb(0xffffff)],
        [rgb(0x000000), rgb(0x96f0b4), rgb(0xffffff)],
        [rgb(0x000000), rgb(0xffffff), rgb(0xffffff)],
    ],
};

impl Theme {
    pub(super) fn colours(self) -> &'static Colours {
        match self {
            Theme::Wood => &WOOD,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub(super) fn palette(self) -> &'static Palette {
        static PALETTES: [LazyLock<Palette>; 2] =
            [LazyLock::new(|| Palette::new(&WOOD)), LazyLock::new(|| Palette::new(&HIGH_CONTRAST))];
        &PALETTES[self as usize]
    }
}
