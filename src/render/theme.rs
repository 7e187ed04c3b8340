//! The colours of each look.

use std::sync::OnceLock;

use super::raster::{BLACK, Palette, Rgb, WHITE, gradient, mix};

/// A look for the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Carved wood, with glass stones, seeds or shells.
    #[default]
    Wood,
    /// White lines and bright, flat stones on black.
    HighContrast,
}

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Piece {
    Glass,
    Seed,
    Cowrie,
}

/// How many colours of stone there are.
pub(super) const STONE_COLOURS: usize = 5;
/// The palette begins with these, from dark to light.
const WOOD_SHADES: u8 = 38;
/// The light from one of them to the next.
pub(super) const WOOD_SHADE: f32 = 1.0 / (WOOD_SHADES - 1) as f32;

/// A theme's colours, by their use.
pub(super) struct Colours {
    /// What the board stands on.
    pub table: Rgb,
    /// What the boat floats on.
    pub water: Rgb,
    /// The board's material, from deepest shadow to brightest light.
    pub wood: [Rgb; 5],
    pub text: Rgb,
    /// Less important text, on the table.
    pub muted: Rgb,
    /// Column letters and the arrows of direction, on the board.
    pub markings: Rgb,
    /// Text on a bright label.
    pub dark_text: Rgb,
    /// The marks of the last move, and the border of the result.
    pub last_move: Rgb,
    /// The plates that number the lifts of a relay.
    pub lift: Rgb,
    pub capture: Rgb,
    pub hint: Rgb,
    /// The mover's name and the tags of their pits, under white text.
    pub button: Rgb,
    /// Their rims, and the line that joins them.
    pub button_line: Rgb,
    stones: Shades,
    seeds: Shades,
    cowries: Shades,
}

/// For each colour of a piece, its darkest, usual and lightest shade.
type Shades = [[Rgb; 3]; STONE_COLOURS];

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// The colour of Discord's primary buttons.
const BLURPLE: Rgb = rgb(0x5865f2);

const WOOD: Colours = Colours {
    table: rgb(0x12302e),
    water: rgb(0x0f3350),
    wood: [rgb(0x140803), rgb(0x4e2610), rgb(0x905428), rgb(0xcd9558), rgb(0xfff2d8)],
    text: rgb(0xfff2d8),
    muted: rgb(0xb4c8be),
    markings: rgb(0xe9c793),
    dark_text: rgb(0x2c1508),
    last_move: rgb(0xffd25e),
    lift: rgb(0x9adcff),
    capture: rgb(0xff8672),
    hint: rgb(0x7df0d0),
    button: BLURPLE,
    button_line: rgb(0xc4caff),
    stones: [
        [rgb(0x5c0616), rgb(0xd81e3c), rgb(0xff9a96)],
        [rgb(0x0a2270), rgb(0x2472e8), rgb(0x9adcff)],
        [rgb(0x7a3c00), rgb(0xf2a516), rgb(0xfff09a)],
        [rgb(0x03452c), rgb(0x14ac68), rgb(0xa6f8be)],
        [rgb(0x56687c), rgb(0xbed2e0), rgb(0xffffff)],
    ],
    seeds: [
        [rgb(0x3c4a2c), rgb(0x9cb07a), rgb(0xdce8bc)],
        [rgb(0x46504a), rgb(0xaab8a8), rgb(0xe6eee0)],
        [rgb(0x5a4c22), rgb(0xc8b878), rgb(0xf2eabc)],
        [rgb(0x32482e), rgb(0x84a474), rgb(0xc8e0b4)],
        [rgb(0x565440), rgb(0xc4c6a4), rgb(0xf2f2dc)],
    ],
    cowries: [
        [rgb(0x5c4630), rgb(0xeadcc0), rgb(0xfffcf0)],
        [rgb(0x644420), rgb(0xecd09a), rgb(0xfff4d4)],
        [rgb(0x564c44), rgb(0xe6e0d6), rgb(0xffffff)],
        [rgb(0x66402e), rgb(0xeecab0), rgb(0xfff0e4)],
        [rgb(0x5e4c28), rgb(0xeee0ac), rgb(0xfffce0)],
    ],
};

const HIGH_CONTRAST: Colours = Colours {
    table: rgb(0x000000),
    water: rgb(0x000000),
    wood: [rgb(0x000000), rgb(0x404040), rgb(0x808080), rgb(0xc0c0c0), rgb(0xffffff)],
    text: rgb(0xffffff),
    muted: rgb(0xffffff),
    markings: rgb(0xffffff),
    dark_text: rgb(0x000000),
    last_move: rgb(0xffe600),
    lift: rgb(0x8ccfff),
    capture: rgb(0xff8ad8),
    hint: rgb(0x3cf0ff),
    // Deeper than the buttons, for a contrast of 7 to 1 with white.
    button: rgb(0x3a45d0),
    button_line: rgb(0xffffff),
    stones: [
        [rgb(0x000000), rgb(0xffa98c), rgb(0xffffff)],
        [rgb(0x000000), rgb(0x8ccfff), rgb(0xffffff)],
        [rgb(0x000000), rgb(0xfff0a0), rgb(0xffffff)],
        [rgb(0x000000), rgb(0x96f0b4), rgb(0xffffff)],
        [rgb(0x000000), rgb(0xffffff), rgb(0xffffff)],
    ],
    seeds: [[BLACK, rgb(0x96f0b4), WHITE]; STONE_COLOURS],
    cowries: [[BLACK, WHITE, WHITE]; STONE_COLOURS],
};

impl Theme {
    pub(super) fn colours(self) -> &'static Colours {
        match self {
            Theme::Wood => &WOOD,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub(super) fn palette(self, piece: Piece) -> &'static Palette {
        static PALETTES: [[OnceLock<Palette>; 3]; 2] =
            [const { [const { OnceLock::new() }; 3] }; 2];
        PALETTES[self as usize][piece as usize].get_or_init(|| self.colours().palette(piece))
    }
}

impl Colours {
    pub fn shades(&self, piece: Piece) -> &Shades {
        match piece {
            Piece::Glass => &self.stones,
            Piece::Seed => &self.seeds,
            Piece::Cowrie => &self.cowries,
        }
    }

    /// Ramps between all the colours that meet in a picture, so that edges come out smooth.
    fn palette(&self, piece: Piece) -> Palette {
        let mut colours = Vec::new();
        let mut add = |stops: &[Rgb], shades: u8| {
            let along = |shade| f32::from(shade) / f32::from(shades - 1);
            colours.extend((0..shades).map(|shade| gradient(stops, along(shade))));
        };
        add(&self.wood, WOOD_SHADES);
        for stone in self.shades(piece) {
            add(stone, 10);
            add(&[mix(stone[2], WHITE, 128), WHITE], 2);
        }
        for ground in [self.table, self.water] {
            add(&[mix(ground, BLACK, 102), ground], 4);
            add(&[mix(ground, self.muted, 16), mix(ground, self.muted, 48)], 3);
            add(&[mix(ground, self.muted, 80), self.muted], 6);
        }
        for accent in [self.last_move, self.capture, self.hint] {
            add(&[mix(self.dark_text, accent, 50), accent], 8);
            add(&[mix(self.table, accent, 60), mix(self.table, accent, 200)], 4);
            add(&[mix(self.wood[2], accent, 85), mix(self.wood[2], accent, 170)], 2);
        }
        add(&[self.button, WHITE], 4);
        add(&[mix(self.button, self.button_line, 170), self.button_line], 2);
        // Glass has these blues already.
        if piece != Piece::Glass {
            add(&[mix(self.dark_text, self.lift, 85), self.lift], 3);
        }
        Palette::new(colours)
    }
}

/// The palette index of the board's material under this much light, from 0 to 1.
pub(super) fn wood_index(light: f32) -> u8 {
    1 + (light.clamp(0.0, 1.0) / WOOD_SHADE + 0.5) as u8
}
