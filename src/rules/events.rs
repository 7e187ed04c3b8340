//! A move as the things that happen on the board. Whatever shows a move reads these, and so needs
//! to know no game's rules.

use super::pit::{Hole, Pit};
use super::position::Position;
use super::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The mover picks up all that lies in a pit.
    Lift { from: Hole, stones: u8 },
    /// One stone leaves the hand.
    Drop { into: Hole },
    /// The hand comes round to the pit that it emptied, and leaves nothing there.
    Skip { over: Hole },
    /// All that lies in a pit goes to the mover's store.
    Capture { from: Hole, stones: u8 },
    /// A capture would take all of the opponent's stones, and so takes none.
    GrandSlam,
    /// A side is to move and has no stones, so the other moves.
    Pass(Side),
    /// The game is over. Only sweeps follow.
    End(Ending),
    /// All that lies in a pit goes to its owner's store.
    Sweep { owner: Side, pit: Pit, stones: u8 },
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// A row is empty, or in Congkak both.
    OutOfStones,
    /// This side is to move, and cannot reach the opponent's empty row.
    CannotFeed(Side),
    /// A store holds more than half of the stones.
    Majority,
    /// The position has come round again.
    Repetition,
}

/// One move of any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub mover: Side,
    pub pit: Pit,
    /// In order, beginning with a lift.
    pub events: Vec<Event>,
    pub after: Position,
}

impl Move {
    /// Each pit that was lifted, with its stones. Only a relay has more than one.
    pub fn lifts(&self) -> impl Iterator<Item = (Hole, u8)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Lift { from, stones } => Some((from, stones)),
            _ => None,
        })
    }

    /// The holes that got a stone, in order.
    pub fn drops(&self) -> impl DoubleEndedIterator<Item = Hole> {
        self.events.iter().filter_map(|event| match *event {
            Event::Drop { into } => Some(into),
            _ => None,
        })
    }

    /// Where the last stone fell.
    pub fn landed(&self) -> Hole {
        self.drops().next_back().unwrap_or(Hole::Pit(self.mover, self.pit))
    }

    /// Each pit that was captured, with its stones.
    pub fn captures(&self) -> impl Iterator<Item = (Hole, u8)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Capture { from, stones } => Some((from, stones)),
            _ => None,
        })
    }

    /// The stones that the end of the game took from `side`'s row to its store.
    pub fn swept(&self, side: Side) -> u8 {
        let stones = self.events.iter().map(|event| match *event {
            Event::Sweep { owner, stones, .. } if owner == side => stones,
            _ => 0,
        });
        stones.sum()
    }

    /// All the stones that were captured.
    pub fn captured(&self) -> u8 {
        self.captures().map(|(_, stones)| stones).sum()
    }

    /// Whether the last stone earned another move.
    pub fn moves_again(&self) -> bool {
        self.after.turn() == Some(self.mover) && self.passed().is_none()
    }

    /// The side that had to pass after this move.
    pub fn passed(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.events.contains(&Event::Pass(side)))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.events.iter().find_map(|event| match *event {
            Event::End(ending) => Some(ending),
            _ => None,
        })
    }
}
