//! What a stone looks like.

use super::shading::smoothstep;
use crate::render::geometry::{Point, point};
use crate::render::raster::{Canvas, Rgb, WHITE, gradient, mix, opacity, quantise_alpha};
use crate::render::theme::Theme;

pub const RADIUS: f32 = 15.0;
/// How far from its middle a stone or its shadow reaches.
const REACH: i32 = 18;

/// One stone with its shadow. Nothing shows through it, so its rows are copied and compress as one.
pub struct Sprite {
    /// Where each row starts, and its indices.
    rows: Vec<(i32, i32, Vec<u8>)>,
}

impl Sprite {
    pub fn new(theme: Theme, shades: &[Rgb; 3]) -> Sprite {
        let shadow = gradient(&theme.colours().wood, if theme == Theme::Wood { 0.13 } else { 0.0 });
        let pixel = |x: i32, y: i32| {
            let at = point(x as f32 + 0.5, y as f32 + 0.5);
            let (colour, inside, shaded) = match theme {
                Theme::Wood => {
                    let shaded = (at - point(1.0, 2.0)).length() < RADIUS;
                    (shine(at * (1.0 / RADIUS), shades), RADIUS - at.length(), shaded)
                }
                Theme::HighContrast => {
                    (shades[1], RADIUS - 1.5 - at.length(), at.length() < RADIUS)
                }
            };
            let colour = mix(shadow, colour, quantise_alpha(opacity(inside + 0.5)));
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

/// Glass gathers the light on its far side, and mirrors the light on its near one.
fn shine(at: Point, shades: &[Rgb; 3]) -> Rgb {
    let rim = smoothstep(0.68, 1.05, at.length());
    let glow = 1.0 - smoothstep(0.0, 0.85, (at - point(0.24, 0.46)).length());
    let body = gradient(shades, (0.36 + 0.56 * glow) * (1.0 - 0.72 * rim));
    let from_glint = at - point(-0.3, -0.46);
    let slanted =
        point(from_glint.dot(point(0.83, -0.55)), 1.6 * from_glint.dot(point(0.55, 0.83)));
    let glint = 1.0 - smoothstep(0.17, 0.37, slanted.length());
    gradient(&[body, shades[2], WHITE], glint)
}
