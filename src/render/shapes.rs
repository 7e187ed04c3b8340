//! Outlines, and the stamps that they are turned into for drawing.

use std::ops::{Add, Mul, Neg, Sub};

use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, StrokeDash, Transform,
};

/// A place or an offset, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction at length 1, or nothing for no direction.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// The nearest whole pixel.
    pub fn pixel(self) -> (i32, i32) {
        (self.x.round() as i32, self.y.round() as i32)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        self + -other
    }
}

impl Neg for Point {
    type Output = Point;

    fn neg(self) -> Point {
        self * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// The outline of a box around the origin, with half-size `half` and rounded corners.
pub fn rounded_box(half: Point, radius: f32) -> Vec<Point> {
    const STEPS: u8 = 24;
    let mut outline = Vec::new();
    for (quarter, (x, y)) in (0..).zip([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]) {
        let centre = point(x * (half.x - radius), y * (half.y - radius));
        outline.extend((0..=STEPS).map(|step| {
            let turn = f32::from(quarter * STEPS + step) / f32::from(4 * STEPS);
            centre + direction(turn) * radius
        }));
    }
    outline.push(outline[0]);
    outline
}

/// The outline of a box around the origin whose short ends are half circles.
pub fn capsule(half: Point) -> Vec<Point> {
    rounded_box(half, half.x.min(half.y))
}

/// A five-pointed star around the origin.
pub fn star(radius: f32) -> Vec<Point> {
    let reach = |corner: u8| if corner.is_multiple_of(2) { radius } else { radius * 0.48 };
    (0..=10).map(|corner| direction(f32::from(corner) / 10.0 - 0.25) * reach(corner)).collect()
}

/// Points along the curve that leaves `from` toward `bend` and arrives at `to`.
pub fn curve(from: Point, bend: Point, to: Point) -> Vec<Point> {
    let at = |t: f32| from * ((1.0 - t) * (1.0 - t)) + bend * (2.0 * t * (1.0 - t)) + to * (t * t);
    (0..=16u8).map(|step| at(f32::from(step) / 16.0)).collect()
}

/// The two barbs at the end of a line.
pub fn arrowhead(line: &[Point], size: f32) -> Vec<Point> {
    let [.., before, tip] = *line else { return Vec::new() };
    let back = (before - tip).unit() * size;
    let across = point(-back.y, back.x);
    vec![tip + back + across, tip, tip + back - across]
}

fn direction(turn: f32) -> Point {
    let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
    point(cos, sin)
}

/// Pixels in one row that a shape covers equally.
#[derive(Clone, Copy)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub alpha: u8,
}

/// A shape with smooth edges, ready to be drawn in any colour at any whole pixel.
#[derive(Default)]
pub struct Stamp {
    pub runs: Vec<Run>,
}

impl Stamp {
    /// The inside of an outline.
    pub fn filled(outline: &[Point]) -> Stamp {
        Stamp::of_path(path(&[outline]))
    }

    /// Lines drawn with a round pen.
    pub fn stroked(lines: &[&[Point]], width: f32) -> Stamp {
        Stamp::of_path(path(lines).and_then(|path| path.stroke(&pen(width), 1.0)))
    }

    /// A line of dashes, which come evenly about once in each `period`.
    pub fn dashed(line: &[Point], width: f32, period: f32) -> Stamp {
        let length: f32 = line.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        let period = length / (length / period).round().max(1.0);
        let dashes = StrokeDash::new(vec![period * 0.38, period * 0.62], 0.0);
        let dashed = path(&[line]).zip(dashes).and_then(|(path, dashes)| path.dash(&dashes, 1.0));
        Stamp::of_path(dashed.and_then(|path| path.stroke(&pen(width), 1.0)))
    }

    /// The inside of a path. A path with no area leaves no mark.
    pub fn of_path(path: Option<Path>) -> Stamp {
        Stamp { runs: path.and_then(|path| rasterise(&path)).unwrap_or_default() }
    }
}

/// Rounds cover to four levels, which look smooth enough and compress far better than 256.
pub fn coarse(cover: u8) -> u8 {
    cover.saturating_add(42) / 85 * 85
}

fn rasterise(path: &Path) -> Option<Vec<Run>> {
    let bounds = path.bounds().round_out()?;
    let mut mask = Mask::new(bounds.width(), bounds.height())?;
    let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    mask.fill_path(path, FillRule::Winding, true, to_corner);
    mask.data_mut().iter_mut().for_each(|cover| *cover = coarse(*cover));
    let mut runs = Vec::new();
    for (y, row) in (bounds.y()..).zip(mask.data().chunks(bounds.width() as usize)) {
        let mut x = bounds.x() as i16;
        for run in row.chunk_by(u8::eq) {
            if run[0] > 0 {
                runs.push(Run { x, y: y as i16, length: run.len() as u16, alpha: run[0] });
            }
            x += run.len() as i16;
        }
    }
    // With like beside like, the branches of drawing them are predictable.
    runs.sort_unstable_by_key(|run| (run.alpha, run.length));
    runs.shrink_to_fit();
    Some(runs)
}

fn path(lines: &[&[Point]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        path.move_to(first.x, first.y);
        rest.iter().for_each(|next| path.line_to(next.x, next.y));
    }
    path.finish()
}

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}
