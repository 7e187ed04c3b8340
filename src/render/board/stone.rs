//! What a stone, a seed or a shell looks like.

use super::shading::{quantise, smoothstep};
use crate::render::geometry::{Point, direction, point};
use crate::render::raster::{Canvas, Rgb, WHITE, gradient, mix, opacity, quantise_alpha};
use crate::render::theme::{Piece, Theme};

const RADIUS: f32 = 15.0;
/// How far from its middle a stone or its shadow reaches.
const REACH: i32 = 18;

/// Half the length and breadth of a seed or a shell.
const OVAL: Point = point(15.0, 11.5);

/// The room that a piece takes among others.
pub fn radius(piece: Piece) -> f32 {
    if piece == Piece::Glass { RADIUS } else { 13.0 }
}

/// One stone with its shadow. Nothing shows through it, so its rows are copied and compress as one.
pub struct Sprite {
    /// Where each row starts, and its indices.
    rows: Vec<(i32, i32, Vec<u8>)>,
}

impl Sprite {
    pub fn new(theme: Theme, piece: Piece, colour: usize) -> Sprite {
        let (shades, palette) = (&theme.colours().shades(piece)[colour], theme.palette(piece));
        // Each colour lies at its own angle, so a heap looks tossed and its pixels still repeat.
        let axis = direction(0.06 + 0.2 * colour as f32);
        let own = |at: Point| point(at.dot(axis), at.dot(point(-axis.y, axis.x)));
        let depth = |at: Point| match piece {
            Piece::Glass => RADIUS - at.length(),
            Piece::Seed | Piece::Cowrie => OVAL.y * (1.0 - in_oval(own(at)).length()),
        };
        let shadow = gradient(&theme.colours().wood, if theme == Theme::Wood { 0.13 } else { 0.0 });
        let pixel = |x: i32, y: i32| {
            let at = point(x as f32 + 0.5, y as f32 + 0.5);
            let colour = match (theme, piece) {
                (Theme::Wood, Piece::Glass) => shine(at * (1.0 / RADIUS), shades),
                (Theme::Wood, _) => matt(at, depth(at), shades),
                (Theme::HighContrast, _) => shades[1],
            };
            let colour = mix(colour, shades[0], quantise_alpha(opacity(marking(piece, own(at)))));
            let (inside, shaded) = match theme {
                Theme::Wood => (depth(at), depth(at - point(1.0, 2.0)) > 0.0),
                Theme::HighContrast => (depth(at) - 1.5, depth(at) > 0.0),
            };
            let colour = mix(shadow, colour, quantise_alpha(opacity(inside + 0.5)));
            (shaded || inside > -0.33).then(|| (x, palette.nearest(colour)))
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

/// A place on a seed or a shell as a place on a disc of radius 1. One end is a little narrower.
fn in_oval(own: Point) -> Point {
    point(own.x / OVAL.x, own.y / OVAL.y * (1.0 + 0.011 * own.x))
}

/// A dull surface, in few shades, lit from the upper left.
fn matt(at: Point, depth: f32, shades: &[Rgb; 3]) -> Rgb {
    let lit = 1.0 - smoothstep(1.0, 15.0, (at - point(-3.0, -4.0)).length());
    let rim = 1.0 - smoothstep(0.0, 3.0, depth);
    gradient(shades, quantise(0.45 + 0.42 * lit - 0.22 * rim, 9.0))
}

/// How much of a pixel is dark with a seed's scar, or with a cowrie's toothed mouth.
fn marking(piece: Piece, own: Point) -> f32 {
    match piece {
        Piece::Glass => 0.0,
        Piece::Seed => 0.7 * (2.3 - (own - point(9.0, 0.0)).length()).clamp(0.0, 1.0),
        Piece::Cowrie => {
            let gape = 1.7 + 0.7 * (own.x * 1.6).cos();
            (gape - (own.y - 1.0 + own.x * own.x / 90.0).abs()).min(11.5 - own.x.abs()).max(0.0)
        }
    }
}
