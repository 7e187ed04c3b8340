//! The opponent's levels. They look a few moves ahead, which is a short way into a chain of extra
//! moves, and misjudge what they see.

use super::board::{Board, Child, pits};
use super::first_turn::{allowance, can_end_within};
use super::variant::Variant;
use crate::club::Level;
use crate::engine::rng::SplitMix64;
use crate::rules::{Game, Pit};

/// Scores are in this many parts of a stone.
const PARTS: i32 = 8;
const INFINITE: i32 = 10_000;

/// How many moves a level looks ahead, and by how many stones it may overrate one. Most starts are won
/// by the first player, and a deeper `hard` keeps that win so often that `master` is little better.
const fn depth_and_noise(level: Level) -> (u8, u32) {
    match level {
        Level::Beginner => (1, 100),
        Level::Easy => (1, 12),
        Level::Medium => (2, 6),
        Level::Hard | Level::Master => (4, 4),
    }
}

/// A level's move. `master` looks no deeper than `hard`: its strength is proof.
pub fn shallow_move(level: Level, game: &Game, seed: u64) -> Option<Pit> {
    let (rules, mover) = (game.rules(), game.position().turn()?);
    let (variant, board) = (Variant::of(rules)?, Board::of(rules, game.position(), mover));
    let stones = board.stones();
    let children = || board.moves().map(|slot| variant.sow(board, stones, slot));
    // Where every way to end the turn banks more than is allowed, the least will do.
    let most = allowance(game, mover).and_then(|allowed| {
        (allowed..stones)
            .find(|&most| children().any(|child| can_end_within(variant, &child, most)))
    });
    let (depth, noise) = depth_and_noise(level);
    let mut rng = SplitMix64(seed ^ variant.rank(board));
    let mut best = (-INFINITE, 0);
    for child in children().filter(|child| is_allowed(variant, child, most)) {
        let error = rng.up_to(noise * PARTS as u32);
        let look = Look { variant, stones, depth, most };
        let lead = look.lead(&child, best.0 - error, INFINITE) + error;
        if lead > best.0 {
            best = (lead, child.slot);
        }
    }
    pits(rules, mover).nth(best.1.into())
}

fn is_allowed(variant: &Variant, child: &Child, most: Option<u8>) -> bool {
    most.is_none_or(|most| can_end_within(variant, child, most))
}

/// A look at the moves from one board.
#[derive(Clone, Copy)]
struct Look {
    variant: &'static Variant,
    stones: u8,
    /// How many moves ahead.
    depth: u8,
    /// The most that the rest of this turn may bank, so that a level plans no chain that it will not play.
    most: Option<u8>,
}

impl Look {
    /// The lead that a move seems to bring, by alpha-beta.
    fn lead(self, child: &Child, alpha: i32, beta: i32) -> i32 {
        let (variant, score) = (self.variant, i32::from(child.score) * PARTS);
        if child.left == 0 {
            return 2 * score - i32::from(self.stones) * PARTS;
        }
        let most = self.most.filter(|_| child.again).map(|most| most - child.score);
        if self.depth == 1 {
            // Having the move is worth more the more stones there are to sow.
            let turn = PARTS + i32::from(child.left) / 2;
            return if child.again { score + turn } else { score - turn };
        }
        let (mut floor, ceiling) =
            if child.again { (alpha - score, beta - score) } else { (score - beta, score - alpha) };
        let deeper = Look { variant, stones: child.left, depth: self.depth - 1, most };
        let children = child.board.moves().map(|slot| variant.sow(child.board, child.left, slot));
        for next in children.filter(|next| is_allowed(variant, next, most)) {
            floor = floor.max(deeper.lead(&next, floor, ceiling));
            if floor >= ceiling {
                break;
            }
        }
        if child.again { score + floor } else { score - floor }
    }
}
