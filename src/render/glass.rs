//! What a stone looks like, and where the stones of a hole lie.

use super::Theme;
use super::canvas::Canvas;
use super::carving::{ease, scatter};
use super::palette::{BLACK, Rgb, WHITE, gradient, mix, opacity};
use super::shapes::{Point, point};
use crate::rules::MAX_STONES;

pub const RADIUS: f32 = 14.5;
/// How far from its middle a stone or its shadow reaches.
const REACH: i32 = 20;

/// One stone, ready to be copied.
pub struct Sprite {
    /// The rows of the stone itself: where each starts, and its indices.
    body: Vec<(i32, i32, Vec<u8>)>,
    /// The pixels of its edge and shadow, which let what lies under them show.
    fringe: Vec<(i32, i32, Rgb, u8)>,
}

impl Sprite {
    pub fn new(theme: Theme, glass: &[Rgb; 3]) -> Sprite {
        let mut sprite = Sprite { body: Vec::new(), fringe: Vec::new() };
        for y in -REACH..REACH {
            let mut row = Vec::new();
            for x in -REACH..REACH {
                let at = point(x as f32 + 0.5, y as f32 + 0.5);
                let (colour, shadow) = match theme {
                    Theme::Wood => (shine(at * (1.0 / RADIUS), glass), shadow(at)),
                    Theme::HighContrast => {
                        (mix(glass[1], glass[0], opacity(at.length() - RADIUS + 2.5)), 0.0)
                    }
                };
                let solid = (RADIUS + 0.5 - at.length()).clamp(0.0, 1.0);
                let alpha = solid + shadow * (1.0 - solid);
                if solid > 0.8 {
                    row.push(theme.palette().nearest(colour));
                } else if alpha > 0.12 {
                    let colour = mix(BLACK, colour, opacity(solid / alpha));
                    sprite.fringe.push((x, y, colour, opacity(alpha)));
                }
            }
            sprite.body.push((-(row.len() as i32) / 2, y, row));
        }
        sprite
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Point) {
        let (palette, (left, top)) = (canvas.palette(), centre.pixel());
        for &(x, y, colour, alpha) in &self.fringe {
            if let [pixel] = canvas.span(left + x, top + y, 1) {
                *pixel = palette.blend(*pixel, colour, alpha);
            }
        }
        for (x, y, row) in &self.body {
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

fn shadow(at: Point) -> f32 {
    0.5 * (1.0 - ease(RADIUS - 3.0, RADIUS + 1.5, (at - point(1.5, 3.0)).length()))
}

/// The places of the stones in a hole of half-size `half`, in the order that they fill.
///
/// Stones pack outward from the middle; once the floor is covered, further layers settle in the
/// gaps. A hole only gains stones or loses them from the top, so no stone ever has to move over.
pub fn slots(half: Point, seed: u32) -> Vec<Point> {
    const STEP: Point = point(29.0, 25.0);
    let straight = half.y - half.x;
    let mut slots = Vec::new();
    let layers = [point(0.5, 0.0), point(0.0, 0.34), point(0.0, -0.34)];
    for (layer, shift) in (0..MAX_STONES).zip(layers.iter().cycle()) {
        let room = half.x - RADIUS + 4.0 - if layer > 0 { 4.0 } else { 0.0 };
        let lattice = (-6..=6i8).flat_map(|row| {
            (-2..=2i8).map(move |column| {
                let x = f32::from(column) + shift.x - f32::from(row & 1) / 2.0;
                point(x * STEP.x, (f32::from(row) + shift.y) * STEP.y)
            })
        });
        let first = slots.len();
        slots.extend(
            lattice.filter(|at| point(at.x, (at.y.abs() - straight).max(0.0)).length() <= room),
        );
        slots[first..].sort_by_key(|at| at.length() as u32);
        if slots.len() >= MAX_STONES.into() {
            break;
        }
    }
    // A slight turn and a nudge keep the holes from looking stamped.
    let wobble = |which: u32| f32::from(scatter(seed + 1, which + 1)) / 127.5 - 1.0;
    let turn = wobble(200) * 12.0 / half.y;
    let turned = |at: Point| point(at.x - at.y * turn, at.y + at.x * turn);
    (0..).zip(slots).map(|(i, at)| turned(at) + point(wobble(i), wobble(i + 100)) * 1.2).collect()
}
