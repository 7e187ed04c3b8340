//! Estimates one position ever more deeply. After a pause it goes on with the same move at the same
//! depth, and the transposition table gives back the subtrees that were finished.

use super::estimate::{Context, Estimator};
use super::score::{self, INFINITE};
use crate::engine::oware::board::Board;
use crate::engine::oware::network::SEED;
use crate::engine::oware::path::Path;

const GREATEST_DEPTH: i32 = 64;

pub struct Deepening {
    root: Board,
    /// The best so far comes first.
    slots: Vec<usize>,
    score: i32,
    pub depth: i32,
    /// How many of the slots have been searched to `depth`.
    done: usize,
    pub nodes: u64,
}

impl Deepening {
    /// `root` must have a legal move.
    pub fn new(root: Board) -> Deepening {
        let (slots, score) = (root.moves().collect(), root.lead() * SEED);
        Deepening { root, slots, score, depth: 0, done: 0, nodes: 0 }
    }

    /// The best slot so far, and the mover's final margin after it.
    pub fn best(&self) -> (usize, i32) {
        (self.slots[0], score::margin(self.score, self.root))
    }

    /// Searches until it is stopped. Returns whether it could go deeper.
    pub fn deepen(&mut self, context: Context, path: &mut Path) -> bool {
        let mut estimator = Estimator::new(context, path, self.root);
        while self.depth < GREATEST_DEPTH && self.next_move(&mut estimator).is_some() {}
        context.table.age_by(estimator.nodes);
        self.nodes += estimator.nodes;
        self.depth < GREATEST_DEPTH
    }

    fn next_move(&mut self, estimator: &mut Estimator) -> Option<()> {
        let child = estimator.node(self.root.play(self.slots[self.done]));
        let score = match self.done {
            0 => -estimator.search(child, self.depth, -INFINITE, INFINITE)?,
            done => estimator.later_move(child, done as i32, self.depth, self.score, INFINITE)?,
        };
        if self.done == 0 || score > self.score {
            self.score = score;
            self.slots[..=self.done].rotate_right(1);
        }
        self.done = (self.done + 1) % self.slots.len();
        self.depth += i32::from(self.done == 0);
        Some(())
    }
}
