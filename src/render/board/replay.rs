//! The game as an animation.

use std::iter;

use super::assets::Assets;
use super::frame::{Flight, Frame, runs};
use super::painter::paint;
use super::placement::{Transfer, transfers};
use crate::render::encode::Animation;
use crate::render::scene::Scene;
use crate::rules::{Event, Move};

/// How long each kind of frame shows, in hundredths of a second.
const OPENING: u16 = 120;
const CHOSEN: u16 = 30;
const IN_FLIGHT: u16 = 5;
const DROPPED: u16 = 11;
const SETTLED: u16 = 50;
const ENDING: u16 = 500;

/// Well under Discord's limit of 10 MiB.
const MOST_BYTES: usize = 8 << 20;
/// A generous size for a move that is shown as one still frame.
const BYTES_A_STILL: usize = 20 << 10;

/// Draws the whole game as a GIF file that loops, with the stones dropping one by one.
pub fn replay_gif(scene: &Scene) -> Vec<u8> {
    replay_within(scene, MOST_BYTES)
}

/// Past `budget` bytes the replay cuts to the result. Before that, it gives up the dropping of
/// single stones where that leaves room for every move.
pub fn replay_within(scene: &Scene, budget: usize) -> Vec<u8> {
    let assets = Assets::cached(scene.theme, scene.game.rules());
    let draw = |frame: &Frame| paint(assets, scene.viewer, frame);
    let history = scene.game.history();
    let (mut animation, mut frame) = (Animation::default(), Frame::opening(scene));
    if !history.is_empty() {
        animation.push(draw(&frame), OPENING);
    }
    let runs_so_far = runs(&history).flat_map(|run| (1..=run.len()).map(|length| &run[..length]));
    for ((nth, played), run) in history.iter().enumerate().zip(runs_so_far) {
        if animation.bytes() > budget {
            break;
        }
        let animated = animation.bytes() + (history.len() - nth) * BYTES_A_STILL < budget;
        frame.show_run(run);
        play(&mut frame, played, |frame, delay| {
            if animated {
                animation.push(draw(frame), delay);
            }
        });
        animation.push(draw(&frame), SETTLED);
        frame.show_turn(&played.after);
    }
    animation.finish(draw(&Frame::latest(scene, &history)), ENDING)
}

/// Plays a move out on `frame`, and shows each step but the last.
pub fn play(frame: &mut Frame, played: &Move, mut show: impl FnMut(&Frame, u16)) {
    let is_drop = |event: &Event| matches!(event, Event::Drop { .. });
    let sowing = played.events.iter().rposition(is_drop).map_or(0, |last| last + 1);
    let mut steps = iter::zip(&played.events, transfers(played));
    for (event, transfer) in steps.by_ref().take(sowing) {
        carry(frame, transfer, &[0.6], &mut show);
        frame.highlight.iter_mut().for_each(|highlight| highlight.events_shown += 1);
        show(frame, if is_drop(event) { DROPPED } else { CHOSEN });
    }
    frame.show_outcome();
    if played.after.turn().is_none() {
        frame.show_turn(&played.after);
    }
    for (_, transfer) in steps {
        show(frame, CHOSEN);
        carry(frame, transfer, &[0.3, 0.7], &mut show);
    }
}

/// Moves stones, and shows them at each stop on the way.
fn carry(frame: &mut Frame, transfer: Transfer, stops: &[f32], show: &mut impl FnMut(&Frame, u16)) {
    let Transfer { from, to, stones: count @ 1.. } = transfer else { return };
    let stones: Vec<u8> = (0..count).filter_map(|_| frame.placement.take(from)).collect();
    for &progress in stops {
        frame.flight = Some(Flight { stones: stones.clone(), from, to, progress });
        show(frame, IN_FLIGHT);
    }
    frame.flight = None;
    frame.placement.put(to, stones);
}
