//! The move that a picture marks.

use crate::rules::{Event, Hole, Move};

/// A move, as far as it has been shown.
pub struct Highlight<'a> {
    pub played: &'a Move,
    /// How many of its events have happened.
    pub events_shown: usize,
}

impl Highlight<'_> {
    /// The pits that have been picked up.
    pub fn lifted(&self) -> impl Iterator<Item = Hole> {
        self.played.events[..self.events_shown].iter().filter_map(|event| match *event {
            Event::Lift { from, .. } => Some(from),
            _ => None,
        })
    }

    /// Whether a stone has fallen into `hole`.
    pub fn has_fed(&self, hole: Hole) -> bool {
        self.played.events[..self.events_shown].contains(&Event::Drop { into: hole })
    }

    /// The move, once its last stone has fallen.
    pub fn sown(&self) -> Option<&Move> {
        let to_come = &self.played.events[self.events_shown..];
        (!to_come.iter().any(|event| matches!(event, Event::Drop { .. }))).then_some(self.played)
    }
}

/// All the stones that a move's captures took.
pub fn captured(played: &Move) -> u8 {
    played.captures().map(|(_, stones)| stones).sum()
}
