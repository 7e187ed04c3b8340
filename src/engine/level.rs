//! The opponent's levels. The weaker ones err as people do: they look only a little way ahead, count
//! only what reaches the stores, and misjudge by a stone or two.

use super::board::{Board, Child, Sower, Variant, pit_of};
use super::dice::Dice;
use crate::club::Level;
use crate::rules::{Pit, Position, Rules};

/// Judgements are in this many parts of a stone.
const PARTS: i32 = 4;

impl Level {
    /// How many sowings the level looks ahead, and by how many parts it may overrate a move.
    const fn sight(self) -> (u8, u32) {
        match self {
            Level::Beginner => (1, 40 * PARTS as u32),
            Level::Easy => (1, 4 * PARTS as u32),
            Level::Medium => (3, 3 * PARTS as u32),
            Level::Hard | Level::Master => (7, PARTS as u32),
        }
    }

    /// The level's move by eye, with no tables. `master` has only `hard`'s eye: its strength is proof.
    pub(super) fn glance(self, rules: Rules, position: &Position, seed: u64) -> Option<Pit> {
        let board = Board::of(position, position.turn()?);
        let sower = Variant::of(rules).sower();
        let (depth, blur) = self.sight();
        let mut dice = Dice(seed ^ board.key(sower.id));
        let stones = board.stones();
        let judged = board.moves().map(|slot| {
            let child = sower.sow(board, stones, slot);
            (judge(sower, stones, &child, depth, -WIDE, WIDE) + dice.up_to(blur), slot)
        });
        judged.max().map(|(_, slot)| pit_of(slot, position))
    }
}

const WIDE: i32 = 1000;

/// The lead that a move from a board of `stones` seems to bring within `depth` sowings.
fn judge(sower: &Sower, stones: i32, child: &Child, depth: u8, alpha: i32, beta: i32) -> i32 {
    let score = child.score * PARTS;
    if child.left == 0 {
        return 2 * score - stones * PARTS;
    }
    if depth == 1 {
        // Having the move is worth about a stone.
        return score + if child.again { PARTS } else { -PARTS };
    }
    let (mut floor, ceiling) =
        if child.again { (alpha - score, beta - score) } else { (score - beta, score - alpha) };
    for slot in child.board.moves() {
        let next = sower.sow(child.board, child.left, slot);
        floor = floor.max(judge(sower, child.left, &next, depth - 1, floor, ceiling));
        if floor >= ceiling {
            break;
        }
    }
    if child.again { score + floor } else { score - floor }
}
