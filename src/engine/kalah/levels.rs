//! The opponent's levels. The weaker ones err as people do: they look only a little way ahead, count
//! only what reaches the stores, and misjudge by a stone or two.

use super::board::{Board, Child, SowingTable, Variant, pit_of};
use crate::club::Level;
use crate::engine::rng::SplitMix64;
use crate::rules::{Pit, Position, Rules};

/// Scores are in this many parts of a stone.
const PARTS: i32 = 4;
const INFINITE: i32 = 1000;

/// How many sowings a level looks ahead, and by how many parts it may overrate a move.
const fn depth_and_noise(level: Level) -> (u8, u32) {
    match level {
        Level::Beginner => (1, 40 * PARTS as u32),
        Level::Easy => (1, 4 * PARTS as u32),
        Level::Medium => (3, 3 * PARTS as u32),
        Level::Hard | Level::Master => (7, PARTS as u32),
    }
}

/// A level's move with no tables. `master` looks no deeper than `hard`: its strength is proof.
pub fn shallow_move(level: Level, rules: Rules, position: &Position, seed: u64) -> Option<Pit> {
    let board = Board::of(position, position.turn()?);
    let sowings = Variant::of(rules).sowing_table();
    let (depth, noise) = depth_and_noise(level);
    let mut rng = SplitMix64(seed ^ board.key(sowings.id));
    let stones = board.stones();
    let scored = board.moves().map(|slot| {
        let child = sowings.sow(board, stones, slot);
        (alpha_beta(sowings, stones, &child, depth, -INFINITE, INFINITE) + rng.up_to(noise), slot)
    });
    scored.max().map(|(_, slot)| pit_of(slot, position))
}

/// The lead that a move from a board of `stones` seems to bring within `depth` sowings.
fn alpha_beta(
    sowings: &SowingTable,
    stones: i32,
    child: &Child,
    depth: u8,
    alpha: i32,
    beta: i32,
) -> i32 {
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
        let next = sowings.sow(child.board, child.left, slot);
        floor = floor.max(alpha_beta(sowings, child.left, &next, depth - 1, floor, ceiling));
        if floor >= ceiling {
            break;
        }
    }
    if child.again { score + floor } else { score - floor }
}
