//! A move as the frames that show it happening.

use std::iter;

use super::frame::{Flight, Frame};
use super::pace::Pace;
use super::placement::{Transfer, transfers};
use crate::rules::{Event, Move};

/// What a frame shows, which decides how long it stays.
#[derive(Clone, Copy)]
pub enum Beat {
    /// Stones are about to leave a pit.
    Chosen,
    InFlight,
    Dropped,
    /// A stone has dropped after a relay's first lift.
    Relayed,
    /// A whole handful has been sown at once.
    Handful,
}

/// Plays a move out on `frame`, and shows each step of its pace but the last.
pub fn play(frame: &mut Frame, played: &Move, pace: Pace, mut show: impl FnMut(&Frame, Beat)) {
    let is_drop = |event: &Event| matches!(event, Event::Drop { .. });
    let sowing = played.events.iter().rposition(is_drop).map_or(0, |last| last + 1);
    let (mut steps, mut lifts) = (iter::zip(&played.events, transfers(played)), 0);
    for (event, transfer) in steps.by_ref().take(sowing) {
        if matches!(event, Event::Lift { .. }) {
            if pace == Pace::Lift && lifts > 0 {
                show(frame, Beat::Handful);
            }
            lifts += 1;
        }
        // After its first lift a relay gathers speed, and its stones are not seen in the air.
        let (stops, dropped): (&[f32], _) =
            if lifts == 1 { (&[0.6], Beat::Dropped) } else { (&[], Beat::Relayed) };
        carry(frame, transfer, if pace == Pace::Drop { stops } else { &[] }, &mut show);
        frame.highlight.iter_mut().for_each(|highlight| highlight.events_shown += 1);
        if pace == Pace::Drop {
            show(frame, if is_drop(event) { dropped } else { Beat::Chosen });
        }
    }
    frame.show_outcome();
    if played.after.turn().is_none() {
        frame.show_turn(&played.after);
    }
    for (_, transfer) in steps {
        if pace == Pace::Drop {
            show(frame, Beat::Chosen);
        }
        carry(frame, transfer, if pace == Pace::Drop { &[0.3, 0.7] } else { &[] }, &mut show);
    }
}

/// Moves stones, and shows them at each stop on the way.
fn carry(
    frame: &mut Frame,
    transfer: Transfer,
    stops: &[f32],
    show: &mut impl FnMut(&Frame, Beat),
) {
    let Transfer { from, to, stones: count @ 1.. } = transfer else { return };
    let stones: Vec<u8> = (0..count).filter_map(|_| frame.placement.take(from)).collect();
    for &progress in stops {
        frame.flight = Some(Flight { stones: stones.clone(), from, to, progress });
        show(frame, Beat::InFlight);
    }
    frame.flight = None;
    frame.placement.put(to, stones);
}
