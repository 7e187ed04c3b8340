//! A canvas that knows where the holes are for one viewer.

use super::assets::Assets;
use super::layout::facing;
use crate::render::geometry::Point;
use crate::render::raster::{Canvas, Rgb};
use crate::render::text::Label;
use crate::render::theme::{Colours, Theme};
use crate::rules::{Hole, Side};

pub struct Brush<'a> {
    pub canvas: Canvas,
    pub assets: &'a Assets,
    pub colours: &'static Colours,
    pub viewer: Side,
}

impl<'a> Brush<'a> {
    /// Starts from a copy of the empty board.
    pub fn new(assets: &'a Assets, viewer: Side) -> Brush<'a> {
        Brush { canvas: assets.background.clone(), assets, colours: assets.theme.colours(), viewer }
    }

    pub fn as_seen(&self, hole: Hole) -> Hole {
        self.assets.layout.as_seen_by(hole, self.viewer)
    }

    pub fn place(&self, hole: Hole) -> Point {
        self.assets.layout.place(self.as_seen(hole))
    }

    /// Where a hole's `nth` stone lies. The stones turn with the board.
    pub fn slot(&self, hole: Hole, nth: usize) -> Point {
        let offset = self.assets.hole(hole).slots.get(nth).copied().unwrap_or_default();
        self.place(hole) + offset * facing(self.viewer)
    }

    pub fn ring(&mut self, hole: Hole, colour: Rgb) {
        let ring = match hole {
            Hole::Pit(..) => &self.assets.pit_ring,
            Hole::Store(_) => &self.assets.store_ring,
        };
        self.canvas.fill_mask(ring, self.place(hole), colour);
    }

    pub fn dashed_ring(&mut self, pit: Hole, colour: Rgb) {
        if self.assets.theme == Theme::HighContrast {
            // The pit's white line would fill the gaps between the dashes.
            self.ring(pit, self.colours.dark_text);
        }
        let at = self.place(pit);
        self.canvas.fill_mask(&self.assets.dashed_ring, at, colour);
    }

    pub fn badge(&mut self, label: &Label, centre: Point, half: Point, colour: Rgb) {
        self.canvas.fill_pill(centre, half, colour);
        label.draw_centred(&mut self.canvas, centre, self.colours.dark_text);
    }
}
