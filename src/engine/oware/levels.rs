//! The opponent's levels. The weaker ones err as people do: they look only a little way ahead, count
//! only what reaches the stores, and misjudge by a seed or two.

use super::board::Board;
use super::path::Path;
use crate::club::Level;
use crate::engine::rng::SplitMix64;

/// Scores are in this many parts of a seed.
const PARTS: i32 = 4;
/// Added for a game that is won, which counts for more than a few seeds.
const WIN: i32 = 12 * PARTS;
const INFINITE: i32 = 1000;

/// How many moves a level looks ahead, and by how many parts it may overrate a move.
const fn depth_and_noise(level: Level) -> (u8, u32) {
    match level {
        Level::Beginner => (1, 30 * PARTS as u32),
        Level::Easy => (1, 3 * PARTS as u32),
        Level::Medium => (3, 3 * PARTS as u32),
        Level::Hard | Level::Master => (8, PARTS as u32),
    }
}

/// A level's slot at `board`, the last of `path`. `master` looks no deeper than `hard` here.
pub fn shallow_move(level: Level, path: &mut Path, board: Board, seed: u64) -> Option<usize> {
    let (depth, noise) = depth_and_noise(level);
    let mut rng = SplitMix64(seed ^ board.hash());
    board.moves().max_by_key(|&slot| {
        let score = -alpha_beta(path, board.play(slot), depth - 1, -INFINITE, INFINITE);
        // Ties are left to chance, or every level would favour one end of the row.
        (score + rng.up_to(noise), rng.next_u64())
    })
}

/// The lead that the mover seems to reach within `depth` moves.
fn alpha_beta(path: &mut Path, board: Board, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    if path.ends_at(board) {
        return board.final_margin() * PARTS + board.final_margin().signum() * WIN;
    }
    if depth == 0 {
        return board.lead() * PARTS;
    }
    path.push(board);
    for slot in board.moves() {
        alpha = alpha.max(-alpha_beta(path, board.play(slot), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    path.pop();
    alpha
}
