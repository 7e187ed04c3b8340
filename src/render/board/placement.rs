//! Which stone lies where. Replaying the game keeps every stone's colour without any stored state.

use super::layout::{HOLES, Layout, hole_index};
use super::shading::hash;
use crate::render::theme::STONE_COLOURS;
use crate::rules::{Event, Game, Hole, Move};

/// The colours of the stones in each hole, the first to arrive first.
pub struct Placement([Vec<u8>; HOLES]);

impl Placement {
    /// The stones after these moves from the game's start.
    pub fn after(game: &Game, moves: &[Move]) -> Placement {
        let mut placement = Placement(Default::default());
        for (nth, hole) in Layout::of(game.rules()).holes().enumerate() {
            // Any stride is prime to the number of colours, so neighbours in a hole differ.
            let stride = 1 + usize::from(hash(hole_index(hole) as u32, 7)) % (STONE_COLOURS - 1);
            let colour = |stone: usize| ((2 * nth + stone * stride) % STONE_COLOURS) as u8;
            placement.put(hole, (0..game.start().stones(hole).into()).map(colour));
        }
        for Transfer { from, to, stones } in moves.iter().flat_map(transfers) {
            for _ in 0..stones {
                let stone = placement.take(from);
                placement.put(to, stone);
            }
        }
        placement
    }

    pub fn stones(&self, hole: Hole) -> &[u8] {
        &self.0[hole_index(hole)]
    }

    /// Removes the top stone.
    pub fn take(&mut self, hole: Hole) -> Option<u8> {
        self.0[hole_index(hole)].pop()
    }

    pub fn put(&mut self, hole: Hole, stones: impl IntoIterator<Item = u8>) {
        self.0[hole_index(hole)].extend(stones);
    }
}

/// Stones that go from the top of one hole to the top of another.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub from: Hole,
    pub to: Hole,
    pub stones: u8,
}

/// One transfer for each event of a move. A picture has no hand, so a lift moves nothing: each
/// stone waits in the lifted pit until its drop.
pub fn transfers(played: &Move) -> impl Iterator<Item = Transfer> {
    let mut lifted = Hole::Pit(played.mover, played.pit);
    played.events.iter().map(move |event| match *event {
        Event::Lift { from, .. } => {
            lifted = from;
            Transfer { from, to: from, stones: 0 }
        }
        Event::Drop { into } => Transfer { from: lifted, to: into, stones: 1 },
        Event::Capture { from, stones } => Transfer { from, to: Hole::Store(played.mover), stones },
        Event::Sweep { owner, pit, stones } => {
            Transfer { from: Hole::Pit(owner, pit), to: Hole::Store(owner), stones }
        }
        Event::Skip { .. } | Event::GrandSlam | Event::Pass(_) | Event::End(_) => {
            Transfer { from: lifted, to: lifted, stones: 0 }
        }
    })
}
