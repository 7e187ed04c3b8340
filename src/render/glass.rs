//! What a stone looks like, and where the stones of a hole lie.

use super::Theme;
use super::canvas::Canvas;
use super::carving::{ease, scatter};
use super::palette::{Rgb, WHITE, gradient, mix, opacity};
use super::shapes::{Point, coarse, point};
use crate::rules::MAX_STONES;

const RADIUS: f32 = 15.0;
/// How far from its middle a stone or its shadow reaches.
const REACH: i32 = 18;

/// One stone with its shadow. Nothing shows through it, so its rows are copied and compress as one.
pub struct Sprite {
    /// Where each row starts, and its indices.
    rows: Vec<(i32, i32, Vec<u8>)>,
}

impl Sprite {
    pub fn new(theme: Theme, glass: &[Rgb; 3]) -> Sprite {
        let shadow =
            gradient(&theme.colours().timber, if theme == Theme::Wood { 0.13 } else { 0.0 });
        let pixel = |x: i32, y: i32| {
            let at = point(x as f32 + 0.5, y as f32 + 0.5);
            let (colour, inside, shaded) = match theme {
                Theme::Wood => {
                    let shaded = (at - point(1.0, 2.0)).length() < RADIUS;
                    (shine(at * (1.0 / RADIUS), glass), RADIUS - at.length(), shaded)
                }
                Theme::HighContrast => (glass[1], RADIUS - 1.5 - at.length(), at.length() < RADIUS),
            };
            let colour = mix(shadow, colour, coarse(opacity(inside + 0.5)));
            (shaded || inside > -0.33).then(|| (x, theme.palette().nearest(colour)))
        };
        let rows = (-REACH..REACH).filter_map(|y| {
            let (xs, row): (Vec<i32>, _) = (-REACH..REACH).filter_map(|x| pixel(x, y)).unzip();
            Some((*xs.first()?, y, row))
        });
        Sprite { rows: rows.collect() }
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Point) {
        let (left, top) = centre.pixel();
        for (x, y, row) in &self.rows {
            let pixels = canvas.span(left + x, top + y, row.len());
            pixels.copy_from_slice(&row[..pixels.len()]);
        }
    }
}

/// Glass gathers the light on its far side, and mirrors the lamp on its near one.
fn shine(at: Point, glass: &[Rgb; 3]) -> Rgb {
    let rim = ease(0.68, 1.05, at.length());
    let glow = 1.0 - ease(0.0, 0.85, (at - point(0.24, 0.46)).length());
    let body = gradient(glass, (0.36 + 0.56 * glow) * (1.0 - 0.72 * rim));
    let from_glint = at - point(-0.3, -0.46);
    let slanted =
        point(from_glint.dot(point(0.83, -0.55)), 1.6 * from_glint.dot(point(0.55, 0.83)));
    let glint = 1.0 - ease(0.17, 0.37, slanted.length());
    gradient(&[body, glass[2], WHITE], glint)
}

/// The places of the stones in a hole of half-size `half`, in the order that they fill.
///
/// Stones pack outward from the middle; once the floor is covered, further layers settle in the
/// gaps. A hole only gains stones or loses them from the top, so no stone ever has to move over.
pub fn slots(half: Point, seed: u32) -> Vec<Point> {
    const STEP: Point = point(26.5, 30.5);
    let straight = half.y - half.x;
    let mut slots = Vec::new();
    let layers = [point(0.0, 0.5), point(0.34, 0.0), point(-0.34, 0.0)];
    for (layer, shift) in (0..MAX_STONES).zip(layers.iter().cycle()) {
        let room = half.x - RADIUS + if layer == 0 { 0.5 } else { -2.0 };
        let lattice = (-5..=5i8).flat_map(|row| {
            (-2..=2i8).map(move |column| {
                let y = f32::from(row) + shift.y - f32::from(column & 1) / 2.0;
                point((f32::from(column) + shift.x) * STEP.x, y * STEP.y)
            })
        });
        let fits = |at: &Point| point(at.x, (at.y.abs() - straight).max(0.0)).length() <= room;
        let first = slots.len();
        slots.extend(lattice.filter(fits));
        slots[first..].sort_by_key(|at| at.length() as u32);
        if slots.len() >= MAX_STONES.into() {
            break;
        }
    }
    // A slight turn, less in a long hole, and a nudge keep the holes from looking stamped.
    let wobble = |which: u32| f32::from(scatter(seed + 1, which + 1)) / 127.5 - 1.0;
    let turn = wobble(200) * 600.0 / (half.y * half.y + straight * straight * 2.0);
    let turned = |at: Point| point(at.x - at.y * turn, at.y + at.x * turn);
    (0..).zip(slots).map(|(i, at)| turned(at) + point(wobble(i), wobble(i + 100)) * 0.9).collect()
}
