//! What estimates count in. A score is the mover's final margin in parts of a seed, moved out by
//! tiers as it grows surer, so that a sure win is preferred to a larger one that is only hoped for.

use crate::engine::oware::board::Board;
use crate::engine::oware::network::SEED;

/// More than any margin.
const TIER: i32 = 64 * SEED;
pub const INFINITE: i32 = 3 * TIER;
/// From these margins up, a guess and a table's value are as sure as a finished game. Otherwise
/// the estimate of a rout would collapse as soon as any narrow win came into sight.
const SURE_GUESS: i32 = 10;
const SURE_LOOKUP: i32 = 6;

pub fn finished(board: Board) -> i32 {
    let margin = board.final_margin();
    margin * SEED + margin.signum() * 2 * TIER
}

/// `value` is what the endgame tables say of the seeds in play.
#[inline(always)]
pub fn looked_up(board: Board, value: i32) -> i32 {
    let margin = board.lead() + value;
    // A margin of one comes from endless play for an odd number of seeds, and may well be a draw.
    let tiers = (margin / 2).signum() + (margin / SURE_LOOKUP).signum();
    // Seeds count a little more once they are in store, or the winner would never take them.
    margin * SEED - value + tiers * TIER
}

/// `value` is what the network says of the seeds in play.
#[inline(always)]
pub fn guessed(board: Board, value: i32) -> i32 {
    let score = board.lead() * SEED + value;
    score + (score / (SURE_GUESS * SEED)).signum() * 2 * TIER
}

/// The nearest margin that a game can end with, since all of its seeds go to one side or the other.
pub fn margin(score: i32, board: Board) -> i32 {
    let odd = (board.lead() + board.seeds()) & 1;
    let parts = score.abs() % TIER;
    let size = (parts + (1 - odd) * SEED) / (2 * SEED) * 2 + odd;
    if score < 0 { -size } else { size }
}
