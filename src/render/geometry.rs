//! Points, and outlines made of them.

use std::ops::{Add, Mul, Neg, Sub};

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

/// The point at length 1 that lies this share of a whole turn from the right.
pub fn direction(turn: f32) -> Point {
    let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
    point(cos, sin)
}
