//! The game as an animation.

use super::assets::Assets;
use super::frame::{Frame, runs};
use super::motion::{Beat, play};
use super::pace::Pace;
use super::painter::paint;
use crate::render::encode::{Animation, Plays};
use crate::render::scene::Scene;

/// How long each kind of frame shows, in hundredths of a second.
const OPENING: u16 = 120;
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
    let (mut animation, mut frame) = (Animation::default(), Frame::unplayed(scene, &[]));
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
        play(&mut frame, played, pace.unwrap_or(Pace::Move), |frame, beat| {
            if animation.bytes() <= budget {
                animation.push(draw(frame), delay(beat));
            }
        });
        if let Some(pace) = pace {
            // A capture that nobody saw happen takes longer to read.
            let is_sudden = pace != Pace::Drop && played.captured() > 0;
            animation.push(draw(&frame), if is_sudden { 2 * SETTLED } else { SETTLED });
        }
        frame.show_turn(&played.after);
    }
    let result = Frame::latest(&scene.clone().without_buttons(), &history);
    animation.finish(draw(&result), ENDING, Plays::Forever)
}

fn delay(beat: Beat) -> u16 {
    match beat {
        Beat::Chosen => 30,
        Beat::InFlight => 5,
        Beat::Dropped => 11,
        Beat::Relayed => 8,
        Beat::Handful => 40,
    }
}
