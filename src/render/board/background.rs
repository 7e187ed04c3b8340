//! The empty board, shaded pixel by pixel from each one's distance to the nearest edge.

use super::layout::{HALF_DEPTH, HEIGHT, Layout, Model, ROW, TIP};
use super::shading::{noise, quantise, smoothstep};
use crate::render::geometry::{Point, curve, point};
use crate::render::raster::{BLACK, Canvas, Mask, Palette, Rgb, mix, opacity, quantise_alpha};
use crate::render::theme::{Theme, WOOD_SHADE, wood_index};

/// Toward the light.
const LIGHT: Point = point(-0.45, -0.89);
/// The light on the flat top of the board.
const TOP: f32 = 0.49;
/// How much of the board's front shows.
const THICKNESS: f32 = 13.0;

/// How a pixel lies to an outline.
#[derive(Clone, Copy)]
struct Edge {
    /// Pixels inside the outline; negative outside.
    depth: f32,
    /// How squarely the outline's outer side faces the light, from -1 to 1.
    lit: f32,
}

pub fn draw_background(theme: Theme, layout: Layout) -> Canvas {
    let (colours, palette) = (theme.colours(), theme.palette(layout.piece()));
    let ground = if layout.is_boat() { colours.water } else { colours.table };
    let mut canvas = Canvas::new(layout.width(), HEIGHT, palette, ground);
    if layout.is_boat() {
        ripple(&mut canvas, layout, mix(ground, colours.muted, 80));
    }
    let outline = Outline::new(layout);
    let whole = point(layout.centre().x, HALF_DEPTH + 40.0);
    shade(&mut canvas, layout.centre(), whole, |at, under| {
        let edge = outline.edge(at);
        match theme {
            Theme::Wood if edge.depth >= 0.5 => wood_index(top(at, edge, layout)),
            Theme::Wood => {
                let under = surround(at, under, &outline, theme);
                cover(palette, under, top(at, edge, layout), edge.depth)
            }
            Theme::HighContrast => cover(palette, under, line(edge.depth, 4.0, 0.13), edge.depth),
        }
    });
    for hole in layout.holes() {
        let half = layout.half_size(hole);
        shade(&mut canvas, layout.place(hole), half + point(4.0, 4.0), |at, under| {
            let edge = box_edge(at, half, half.x);
            match theme {
                Theme::Wood => cover(palette, under, hollow(at, half, edge), edge.depth + 2.0),
                Theme::HighContrast => {
                    cover(palette, under, line(edge.depth, 3.0, 0.0), edge.depth)
                }
            }
        });
    }
    canvas
}

/// Repaints a box. `shader` gets each pixel's offset from the box's middle, and its present index.
fn shade(canvas: &mut Canvas, centre: Point, half: Point, shader: impl Fn(Point, u8) -> u8) {
    let ((x, y), (reach_x, reach_y)) = (centre.pixel(), half.pixel());
    for row in -reach_y..reach_y {
        let pixels = canvas.span(x - reach_x, y + row, 2 * reach_x as usize);
        for (column, pixel) in (-reach_x..).zip(pixels) {
            *pixel = shader(point(column as f32 + 0.5, row as f32 + 0.5), *pixel);
        }
    }
}

/// Wood over `under`, for a pixel this far inside the wood's edge.
fn cover(palette: &Palette, under: u8, light: f32, depth: f32) -> u8 {
    match quantise_alpha(opacity(depth + 0.5)) {
        0 => under,
        u8::MAX => wood_index(light),
        alpha => palette.blend(under, palette.colour(wood_index(light)), alpha),
    }
}

/// A white line just inside an edge, around an even fill.
fn line(depth: f32, width: f32, fill: f32) -> f32 {
    (width + 0.5 - depth).clamp(fill, 1.0)
}

/// The outer edge of the board or boat.
struct Outline {
    layout: Layout,
    /// For each column from a boat's middle, its half breadth and the way its lower side faces.
    hull: Vec<(f32, Point)>,
}

impl Outline {
    fn new(layout: Layout) -> Outline {
        let column = |x: f32| {
            let slope = layout.half_breadth(x - 0.5) - layout.half_breadth(x + 0.5);
            (layout.half_breadth(x), point(slope, 1.0).unit())
        };
        let columns = if layout.is_boat() { layout.half_length() as u16 } else { 0 };
        Outline { layout, hull: (0..columns).map(|x| column(f32::from(x) + 0.5)).collect() }
    }

    fn edge(&self, at: Point) -> Edge {
        let length = self.layout.half_length();
        if !self.layout.is_boat() {
            return box_edge(at, point(length, HALF_DEPTH), 64.0);
        }
        let from_tip = point(at.x.abs() - (length - TIP), at.y.abs());
        let (depth, out) = match self.hull.get(at.x.abs() as usize) {
            Some(&(breadth, out)) if from_tip.x < 0.0 => ((breadth - at.y.abs()) * out.y, out),
            _ => (TIP - from_tip.length(), from_tip.unit()),
        };
        Edge { depth, lit: point(out.x.copysign(at.x), out.y.copysign(at.y)).dot(LIGHT) }
    }
}

fn box_edge(at: Point, half: Point, radius: f32) -> Edge {
    let beyond = |at: f32, half: f32| (at.abs() - half + radius).max(0.0).copysign(at);
    let out = point(beyond(at.x, half.x), beyond(at.y, half.y));
    let length = out.length();
    Edge { depth: radius - length, lit: out.dot(LIGHT) / length.max(f32::EPSILON) }
}

/// The board's front, and the shadow on what it stands on.
fn surround(at: Point, ground: u8, outline: &Outline, theme: Theme) -> u8 {
    let palette = theme.palette(outline.layout.piece());
    let foot = outline.edge(at - point(0.0, THICKNESS));
    let shadow = smoothstep(-12.0, 4.0, outline.edge(at - point(0.0, THICKNESS + 3.0)).depth);
    // A boat's outline slants through most rows, and each step costs bytes in every one of them.
    let steps = if outline.layout.is_boat() { 1.0 } else { 3.0 };
    let ground = match opacity(quantise(shadow, steps) * 0.4) {
        0 => ground,
        alpha => palette.blend(ground, BLACK, alpha),
    };
    cover(
        palette,
        ground,
        0.17 + 0.11 * quantise(smoothstep(0.0, THICKNESS, foot.depth), 2.0),
        foot.depth,
    )
}

/// The light on the board's top: grain, a rounded edge, and on a boat a raised rail and two decks.
fn top(at: Point, edge: Edge, layout: Layout) -> f32 {
    let rounding =
        quantise(1.0 - smoothstep(0.0, 8.0, edge.depth), if layout.is_boat() { 2.0 } else { 3.0 });
    let rim = TOP + rounding * (0.05 + 0.17 * edge.lit);
    if !layout.is_boat() {
        return if edge.depth < 5.0 { rim } else { rim + grain(at) };
    }
    let past_store = at.x.abs() - layout.store_x() - 68.0 + at.y * at.y / 700.0;
    let inside = if past_store > 0.0 { deck(at, past_store) } else { grain(point(0.0, at.y)) };
    let step = quantise(smoothstep(8.0, 10.0, edge.depth), 2.0);
    let shadow = quantise(1.0 - smoothstep(11.0, 15.0, edge.depth), 2.0);
    rim + 0.11 * (1.0 - step) + step * (inside * (1.0 - shadow) - shadow * (0.15 + 0.06 * edge.lit))
}

/// The relief at each end of a boat: a cross beam, and slanting planks that meet at a ridge.
fn deck(at: Point, past_store: f32) -> f32 {
    let from_beam = (past_store - 9.0).min(at.y.abs() - 4.0);
    if from_beam < 0.0 {
        return 0.11 - 0.24 * quantise(1.0 - smoothstep(0.5, 2.5, past_store), 2.0);
    }
    let plank = (at.x.abs() + at.y.abs()) % 22.0;
    let gap = (plank - 11.0).abs().min(from_beam);
    0.02 * at.y.signum() - 0.03 - 0.15 * quantise(1.0 - smoothstep(0.5, 2.5, gap), 2.0)
}

/// A few waves in the corners that a boat leaves free.
fn ripple(canvas: &mut Canvas, layout: Layout, colour: Rgb) {
    let crest = |x: f32| curve(point(x - 13.0, 0.0), point(x, 13.0), point(x + 13.0, 0.0));
    let wave = Mask::stroked(&[&crest(-26.0), &crest(0.0), &crest(26.0)], 3.0);
    let waves = match layout.model {
        Model::Congkak => [(30.0, 160.0), (62.0, 200.0)],
        _ => [(48.0, 128.0), (104.0, 186.0)],
    };
    for (from_tip, y) in waves {
        for (across, down) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let at = point((layout.half_length() - from_tip) * across, y * down + 4.0);
            canvas.fill_mask(&wave, layout.centre() + at, colour);
        }
    }
}

/// The light in a hole: its far wall is in shadow and its near wall catches the light. The
/// walls are steep, because wide bands of shade compress badly and show as steps.
fn hollow(at: Point, half: Point, edge: Edge) -> f32 {
    let wall = (1.0 - edge.depth / 15.0).clamp(0.0, 1.0);
    let cast = 1.0 - smoothstep(-4.0, 5.0, box_edge(at + LIGHT * 11.0, half, half.x).depth);
    let bowl = (0.28 - 0.17 * wall * wall * edge.lit - 0.03 * wall.powi(4)) * (1.0 - 0.4 * cast);
    let lip = TOP + 0.03 - 0.22 * edge.lit;
    lip + (bowl - lip) * quantise(smoothstep(-0.5, 2.0, edge.depth), 3.0)
}

/// The palette index of a whole row of flat wood.
pub fn level_grain(y: f32) -> u8 {
    wood_index(TOP + grain(point(0.0, y)))
}

/// Growth rings and fibres, in whole shades so that a row seldom changes colour. Between the pits
/// they run level, so that each pit's pixels repeat its neighbour's. Both keep the file small.
fn grain(at: Point) -> f32 {
    let y = at.y + 2000.0;
    let bend = |x: f32| noise((x + 2000.0) / 460.0, y / 95.0);
    let wave = match smoothstep(48.0, 66.0, (at.y.abs() - ROW).abs()) {
        0.0 => 0.0,
        share => share * (bend(at.x) - bend(0.0)),
    };
    let rings = y / 17.0 + 3.0 * bend(0.0) + 1.5 * wave;
    let ring = if (0.55..0.92).contains(&rings.fract()) { -1.0 } else { 1.0 };
    let fibre = if noise(5.0, y / 2.5) < 0.5 { -1.0 } else { 0.0 };
    (ring + fibre) * WOOD_SHADE
}
