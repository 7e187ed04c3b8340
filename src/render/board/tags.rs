//! Draws the counts of the pits that can be played as copies of their buttons, hung from a line
//! that comes out of the mover's name.

use super::brush::Brush;
use super::frame::{Buttons, Frame};
use super::highlight::Fed;
use super::layout::{HEIGHT, TAG_RIM, facing};
use crate::render::geometry::{Point, point};
use crate::render::raster::WHITE;
use crate::render::text::{Label, TextSize};
use crate::rules::{Hole, Pit};

/// Square enough not to be taken for one of the round plates that tell a move.
const CORNER: f32 = 8.0;
/// From the middle of the picture to the line, which touches the name's plate.
const LINE: f32 = 228.0;
/// Its thickness, and that of the rim that it gives the plate.
pub const THICKNESS: f32 = 4.0;
/// On each side of the dot. Spaces would leave no room for two digits.
const DOT_GAP: f32 = 3.0;
/// The least between a tag's text and its ends.
const PADDING: f32 = 4.0;

/// The line from the name, and a branch of it to each tag.
pub fn line(brush: &mut Brush, buttons: &Buttons) {
    let (layout, colour) = (brush.assets.layout, brush.colours.button_line);
    let outward = facing(buttons.side) * facing(brush.viewer);
    let under_name = (layout.half_length() - 60.0) * layout.sense() * outward;
    let start = point(layout.centre().x + under_name, (HEIGHT / 2) as f32 + LINE * outward);
    for &pit in &buttons.pits {
        let tag = layout.count_place(brush.as_seen(Hole::Pit(buttons.side, pit)));
        let fork = point(tag.x, start.y);
        for end in [start, tag] {
            let reach = (end - fork) * 0.5;
            let half = point(reach.x.abs(), reach.y.abs()) + point(THICKNESS, THICKNESS) * 0.5;
            brush.canvas.fill_box(fork + reach, half, THICKNESS / 2.0, colour);
        }
    }
}

/// A pit's letter and count. A wide gold rim stands for the gold plate of a count that was fed.
pub fn tag(brush: &mut Brush, frame: &Frame, hole: Hole, pit: Pit) {
    let (layout, colours) = (brush.assets.layout, brush.colours);
    let (at, half) = (layout.count_place(brush.as_seen(hole)), layout.half_tag());
    let (rim, colour) = match frame.fed(hole) {
        Fed::Never => (2.0, colours.button_line),
        Fed::Earlier => (2.0, colours.last_move),
        Fed::ByLastLift => (TAG_RIM, colours.last_move),
    };
    brush.canvas.fill_box(at, half + point(rim, rim), CORNER + rim, colour);
    brush.canvas.fill_box(at, half, CORNER, colours.button);
    label(brush, at, pit, frame.placement.stones(hole).len());
}

fn label(brush: &mut Brush, centre: Point, pit: Pit, stones: usize) {
    let texts = [pit.to_string(), "·".to_owned(), stones.to_string()];
    let shape = |size| texts.each_ref().map(|text| Label::new(text, size));
    let width = |parts: &[Label]| parts.iter().map(|it| it.width).sum::<f32>() + 2.0 * DOT_GAP;
    let mut parts = shape(TextSize::Normal);
    if width(&parts) / 2.0 + PADDING > brush.assets.layout.half_tag().x {
        parts = shape(TextSize::Small);
    }
    let mut left = centre - point(width(&parts) / 2.0, 0.0);
    for part in parts {
        part.draw_from(&mut brush.canvas, left, WHITE);
        left.x += part.width + DOT_GAP;
    }
}
