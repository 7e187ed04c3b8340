//! The move that a picture marks.

use crate::rules::{Event, Hole, Move};

/// A relay of up to this many lifts has all of them numbered.
const MOST_LIFTS_IN_FULL: usize = 9;
/// Of a longer one, the first lift and this many at the end are.
const LAST_LIFTS: usize = 4;
/// The most numbers that fit across a pit.
const MOST_TURNS: usize = 3;

/// A move, as far as it has been shown.
pub struct Highlight<'a> {
    pub played: &'a Move,
    /// How many of its events have happened.
    pub events_shown: usize,
}

/// When a move last put a stone in a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fed {
    Never,
    /// Before a relay's latest lift.
    Earlier,
    ByLastLift,
}

impl Highlight<'_> {
    fn shown(&self) -> &[Event] {
        &self.played.events[..self.events_shown]
    }

    /// The pits that have been picked up, in turn.
    pub fn lifted(&self) -> impl Iterator<Item = Hole> {
        self.shown().iter().filter_map(|event| match *event {
            Event::Lift { from, .. } => Some(from),
            _ => None,
        })
    }

    /// Which lifts, counted from 1, are numbered on `pit`, or `None` if it has not been lifted.
    pub fn turns(&self, pit: Hole) -> Option<Vec<usize>> {
        let (so_far, is_long) =
            (self.lifted().count(), self.played.lifts().count() > MOST_LIFTS_IN_FULL);
        let here = (1..).zip(self.lifted()).filter(|&(_, lifted)| lifted == pit);
        let mut here = here.map(|(turn, _)| turn).peekable();
        here.peek()?;
        let mut turns: Vec<usize> =
            here.filter(|&turn| !is_long || turn == 1 || turn + LAST_LIFTS > so_far).collect();
        let most = if is_long { 1 } else { MOST_TURNS };
        Some(turns.split_off(turns.len().saturating_sub(most)))
    }

    pub fn fed(&self, hole: Hole) -> Fed {
        let mut handfuls = self.shown().rsplit(|event| matches!(event, Event::Lift { .. }));
        match handfuls.position(|drops| drops.contains(&Event::Drop { into: hole })) {
            None => Fed::Never,
            Some(0) => Fed::ByLastLift,
            Some(_) => Fed::Earlier,
        }
    }

    /// How many stones have been dropped into the mover's store.
    pub fn banked(&self) -> usize {
        let banking = Event::Drop { into: Hole::Store(self.played.mover) };
        self.shown().iter().filter(|&&event| event == banking).count()
    }

    /// The pit that the hand has passed over.
    pub fn skipped(&self) -> Option<Hole> {
        self.shown().iter().find_map(|event| match *event {
            Event::Skip { over } => Some(over),
            _ => None,
        })
    }

    pub fn is_relay(&self) -> bool {
        self.played.lifts().nth(1).is_some()
    }

    pub fn is_grand_slam(&self) -> bool {
        self.shown().contains(&Event::GrandSlam)
    }

    /// The move, once its last stone has fallen.
    pub fn sown(&self) -> Option<&Move> {
        let to_come = &self.played.events[self.events_shown..];
        (!to_come.iter().any(|event| matches!(event, Event::Drop { .. }))).then_some(self.played)
    }
}
