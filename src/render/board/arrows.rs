//! The lines that show the way of sowing, from one hole's count to the next.

use super::layout::{COUNTS, Layout, Model, facing};
use crate::render::geometry::{Point, curve, point};
use crate::rules::{Hole, Side};

/// From the middle of a pit's count to the end of a line.
pub const GAP: f32 = 36.0;

/// The line along which sowing arrives at a hole's count. It is empty if sowing never does.
/// Its ends keep `gap` from the middle of a pit's count.
pub fn arrow_to(layout: Layout, hole: Hole, gap: f32) -> Vec<Point> {
    let (Hole::Pit(side, _) | Hole::Store(side)) = hole;
    // Lines are worked out for a row that is sown rightward along the bottom, and then turned.
    let turned = |at: Point| point(at.x * layout.sense(), at.y) * facing(side);
    let to = turned(layout.count_place(hole) - layout.centre());
    let last = point(layout.pitch() * f32::from(layout.pits - 1) / 2.0, COUNTS);
    let between = |from: Point, short: f32| {
        let along = (to - from).unit();
        vec![from + along * gap, to - along * short]
    };
    let line = match (hole, layout.model) {
        (Hole::Store(_), Model::Oware) => Vec::new(),
        (Hole::Store(_), _) => between(last, 43.0),
        _ if to.x > -last.x => between(to - point(layout.pitch(), 0.0), gap),
        (_, Model::Oware) => from_the_far_row(to, gap),
        _ => from_the_store(layout, to, gap),
    };
    line.into_iter().map(|at| layout.centre() + turned(at)).collect()
}

fn from_the_store(layout: Layout, to: Point, gap: f32) -> Vec<Point> {
    let from = point(-layout.store_x(), layout.half_size(Hole::Store(Side::North)).y + 12.0);
    let (outward, short) = if layout.is_boat() { (6.0, 22.0) } else { (4.0, 0.0) };
    let bend = point(from.x + outward, to.y - short);
    curve(from, bend, to - (to - bend).unit() * gap)
}

/// Round the end of the rows, between the pits and the store.
fn from_the_far_row(to: Point, gap: f32) -> Vec<Point> {
    let lane = to.x - 70.0;
    let turn = curve(point(lane, to.y - 60.0), point(lane, to.y), point(to.x - gap, to.y));
    turn.iter().rev().map(|at| point(at.x, -at.y)).chain(turn.iter().copied()).collect()
}
