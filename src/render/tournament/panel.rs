//! The wooden panel that both pictures are set in, and the plates on it.

use crate::render::board::level_grain;
use crate::render::geometry::{Point, point, star};
use crate::render::raster::{Canvas, Mask, Rgb};
use crate::render::text::{Label, TextSize};
use crate::render::theme::{Colours, Piece, Theme};

/// From the picture's sides to the plates.
pub const MARGIN: f32 = 32.0;
/// The table that shows around the wood.
const BORDER: f32 = 12.0;
/// How much of the wood's front shows.
const THICKNESS: f32 = 10.0;
const CORNER: f32 = 14.0;

pub struct Panel {
    pub canvas: Canvas,
    pub colours: &'static Colours,
}

impl Panel {
    pub fn new(size: Point) -> Panel {
        let (colours, palette) = (Theme::Wood.colours(), Theme::Wood.palette(Piece::Glass));
        let (width, height) = (size.x as u32, size.y as u32);
        let mut canvas = Canvas::new(width, height, palette, colours.table);
        let (centre, lift) = (size * 0.5, point(0.0, THICKNESS / 2.0));
        let half = centre - point(BORDER, BORDER) - lift;
        canvas.fill_box(centre + lift, half, 36.0, colours.wood[1]);
        canvas.fill_box(centre - lift, half, 36.0, colours.wood[2]);
        let plain = palette.nearest(colours.wood[2]);
        for y in 0..height as i32 {
            let shade = level_grain(y as f32);
            let row = canvas.span(0, y, width as usize);
            row.iter_mut().filter(|pixel| **pixel == plain).for_each(|pixel| *pixel = shade);
        }
        Panel { canvas, colours }
    }

    /// A hollow like a pit, whose near wall catches the light.
    pub fn hollow(&mut self, centre: Point, half: Point) {
        self.canvas.fill_box(centre + point(0.0, 2.0), half, CORNER, self.colours.wood[3]);
        self.canvas.fill_box(centre, half, CORNER, self.colours.wood[1]);
    }

    /// A bright plate with a dark rim, for dark text.
    pub fn plate(&mut self, centre: Point, half: Point, colour: Rgb) {
        self.canvas.fill_box(centre, half, CORNER, self.colours.dark_text);
        self.canvas.fill_box(centre, half - point(3.0, 3.0), CORNER - 3.0, colour);
    }

    /// The mark of a winner, on a plate.
    pub fn star(&mut self, centre: Point) {
        self.canvas.fill_mask(&Mask::filled(&star(26.0)), centre, self.colours.dark_text);
    }
}

/// Such as `3`, `3½` or `½`.
pub fn points(half_points: u32, size: TextSize) -> Label {
    let text = match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    };
    Label::new(&text, size)
}
