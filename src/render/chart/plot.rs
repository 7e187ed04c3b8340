//! The axes, grid and line that the charts share.

use crate::render::geometry::{Point, point};
use crate::render::raster::{Canvas, Mask, Rgb};
use crate::render::text::{Label, TextSize};
use crate::render::theme::{Colours, Piece, Theme};
use crate::rules::BySide;

pub const WIDTH: u32 = 960;
pub const HEIGHT: u32 = 560;
pub const LEFT: f32 = 120.0;
pub const RIGHT: f32 = 916.0;
pub const TOP: f32 = 100.0;
pub const BOTTOM: f32 = 430.0;
/// The heights of the lines of text: over the plot, under it, and at the foot.
pub const HEADING: f32 = 44.0;
pub const AXIS: f32 = 468.0;
pub const FOOTING: f32 = 520.0;
pub const LINE: f32 = 6.0;

pub struct Plot {
    pub canvas: Canvas,
    pub colours: &'static Colours,
    /// The index of the last point.
    pub last: usize,
    /// The values at the bottom and the top, and between two lines of the grid.
    low: f32,
    high: f32,
    step: f32,
}

impl Plot {
    pub fn new(theme: Theme, points: usize, low: f32, high: f32) -> Plot {
        let colours = theme.colours();
        let step = round_step((high - low) / 5.0);
        Plot {
            canvas: Canvas::new(WIDTH, HEIGHT, theme.palette(Piece::Glass), colours.table),
            colours,
            last: points.max(2) - 1,
            low: (low / step).floor() * step,
            high: (high / step).ceil() * step,
            step,
        }
    }

    pub fn x(&self, index: usize) -> f32 {
        LEFT + (RIGHT - LEFT) * index as f32 / self.last as f32
    }

    pub fn y(&self, value: f32) -> f32 {
        (BOTTOM + (TOP - BOTTOM) * (value - self.low) / (self.high - self.low)).round()
    }

    pub fn line(&self, values: impl Iterator<Item = f32>) -> Vec<Point> {
        values.enumerate().map(|(index, value)| point(self.x(index), self.y(value))).collect()
    }

    pub fn stroke(&mut self, line: &[Point], width: f32, colour: Rgb) {
        self.canvas.fill_mask(&Mask::stroked(&[line], width), Point::default(), colour);
    }

    /// Tints the area between the line and `level`: South's colour above and North's below.
    pub fn fill(&mut self, line: &[Point], level: f32, tints: BySide<Rgb>) {
        let outline = [&[point(LEFT, level)], line, &[point(RIGHT, level)]].concat();
        let area = Mask::filled(if line.len() > 1 { &outline } else { &[] });
        let (above, below) = area.runs.into_iter().partition(|run| f32::from(run.y) < level);
        for (runs, tint) in [(above, tints.south), (below, tints.north)] {
            self.canvas.fill_mask(&Mask { runs }, Point::default(), tint);
        }
    }

    pub fn grid(&mut self, label: impl Fn(f32) -> String) {
        let mut value = self.low;
        while value <= self.high {
            let y = self.y(value);
            let mut rule = Mask::stroked(&[&[point(LEFT, y), point(RIGHT, y)]], 2.0);
            rule.runs.iter_mut().for_each(|run| run.alpha /= 6);
            self.canvas.fill_mask(&rule, Point::default(), self.colours.muted);
            let at = point(LEFT - 20.0, y);
            Label::new(&label(value), TextSize::Small).draw_up_to(
                &mut self.canvas,
                at,
                self.colours.muted,
            );
            value += self.step;
        }
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that reaches `least`.
pub fn round_step(least: f32) -> f32 {
    let steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10u32.pow(power) as f32));
    steps.into_iter().find(|&step| step >= least).unwrap_or(least)
}
