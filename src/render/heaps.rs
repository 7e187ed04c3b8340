//! Which stone lies where. Replaying the game keeps every stone's colour without any stored state.

use super::carving::scatter;
use super::layout::Layout;
use super::theme::GLASSES;
use crate::rules::{Game, Hole, MAX_PITS, Side, Sowing};

/// Room for every hole of the widest board.
pub const HOLES: usize = 2 * (MAX_PITS + 1);

/// A hole's place in a table of all [`HOLES`].
pub fn index(hole: Hole) -> usize {
    match hole {
        Hole::Pit(side, pit) => 2 * pit.index() + side as usize,
        Hole::Store(side) => 2 * MAX_PITS + side as usize,
    }
}

/// The colours of the stones in each hole, the first to arrive first.
#[derive(Clone)]
pub struct Heaps([Vec<u8>; HOLES]);

impl Heaps {
    pub fn at_start(game: &Game) -> Heaps {
        let mut heaps = Heaps(Default::default());
        let mut dealt = 0;
        for hole in Layout::of(game.rules()).holes() {
            // Any stride is prime to the number of colours, so neighbours in a hole differ.
            let stride = 1 + usize::from(scatter(index(hole) as u32, 7)) % (GLASSES - 1);
            let stones = 0..usize::from(game.start().stones(hole));
            heaps.0[index(hole)] = stones.map(|i| ((dealt + i * stride) % GLASSES) as u8).collect();
            dealt += 2;
        }
        heaps
    }

    pub fn at_end(game: &Game) -> Heaps {
        let mut heaps = Heaps::at_start(game);
        for sowing in game.sowings() {
            for hole in sowing.drops() {
                heaps.shift(Hole::Pit(sowing.mover, sowing.from), hole);
            }
            for (from, to) in collections(sowing) {
                while heaps.shift(from, to) {}
            }
        }
        heaps
    }

    pub fn stones(&self, hole: Hole) -> &[u8] {
        &self.0[index(hole)]
    }

    pub fn lift(&mut self, hole: Hole) -> Option<u8> {
        self.0[index(hole)].pop()
    }

    pub fn put(&mut self, hole: Hole, stone: u8) {
        self.0[index(hole)].push(stone);
    }

    /// Moves the top stone, if there is one. A stone sown back into its own pit just stays there.
    pub fn shift(&mut self, from: Hole, to: Hole) -> bool {
        self.lift(from).map(|stone| self.put(to, stone)).is_some()
    }
}

/// The pits that are emptied after the last stone falls, each with the store that gains.
pub fn collections(sowing: &Sowing) -> Vec<(Hole, Hole)> {
    let mut emptied = Vec::new();
    if let Some(capture) = sowing.capture {
        let store = Hole::Store(sowing.mover);
        emptied.push((Hole::Pit(sowing.mover.opponent(), capture.column), store));
        emptied.extend(capture.landing_stone.then_some((sowing.landed, store)));
    }
    for side in Side::BOTH.into_iter().filter(|_| sowing.sweep.is_some()) {
        emptied.extend(sowing.after.columns().map(|pit| (Hole::Pit(side, pit), Hole::Store(side))));
    }
    emptied
}
