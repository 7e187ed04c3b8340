//! Draws a frame on a copy of the empty board.

use super::assets::Assets;
use super::brush::Brush;
use super::frame::{Flight, Frame};
use super::highlight::Fed;
use super::{marks, tags, words};
use crate::render::geometry::{Point, point};
use crate::render::raster::Canvas;
use crate::render::text::{Label, TextSize};
use crate::rules::{Hole, Pit, Side};

pub fn paint(assets: &Assets, viewer: Side, frame: &Frame) -> Canvas {
    let (mut brush, colours) = (Brush::new(assets, viewer), assets.theme.colours());
    if let Some(highlight) = &frame.highlight {
        marks::rings(&mut brush, frame, highlight);
    }
    if let Some(pit) = frame.played_instead {
        brush.dashed_ring(pit, colours.last_move);
    }
    if let Some((side, pit)) = frame.suggestion {
        brush.ring(Hole::Pit(side, pit), colours.hint);
    }
    if let Some(buttons) = &frame.buttons {
        tags::line(&mut brush, buttons);
    }
    for hole in assets.layout.holes() {
        arrow(&mut brush, frame, hole);
    }
    for hole in assets.layout.holes() {
        stones(&mut brush, frame, hole);
        count(&mut brush, frame, hole);
    }
    let banner = frame.result.as_ref().map(|result| words::banner(&mut brush, result));
    if let Some(highlight) = &frame.highlight {
        marks::labels(&mut brush, frame, highlight);
    }
    for pit in assets.layout.columns() {
        letter(&mut brush, frame, pit, banner);
    }
    for side in Side::BOTH {
        words::player(&mut brush, side, &frame.players[side], frame.buttons_of(side).is_some());
    }
    if let Some(in_the_air) = &frame.flight {
        flight(&mut brush, frame, in_the_air);
    }
    brush.canvas
}

fn stones(brush: &mut Brush, frame: &Frame, hole: Hole) {
    for (nth, &stone) in frame.placement.stones(hole).iter().enumerate() {
        let at = brush.slot(hole, nth);
        brush.assets.stones[usize::from(stone)].draw(&mut brush.canvas, at);
    }
}

/// The arrow that leads to a hole's count, lit if the sowing came that way. Only the last lift of a
/// relay is lit brightly, because a long one feeds every hole.
fn arrow(brush: &mut Brush, frame: &Frame, hole: Hole) {
    let (colours, seen) = (brush.colours, brush.assets.hole(brush.as_seen(hole)));
    let (Hole::Pit(side, _) | Hole::Store(side)) = hole;
    let arrow = if frame.buttons_of(side).is_some() { &seen.arrow_among_tags } else { &seen.arrow };
    let is_skipped = frame.highlight.as_ref().is_some_and(|it| it.skipped() == Some(hole));
    let (mask, colour) = match frame.fed(hole) {
        Fed::Never if !is_skipped => (&arrow.plain, colours.markings),
        Fed::Earlier => (&arrow.plain, colours.last_move),
        Fed::Never | Fed::ByLastLift => (&arrow.lit, colours.last_move),
    };
    brush.canvas.fill_mask(mask, Point::default(), colour);
}

/// A hole's count, lit like its arrow.
fn count(brush: &mut Brush, frame: &Frame, hole: Hole) {
    let (size, half) = match hole {
        Hole::Pit(side, pit) if frame.buttons_of(side).is_some_and(|it| it.pits.contains(&pit)) => {
            return tags::tag(brush, frame, hole, pit);
        }
        Hole::Pit(..) => (TextSize::Normal, point(29.0, 20.0)),
        Hole::Store(_) => (TextSize::Large, point(36.0, 22.0)),
    };
    let (colours, at) = (brush.colours, brush.assets.layout.count_place(brush.as_seen(hole)));
    let label = Label::new(&frame.placement.stones(hole).len().to_string(), size);
    match frame.fed(hole) {
        Fed::Never => label.draw_centred(&mut brush.canvas, at, colours.text),
        Fed::Earlier => label.draw_centred(&mut brush.canvas, at, colours.last_move),
        Fed::ByLastLift => brush.badge(&label, at, half, colours.last_move),
    }
}

/// A column's letter, unless the banner reaches so far from the middle as to touch it.
fn letter(brush: &mut Brush, frame: &Frame, pit: Pit, covered: Option<f32>) {
    let at = point(brush.place(Hole::Pit(Side::South, pit)).x, brush.assets.layout.centre().y);
    if covered.is_some_and(|reach| (at.x - brush.assets.layout.centre().x).abs() < reach + 20.0) {
        return;
    }
    let label = Label::new(&pit.to_string(), TextSize::Normal);
    match frame.suggestion {
        Some((side, suggested)) if suggested == pit => {
            let toward = (brush.place(Hole::Pit(side, pit)) - at).unit();
            brush.canvas.fill_pill(at + toward * 22.0, point(5.0, 5.0), brush.colours.hint);
            brush.badge(&label, at, point(22.0, 22.0), brush.colours.hint);
        }
        _ => label.draw_centred(&mut brush.canvas, at, brush.colours.markings),
    }
}

fn flight(brush: &mut Brush, frame: &Frame, &Flight { ref stones, from, to, progress }: &Flight) {
    let (left, landed) = (frame.placement.stones(from).len(), frame.placement.stones(to).len());
    let hop = point(0.0, -110.0 * progress * (1.0 - progress));
    for (nth, &stone) in stones.iter().enumerate() {
        let start = brush.slot(from, left + stones.len() - 1 - nth);
        let at = start + (brush.slot(to, landed + nth) - start) * progress + hop;
        brush.assets.stones[usize::from(stone)].draw(&mut brush.canvas, at);
    }
}
