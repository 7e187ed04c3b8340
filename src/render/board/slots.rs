//! Where the stones of a hole lie.

use super::shading::hash;
use crate::render::geometry::{Point, point};
use crate::rules::MOST_STONES;

/// The places of stones of this `radius` in a hole of half-size `half`, in the order that they fill.
///
/// Stones pack outward from the middle; once the floor is covered, further layers settle in the
/// gaps. A hole only gains stones or loses them from the top, so no stone ever has to move over.
pub fn slots(half: Point, radius: f32, seed: u32) -> Vec<Point> {
    let step = point(2.0 * radius - 3.5, 2.0 * radius + 0.5);
    let straight = half.y - half.x;
    let mut slots = Vec::new();
    let layers = [point(0.0, 0.5), point(0.34, 0.0), point(-0.34, 0.0)];
    for (layer, shift) in (0..MOST_STONES).zip(layers.iter().cycle()) {
        let room = half.x - radius + if layer == 0 { 0.5 } else { -2.0 };
        let lattice = (-5..=5i8).flat_map(|row| {
            (-2..=2i8).map(move |column| {
                let y = f32::from(row) + shift.y - f32::from(column & 1) / 2.0;
                point((f32::from(column) + shift.x) * step.x, y * step.y)
            })
        });
        let fits = |at: &Point| point(at.x, (at.y.abs() - straight).max(0.0)).length() <= room;
        let first = slots.len();
        slots.extend(lattice.filter(fits));
        slots[first..].sort_by_key(|at| at.length() as u32);
        if slots.len() >= MOST_STONES.into() {
            break;
        }
    }
    // A slight turn, less in a long hole, and a nudge keep the holes from looking alike.
    let wobble = |which: u32| f32::from(hash(seed + 1, which + 1)) / 127.5 - 1.0;
    let turn = wobble(200) * 600.0 / (half.y * half.y + straight * straight * 2.0);
    let turned = |at: Point| point(at.x - at.y * turn, at.y + at.x * turn);
    (0..).zip(slots).map(|(i, at)| turned(at) + point(wobble(i), wobble(i + 100)) * 0.9).collect()
}
