//! Anti-aliased shapes, rasterised once and kept as runs of equal coverage.

use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Stroke, StrokeDash, Transform};

use super::colour::quantise_alpha;
use crate::render::geometry::Point;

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
pub struct Mask {
    pub runs: Vec<Run>,
}

impl Mask {
    /// The inside of an outline.
    pub fn filled(outline: &[Point]) -> Mask {
        Mask::of_path(path(&[outline]))
    }

    /// Lines drawn with a round pen.
    pub fn stroked(lines: &[&[Point]], width: f32) -> Mask {
        Mask::of_path(path(lines).and_then(|path| path.stroke(&pen(width), 1.0)))
    }

    /// A line of dashes, which come evenly about once in each `period`.
    pub fn dashed(line: &[Point], width: f32, period: f32) -> Mask {
        let length: f32 = line.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        let period = length / (length / period).round().max(1.0);
        let dashes = StrokeDash::new(vec![period * 0.38, period * 0.62], 0.0);
        let dashed = path(&[line]).zip(dashes).and_then(|(path, dashes)| path.dash(&dashes, 1.0));
        Mask::of_path(dashed.and_then(|path| path.stroke(&pen(width), 1.0)))
    }

    /// The inside of a path. A path with no area leaves no mark.
    pub fn of_path(path: Option<Path>) -> Mask {
        Mask { runs: path.and_then(|path| rasterise(&path)).unwrap_or_default() }
    }
}

fn rasterise(path: &Path) -> Option<Vec<Run>> {
    let bounds = path.bounds().round_out()?;
    let mut mask = tiny_skia::Mask::new(bounds.width(), bounds.height())?;
    let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    mask.fill_path(path, FillRule::Winding, true, to_corner);
    mask.data_mut().iter_mut().for_each(|cover| *cover = quantise_alpha(*cover));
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
