//! How closely a replay follows the moves, so that it is neither too large nor too long to watch.

use crate::rules::Move;

/// A generous size for one still frame.
const BYTES_A_STILL: usize = 20 << 10;
/// Drop by drop, a lift and its pauses take about as long as this many drops.
const DROPS_A_LIFT: usize = 5;
/// About six minutes.
const MOST_DROPS: usize = 2250;
/// How many moves are shown at each end of a game that would not fit in that time as stills.
const MOVES_AT_AN_END: usize = 300;

/// The smallest step that gets a frame of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Drop,
    Lift,
    Move,
}

impl Pace {
    /// The pace for the move `nth` of a game, when `room` bytes are left, unless it is left out.
    pub fn of(history: &[Move], nth: usize, room: usize) -> Option<Pace> {
        let (played, to_come) = history.get(nth..)?.split_first()?;
        if nth.min(to_come.len()) >= MOVES_AT_AN_END && played.captured() == 0 {
            return None;
        }
        let lifts = |played: &Move| played.lifts().count();
        let length = |played: &Move| played.drops().count() + DROPS_A_LIFT * lifts(played);
        let is_short = history.iter().map(length).sum::<usize>() <= MOST_DROPS;
        let stills = room.div_ceil(BYTES_A_STILL).saturating_sub(lifts(played));
        Some(if is_short && to_come.iter().map(lifts).sum::<usize>() < stills {
            Pace::Drop
        } else if to_come.len() < stills {
            Pace::Lift
        } else {
            Pace::Move
        })
    }
}
