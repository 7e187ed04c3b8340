//! The game as an animation.

use std::iter;

use super::assets::Assets;
use super::frame::{Flight, Frame, runs};
use super::pace::Pace;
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
const RELAYED: u16 = 8;
const HANDFUL: u16 = 40;
const SETTLED: u16 = 50;
const ENDING: u16 = 500;

/// Well under Discord's limit of 10 MiB.
const MOST_BYTES: usize = 8 << 20;

/// Draws the whole game as a GIF file that loops, with the stones dropping one by one.
pub fn replay_gif(scene: &Scene) -> Vec<u8> {
    replay_within(scene, MOST_BYTES)
}

/// Past `budget` bytes the replay cuts to the result. Before that, it quickens its pace where
/// that leaves room for every move.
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
        let pace = Pace::of(&history, nth, budget - animation.bytes());
        frame.show_run(run);
        play(&mut frame, played, pace.unwrap_or(Pace::Move), |frame, delay| {
            if animation.bytes() <= budget {
                animation.push(draw(frame), delay);
            }
        });
        if let Some(pace) = pace {
            // A capture that nobody saw happen takes longer to read.
            let is_sudden = pace != Pace::Drop && played.captured() > 0;
            animation.push(draw(&frame), if is_sudden { 2 * SETTLED } else { SETTLED });
        }
        frame.show_turn(&played.after);
    }
    animation.finish(draw(&Frame::latest(scene, &history)), ENDING)
}

/// Plays a move out on `frame`, and shows each step of its pace but the last.
pub fn play(frame: &mut Frame, played: &Move, pace: Pace, mut show: impl FnMut(&Frame, u16)) {
    let is_drop = |event: &Event| matches!(event, Event::Drop { .. });
    let sowing = played.events.iter().rposition(is_drop).map_or(0, |last| last + 1);
    let (mut steps, mut lifts) = (iter::zip(&played.events, transfers(played)), 0);
    for (event, transfer) in steps.by_ref().take(sowing) {
        if matches!(event, Event::Lift { .. }) {
            if pace == Pace::Lift && lifts > 0 {
                show(frame, HANDFUL);
            }
            lifts += 1;
        }
        // After its first lift a relay gathers speed, and its stones are not seen in the air.
        let (stops, dropped): (&[f32], _) =
            if lifts == 1 { (&[0.6], DROPPED) } else { (&[], RELAYED) };
        carry(frame, transfer, if pace == Pace::Drop { stops } else { &[] }, &mut show);
        frame.highlight.iter_mut().for_each(|highlight| highlight.events_shown += 1);
        if pace == Pace::Drop {
            show(frame, if is_drop(event) { dropped } else { CHOSEN });
        }
    }
    frame.show_outcome();
    if played.after.turn().is_none() {
        frame.show_turn(&played.after);
    }
    for (_, transfer) in steps {
        if pace == Pace::Drop {
            show(frame, CHOSEN);
        }
        carry(frame, transfer, if pace == Pace::Drop { &[0.3, 0.7] } else { &[] }, &mut show);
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
