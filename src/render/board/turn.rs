//! The last turn as an animation that plays once.

use super::assets::Assets;
use super::frame::{Frame, runs};
use super::motion::{Beat, play};
use super::pace::Pace;
use super::painter::paint;
use crate::render::encode::{Animation, Plays, SHORTEST_DELAY};
use crate::render::scene::Scene;
use crate::rules::Move;

/// How long each kind of frame shows, in hundredths of a second.
const BEFORE: u16 = 30;
const SETTLED: u16 = 30;
const HANDFUL: u16 = 30;
const AT_REST: u16 = 20;

/// The longest that the stones may move, in hundredths of a second.
const LONGEST: usize = 540;
/// Past this the turn cuts to its end, which leaves it well under a mebibyte.
const MOST_BYTES: usize = 640 << 10;

/// Draws the last player's whole run of moves as a GIF file that comes to rest on the scene's
/// board. There is none before the first move, or once the game has been stopped.
pub fn turn_gif(scene: &Scene) -> Option<Vec<u8>> {
    if scene.stop.is_some() {
        return None;
    }
    let history = scene.game.history();
    let run = runs(&history).next_back()?;
    let earlier = &history[..history.len() - run.len()];
    let assets = Assets::cached(scene.theme, scene.game.rules());
    let draw = |frame: &Frame| paint(assets, scene.viewer, frame);
    let before = || Frame::unplayed(scene, earlier);

    let length = |pace| {
        let mut length = 0;
        play_run(before(), run, pace, |_, delay| length += usize::from(delay));
        length
    };
    let pace = if length(Pace::Drop) <= LONGEST { Pace::Drop } else { Pace::Lift };
    let stride = length(pace).div_ceil(LONGEST).max(1);

    // Where animations do not play, the first frame is all that shows.
    let (mut animation, board) = (Animation::default(), draw(&Frame::latest(scene, &history)));
    animation.push(board.clone(), SHORTEST_DELAY);
    animation.cut_to(draw(&before()), BEFORE);
    let mut nth = 0;
    play_run(before(), run, pace, |frame, delay| {
        if nth % stride == 0 && animation.bytes() <= MOST_BYTES {
            animation.push(draw(frame), delay);
        }
        nth += 1;
    });
    Some(animation.finish(board, AT_REST, Plays::Once))
}

/// Shows each step of a run but the last, with its delay.
fn play_run<'a>(
    mut frame: Frame<'a>,
    run: &'a [Move],
    pace: Pace,
    mut show: impl FnMut(&Frame, u16),
) {
    for (nth, played) in run.iter().enumerate() {
        if nth > 0 {
            show(&frame, SETTLED);
        }
        frame.show_run(&run[..=nth]);
        play(&mut frame, played, pace, |frame, beat| show(frame, delay(beat)));
    }
}

fn delay(beat: Beat) -> u16 {
    match beat {
        Beat::Chosen => 16,
        Beat::InFlight => 4,
        Beat::Dropped => 8,
        Beat::Relayed => 6,
        Beat::Handful => HANDFUL,
    }
}
