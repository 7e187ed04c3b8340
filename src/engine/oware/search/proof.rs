//! Narrows the proven bounds on each move's margin, by ever deeper claims, until one move is best.

use super::prover::{Aids, Bound, Prover};
use crate::engine::oware::board::Board;
use crate::engine::oware::path::Path;

/// Claims go no deeper than this many choices, which also bounds the stack.
const GREATEST_DEPTH: u8 = 120;

/// What is proven of the mover's final margin after one move.
#[derive(Clone, Copy)]
pub struct MoveBounds {
    pub slot: usize,
    pub lower: i32,
    pub upper: i32,
}

pub struct Proof {
    root: Board,
    moves: Vec<MoveBounds>,
    /// Made at the first step, which is when its table is first needed.
    prover: Option<Prover>,
    depth: u8,
    /// How many claims have been tried at `depth`: a lower bound for each move, then an upper.
    tried: usize,
}

impl Proof {
    /// Knows what the stores say, and the moves that end the game. `root` must have a legal move.
    pub fn new(path: &Path, root: Board) -> Proof {
        let bounds = |slot| {
            let next = root.play(slot);
            let (middle, doubt) = match path.ends_at(next) {
                true => (-next.final_margin(), 0),
                false => (-next.lead(), next.seeds()),
            };
            MoveBounds { slot, lower: middle - doubt, upper: middle + doubt }
        };
        Proof { root, moves: root.moves().map(bounds).collect(), prover: None, depth: 1, tried: 0 }
    }

    /// The move that is sure of the most; `preferred`, if no other is sure of more.
    pub fn surest(&self, preferred: usize) -> MoveBounds {
        let surest = self.moves.iter().max_by_key(|it| (it.lower, it.slot == preferred));
        *surest.expect("the root has a move")
    }

    pub fn bounds(&self, slot: usize) -> Option<MoveBounds> {
        self.moves.iter().copied().find(|it| it.slot == slot)
    }

    pub fn is_complete(&self) -> bool {
        let sure = self.surest(0).lower;
        self.moves.iter().all(|it| it.upper <= sure)
    }

    pub fn can_go_on(&self) -> bool {
        self.depth <= GREATEST_DEPTH && !self.is_complete()
    }

    pub fn nodes(&self) -> u64 {
        self.prover.as_ref().map_or(0, |prover| prover.nodes)
    }

    pub fn learn(&mut self, slot: usize, margin: i32) {
        for bounds in self.moves.iter_mut().filter(|it| it.slot == slot) {
            (bounds.lower, bounds.upper) = (margin, margin);
        }
    }

    /// Works until it is stopped or cannot go on.
    pub fn advance(&mut self, aids: Aids, path: &Path) {
        while self.can_go_on() && self.next_claim(aids, path).is_some() {}
    }

    fn next_claim(&mut self, aids: Aids, path: &Path) -> Option<()> {
        let (sure, count) = (self.surest(0).lower, self.moves.len());
        let prover =
            self.prover.get_or_insert_with(|| Prover::new(path.clone(), self.root, aids.claims));
        let bounds = &mut self.moves[self.tried % count];
        // Every seed goes to one side or the other, so margins are two apart.
        let bound = if self.tried < count { Bound::AtLeast(sure + 2) } else { Bound::AtMost(sure) };
        if bounds.upper > sure && prover.proves(aids, bounds.slot, bound, self.depth)? {
            match bound {
                Bound::AtLeast(margin) => bounds.lower = margin,
                Bound::AtMost(margin) => bounds.upper = margin,
            }
            return Some(());
        }
        self.tried = (self.tried + 1) % (2 * count);
        if self.tried == 0 {
            self.depth += 1 + self.depth / 4;
        }
        Some(())
    }
}
