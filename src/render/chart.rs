//! Line charts of a game's margin and of a player's rating.

use super::canvas::Canvas;
use super::palette::{Rgb, mix};
use super::shapes::{Point, Stamp, point};
use super::text::{self, Label, Size};
use super::theme::Colours;
use super::{Name, Theme, words};
use crate::rules::{BySide, Side};

const WIDTH: usize = 960;
const HEIGHT: usize = 560;
const LEFT: f32 = 120.0;
const RIGHT: f32 = 916.0;
const TOP: f32 = 100.0;
const BOTTOM: f32 = 430.0;
/// The heights of the lines of text: over the plot, under it, and at the foot.
const HEADING: f32 = 44.0;
const AXIS: f32 = 468.0;
const FOOTING: f32 = 520.0;
const LINE: f32 = 6.0;
const DASHES: f32 = 17.0;

/// How a game would end under best play from one position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MarginPoint {
    pub south_margin: i8,
    /// Whether the margin is proven, and not an estimate.
    pub exact: bool,
}

/// Draws a margin for each position from the start, and numbers the sowings in `marked` from 1.
pub(crate) fn margin_chart(
    players: &BySide<Name>,
    points: &[MarginPoint],
    marked: &[usize],
    theme: Theme,
) -> Vec<u8> {
    let margins = || points.iter().map(|point| f32::from(point.south_margin));
    let (low, high) = (margins().fold(-2.0, f32::min), margins().fold(2.0, f32::max));
    let mut plot = Plot::new(theme, points.len(), low, high);
    let (colours, line) = (plot.colours, plot.line(margins()));
    let tints = BySide { south: colours.trail, north: colours.hint };

    let level = plot.y(0.0);
    plot.fill(
        &line,
        level,
        BySide { south: colours.timber[2], north: mix(colours.cloth, tints.north, 60) },
    );
    let proven: Vec<bool> = points.windows(2).map(|pair| pair[0].exact && pair[1].exact).collect();
    plot.hatch(&proven);
    plot.grid(|margin| format!("{}", margin.abs()));
    plot.stroke(&[point(LEFT, level), point(RIGHT, level)], 2.0, colours.quiet);
    plot.move_numbers();

    let mut start = 0;
    for stretch in proven.chunk_by(bool::eq) {
        plot.trace(&line[start..=start + stretch.len()], stretch[0]);
        start += stretch.len();
    }
    if let [only] = line[..] {
        plot.canvas.plate(only, point(9.0, 9.0), colours.text);
    }
    plot.turning_points(&line, marked);

    for (side, y) in [(Side::South, HEADING), (Side::North, FOOTING)] {
        let name = text::shorten(&players[side].drawable(side), Size::Normal, 300.0);
        let tip = if side == Side::South { -11.0 } else { 11.0 };
        let arrow = Stamp::filled(&[point(-13.0, -tip), point(13.0, -tip), point(0.0, tip)]);
        plot.canvas.stamp(&arrow, point(LEFT - 34.0, y), tints[side]);
        let label = Label::new(&words::better_for(&name), Size::Normal);
        label.draw_from(&mut plot.canvas, point(LEFT, y), tints[side]);
    }
    for (exact, word, y) in [(false, words::ESTIMATE, HEADING), (true, words::PROVEN, FOOTING)] {
        if points.iter().any(|point| point.exact == exact) {
            let label = Label::new(word, Size::Small);
            let end = RIGHT - label.width - 16.0;
            label.draw_up_to(&mut plot.canvas, point(RIGHT, y), colours.quiet);
            plot.trace(&[point(end - 52.0, y + 2.0), point(end, y + 2.0)], exact);
        }
    }
    plot.canvas.to_png()
}

/// Draws ratings from the oldest to the present one.
pub(crate) fn rating_chart(ratings: &[f64], theme: Theme) -> Vec<u8> {
    let finite = ratings.iter().filter(|rating| rating.is_finite());
    let mut ratings: Vec<f32> = finite.map(|rating| rating.clamp(0.0, 9000.0) as f32).collect();
    if let [only] = ratings[..] {
        ratings.push(only);
    }
    let Some(&now) = ratings.last() else {
        let mut plot = Plot::new(theme, 0, 0.0, 1.0);
        let middle = point(WIDTH as f32, HEIGHT as f32) * 0.5;
        Label::new(words::NO_GAMES, Size::Large).draw_centred(
            &mut plot.canvas,
            middle,
            plot.colours.text,
        );
        return plot.canvas.to_png();
    };
    let (low, best) =
        ratings.iter().fold((now, now), |(low, high), &it| (it.min(low), it.max(high)));
    let mut plot = Plot::new(theme, ratings.len(), (low - 10.0).max(0.0), best + 10.0);
    let (colours, line) = (plot.colours, plot.line(ratings.into_iter()));
    plot.fill(&line, BOTTOM, BySide::from_fn(|_| mix(colours.cloth, colours.hint, 60)));
    plot.grid(|rating| format!("{rating}"));
    plot.stroke(&line, LINE, colours.hint);
    let canvas = &mut plot.canvas;
    canvas.plate(line[line.len() - 1], point(11.0, 11.0), colours.text);
    let heading = Label::new(&format!("{} {now:.0}", words::RATING), Size::Large);
    heading.draw_from(canvas, point(LEFT, HEADING), colours.text);
    let best = Label::new(&words::best_rating(best), Size::Normal);
    best.draw_up_to(canvas, point(RIGHT, HEADING), colours.quiet);
    Label::new(words::EARLIER, Size::Small).draw_from(canvas, point(LEFT, AXIS), colours.quiet);
    Label::new(words::NOW, Size::Small).draw_up_to(canvas, point(RIGHT, AXIS), colours.quiet);
    plot.canvas.cropped(AXIS as usize + 40).to_png()
}

struct Plot {
    canvas: Canvas,
    colours: &'static Colours,
    /// The index of the last point.
    last: usize,
    /// The values at the bottom and the top, and between two lines of the grid.
    low: f32,
    high: f32,
    step: f32,
}

impl Plot {
    fn new(theme: Theme, points: usize, low: f32, high: f32) -> Plot {
        let colours = theme.colours();
        let step = round_step((high - low) / 5.0);
        Plot {
            canvas: Canvas::new(WIDTH, HEIGHT, theme.palette(), colours.cloth),
            colours,
            last: points.max(2) - 1,
            low: (low / step).floor() * step,
            high: (high / step).ceil() * step,
            step,
        }
    }

    fn x(&self, index: usize) -> f32 {
        LEFT + (RIGHT - LEFT) * index as f32 / self.last as f32
    }

    fn y(&self, value: f32) -> f32 {
        (BOTTOM + (TOP - BOTTOM) * (value - self.low) / (self.high - self.low)).round()
    }

    fn line(&self, values: impl Iterator<Item = f32>) -> Vec<Point> {
        values.enumerate().map(|(index, value)| point(self.x(index), self.y(value))).collect()
    }

    fn stroke(&mut self, line: &[Point], width: f32, colour: Rgb) {
        self.canvas.stamp(&Stamp::stroked(&[line], width), Point::default(), colour);
    }

    /// A whole line for what is proven, and a dashed one for an estimate.
    fn trace(&mut self, line: &[Point], exact: bool) {
        let stamp = if exact {
            Stamp::stroked(&[line], LINE)
        } else {
            Stamp::dashed(line, LINE - 1.0, DASHES)
        };
        self.canvas.stamp(&stamp, Point::default(), self.colours.text);
    }

    /// Tints the area between the line and `level`: South's colour above and North's below.
    fn fill(&mut self, line: &[Point], level: f32, tints: BySide<Rgb>) {
        let outline = [&[point(LEFT, level)], line, &[point(RIGHT, level)]].concat();
        let area = Stamp::filled(if line.len() > 1 { &outline } else { &[] });
        let (above, below) = area.runs.into_iter().partition(|run| f32::from(run.y) < level);
        for (runs, tint) in [(above, tints.south), (below, tints.north)] {
            self.canvas.stamp(&Stamp { runs }, Point::default(), tint);
        }
    }

    /// Cuts the tint into stripes under each step that is not proven.
    fn hatch(&mut self, proven: &[bool]) {
        let ground = self.canvas.palette().nearest(self.colours.cloth);
        for step in (0..proven.len()).filter(|&step| !proven[step]) {
            for x in self.x(step) as i32..self.x(step + 1) as i32 {
                for y in (TOP as i32..=BOTTOM as i32).filter(|y| (x + y) % 16 < 9) {
                    self.canvas.span(x, y, 1).fill(ground);
                }
            }
        }
    }

    fn grid(&mut self, label: impl Fn(f32) -> String) {
        let mut value = self.low;
        while value <= self.high {
            let y = self.y(value);
            let mut rule = Stamp::stroked(&[&[point(LEFT, y), point(RIGHT, y)]], 2.0);
            rule.runs.iter_mut().for_each(|run| run.alpha /= 6);
            self.canvas.stamp(&rule, Point::default(), self.colours.quiet);
            let at = point(LEFT - 20.0, y);
            Label::new(&label(value), Size::Small).draw_up_to(
                &mut self.canvas,
                at,
                self.colours.quiet,
            );
            value += self.step;
        }
    }

    fn move_numbers(&mut self) {
        let (colour, step) = (self.colours.quiet, round_step(self.last as f32 / 7.0) as usize);
        Label::new(words::MOVE, Size::Small).draw_centred(
            &mut self.canvas,
            point(LEFT, AXIS),
            colour,
        );
        for index in (step..=self.last).step_by(step) {
            let at = point(self.x(index), AXIS);
            Label::new(&index.to_string(), Size::Small).draw_centred(&mut self.canvas, at, colour);
        }
    }

    /// Puts a number where each marked sowing led, stepping aside from the numbers before it.
    fn turning_points(&mut self, line: &[Point], marked: &[usize]) {
        const RADIUS: f32 = 23.0;
        let mut badges: Vec<(usize, Point)> = Vec::new();
        for (number, &sowing) in (1..).zip(marked) {
            let Some(&[_, after, ..]) = line.get(sowing..) else { continue };
            let inward = if after.y > (TOP + BOTTOM) / 2.0 { -1.0 } else { 1.0 };
            let places = (0..4u8).map(|n| after + point(0.0, inward * 52.0 * f32::from(n)));
            let free =
                |at: &Point| badges.iter().all(|&(_, it)| (it - *at).length() > 2.0 * RADIUS);
            let at = places.into_iter().find(free).unwrap_or(after);
            self.stroke(&[after, at], 3.0, self.colours.capture);
            badges.push((number, at));
        }
        for (number, at) in badges {
            self.canvas.plate(at, point(RADIUS, RADIUS), self.colours.capture);
            let label = Label::new(&number.to_string(), Size::Normal);
            label.draw_centred(&mut self.canvas, at, self.colours.ink);
        }
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that reaches `least`.
fn round_step(least: f32) -> f32 {
    let steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10u32.pow(power) as f32));
    steps.into_iter().find(|&step| step >= least).unwrap_or(least)
}
