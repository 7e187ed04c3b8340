//! The game as an animation. Each frame holds only the pixels that changed.

use std::borrow::Cow;
use std::ops::Range;

use super::canvas::Canvas;
use super::frame::{Flight, Frame};
use super::palette::UNUSED;
use super::stage::Stage;
use super::{Scene, heaps, lzw, paint};
use crate::rules::{Hole, Side, Sowing};

/// How long each kind of frame shows, in hundredths of a second.
const OPENING: u16 = 120;
const CHOSEN: u16 = 30;
const IN_FLIGHT: u16 = 5;
const DROPPED: u16 = 11;
const SETTLED: u16 = 50;
const ENDING: u16 = 500;

/// Well under Discord's limit of 10 MiB.
const MOST_BYTES: usize = 8 << 20;
/// A generous size for a sowing that is shown as one still frame.
const BYTES_A_STILL: usize = 20 << 10;

/// Draws the whole game as a GIF file that loops, with the stones dropping one by one.
pub fn replay_gif(scene: &Scene) -> Vec<u8> {
    replay_within(scene, MOST_BYTES)
}

/// Past `budget` bytes the replay cuts to the result. Before that, it gives up the dropping of
/// single stones where that leaves room for every sowing.
pub(super) fn replay_within(scene: &Scene, budget: usize) -> Vec<u8> {
    let stage = Stage::cached(scene.theme, scene.game.rules());
    let mut film = Film { stage, viewer: scene.viewer, shown: None, clips: Vec::new(), bytes: 0 };
    let mut frame = Frame::opening(scene);
    let sowings = scene.game.sowings();
    let runs = sowings.chunk_by(|a, b| a.mover == b.mover);
    let runs_so_far = runs.flat_map(|run| (1..=run.len()).map(|length| &run[..length]));
    if !sowings.is_empty() {
        film.shoot(&frame, OPENING);
    }
    for ((played, sowing), run) in sowings.iter().enumerate().zip(runs_so_far) {
        if film.bytes > budget {
            break;
        }
        let animated = film.bytes + (sowings.len() - played) * BYTES_A_STILL < budget;
        frame.show_run(run);
        sow(&mut frame, sowing, |frame, delay| {
            if animated {
                film.shoot(frame, delay);
            }
        });
        film.shoot(&frame, SETTLED);
        frame.show_turn(&sowing.after);
    }
    film.shoot(&Frame::latest(scene), ENDING);
    film.to_gif().expect("a GIF of this size can always be written to memory")
}

/// Plays a sowing out on `frame`, and shows each step but the last.
fn sow(frame: &mut Frame, sowing: &Sowing, mut show: impl FnMut(&Frame, u16)) {
    let source = Hole::Pit(sowing.mover, sowing.from);
    show(frame, CHOSEN);
    for (dropped, hole) in (1..).zip(sowing.drops()) {
        carry(frame, (source, hole), 1, &[0.6], &mut show);
        frame.trail.iter_mut().for_each(|trail| trail.dropped = dropped);
        show(frame, DROPPED);
    }
    frame.show_outcome();
    if sowing.sweep.is_some() {
        frame.show_turn(&sowing.after);
    }
    for (pit, store) in heaps::collections(sowing) {
        let stones = frame.heaps.stones(pit).len();
        if stones > 0 {
            show(frame, CHOSEN);
            carry(frame, (pit, store), stones, &[0.3, 0.7], &mut show);
        }
    }
}

/// Moves stones from the top of one hole to another, and shows them at each stop on the way.
fn carry(
    frame: &mut Frame,
    (from, to): (Hole, Hole),
    count: usize,
    stops: &[f32],
    show: &mut impl FnMut(&Frame, u16),
) {
    let stones: Vec<u8> = (0..count).filter_map(|_| frame.heaps.lift(from)).collect();
    for &progress in stops {
        frame.flight = Some(Flight { stones: stones.clone(), from, to, progress });
        show(frame, IN_FLIGHT);
    }
    frame.flight = None;
    stones.into_iter().for_each(|stone| frame.heaps.put(to, stone));
}

struct Film<'a> {
    stage: &'a Stage,
    viewer: Side,
    shown: Option<Canvas>,
    /// The frames so far, compressed, and their size.
    clips: Vec<gif::Frame<'static>>,
    bytes: usize,
}

impl Film<'_> {
    fn shoot(&mut self, frame: &Frame, delay: u16) {
        let canvas = paint::paint(self.stage, self.viewer, frame);
        let rows: Vec<&[u8]> = canvas.rows().collect();
        let clip = match &self.shown {
            Some(shown) => changes(&shown.rows().collect::<Vec<_>>(), &rows),
            None => Some(clip(0..canvas.width(), 0..canvas.height(), &rows.concat())),
        };
        if let Some(clip) = clip {
            self.bytes += clip.buffer.len();
            self.clips.push(clip);
        }
        if let Some(last) = self.clips.last_mut() {
            last.delay = last.delay.saturating_add(delay);
        }
        self.shown = Some(canvas);
    }

    fn to_gif(&self) -> Result<Vec<u8>, gif::EncodingError> {
        let board = &self.stage.board;
        let (width, height) = (board.width() as u16, board.height() as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, board.palette().bytes())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        self.clips.iter().try_for_each(|clip| encoder.write_lzw_pre_encoded_frame(clip))?;
        encoder.into_inner()
    }
}

/// The box around all that differs, with whatever is the same left blank.
fn changes(before: &[&[u8]], after: &[&[u8]]) -> Option<gif::Frame<'static>> {
    const BLOCK: usize = 32;
    let changed: Vec<usize> = (0..after.len()).filter(|&y| before[y] != after[y]).collect();
    let rows = *changed.first()?..changed.last()? + 1;
    let width = after[0].len();
    let block = |x: usize| x..width.min(x + BLOCK);
    let differs = |&x: &usize| changed.iter().any(|&y| before[y][block(x)] != after[y][block(x)]);
    let mut blocks = (0..width).step_by(BLOCK);
    let left = blocks.clone().find(differs)?;
    let columns = left..block(blocks.rfind(differs)?).end;

    let mut pixels = vec![UNUSED; columns.len() * rows.len()];
    for y in changed {
        let pairs = before[y][columns.clone()].iter().zip(&after[y][columns.clone()]);
        for (pixel, (&old, &new)) in
            pixels[(y - rows.start) * columns.len()..].iter_mut().zip(pairs)
        {
            *pixel = if old == new { UNUSED } else { new };
        }
    }
    Some(clip(columns, rows, &pixels))
}

fn clip(columns: Range<usize>, rows: Range<usize>, pixels: &[u8]) -> gif::Frame<'static> {
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        transparent: Some(UNUSED),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Owned(lzw::compress(pixels)),
        ..gif::Frame::default()
    }
}
