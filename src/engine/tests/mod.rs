//! The engine's tests, and the slow but obvious reference that they compare it with.

mod coaching;
mod files;
mod pool;
mod proofs;

use std::collections::HashMap;

use super::board::Variant;
use super::dice::Dice;
use super::endgame::Endgame;
use crate::rules::{BySide, Game, Pit, Position, Rules, Side, parse_moves};

/// Plain minimax on the public rules, sharing nothing with the engine.
struct Minimax {
    rules: Rules,
    known: HashMap<Position, i8>,
}

impl Minimax {
    fn new(rules: Rules) -> Minimax {
        Minimax { rules, known: HashMap::new() }
    }

    /// The final margin for `side`.
    fn margin(&mut self, position: &Position, side: Side) -> i8 {
        let Some(mover) = position.turn() else { return position.lead(side) };
        let margin = self.known.get(position).copied().unwrap_or_else(|| {
            let best = position.legal_moves().map(|pit| self.after(position, pit)).max().unwrap();
            self.known.insert(*position, best);
            best
        });
        if side == mover { margin } else { -margin }
    }

    /// The mover's final margin after sowing `pit`.
    fn after(&mut self, position: &Position, pit: Pit) -> i8 {
        let sowing = position.sow(self.rules, pit).unwrap();
        self.margin(&sowing.after, sowing.mover)
    }
}

/// An unfinished position with this many stones in play, at least two. Some have them in a heap.
fn scatter(rules: Rules, stones: u8, dice: &mut Dice) -> Position {
    let last = u32::from(rules.pits()) - 1;
    let mut rows = BySide::from_fn(|_| vec![0; usize::from(rules.pits())]);
    let heaping = dice.up_to(100);
    let (mut side, mut column) = (Side::South, 0);
    for stone in 0..usize::from(stones) {
        if stone < 2 || dice.up_to(100) >= heaping {
            side = Side::BOTH[if stone < 2 { stone } else { dice.up_to(1) as usize }];
            column = dice.up_to(last) as usize;
        }
        rows[side][column] += 1;
    }
    let stores = BySide::from_fn(|_| dice.up_to(u32::from(72 - stones).min(6) / 2) as u8);
    let turn = Side::BOTH[dice.up_to(1) as usize];
    Position::new(BySide::from_fn(|side| &rows[side][..]), stores, Some(turn)).unwrap()
}

fn tables(rules: Rules, stones: u8) -> Endgame {
    let mut endgame = Endgame::empty(Variant::of(rules));
    while endgame.stones() < stones {
        endgame.build_next(2, &|_| true).unwrap();
    }
    endgame
}

fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, Side::South);
    for pit in parse_moves(moves).unwrap() {
        game.play(pit).unwrap();
    }
    game
}
