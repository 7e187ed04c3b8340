//! Puzzles: endings of plausible games in which one move alone wins at each step.
//!
//! Only seeded chance and proven values shape a puzzle, so it is the same on every machine.

use std::ops::RangeInclusive;

use super::board::{Board, Variant};
use super::endgame::tables::Endgame;
use super::levels::shallow_move;
use super::search::proof::{Bounds, Prover};
use super::search::transposition::TranspositionTable;
use crate::club::Level;
use crate::engine::coaching::puzzle::{Difficulty, Puzzle, PuzzleKind};
use crate::engine::rng::SplitMix64;
use crate::rules::{Pit, Position, Rules, Side, Sowing};

/// A line may hold this many moves of South's that leave nothing to find.
const MOST_FORCED_MOVES: usize = 2;

/// Plays through seeded games in search of a puzzle.
pub struct PuzzleGenerator {
    rules: Rules,
    difficulty: Difficulty,
    rng: SplitMix64,
}

impl PuzzleGenerator {
    pub fn new(kind: PuzzleKind) -> PuzzleGenerator {
        let (difficulty, seed) = kind.difficulty_and_seed();
        PuzzleGenerator {
            rules: Rules::default(),
            difficulty,
            rng: SplitMix64(SplitMix64(seed).next_u64() ^ difficulty as u64),
        }
    }

    /// Plays one more game, and returns the first puzzle in it.
    pub fn try_game(&mut self, hash: &TranspositionTable) -> Option<Puzzle> {
        let (rules, difficulty) = (self.rules, self.difficulty);
        let endgame = Endgame::empty(Variant::of(rules));
        let mut finder = LineFinder { rules, prover: Prover::new(hash, &endgame, &|| false) };
        let mut start = Position::start(rules, Side::BOTH[self.rng.up_to(1) as usize]);
        loop {
            // Wild openings keep the games, and so the puzzles, from repeating.
            let player = if start.stones_in_play() > 40 { Level::Beginner } else { Level::Easy };
            let pit = shallow_move(player, rules, &start, self.rng.next_u64())?;
            start = start.sow(rules, pit).ok()?.after;
            if Side::BOTH.into_iter().any(|side| has_won(&start, side)) {
                return None;
            }
            if start.turn() == Some(Side::South)
                && stones_in_play(difficulty).contains(&start.stones_in_play())
                && start.legal_moves().count() >= 3
                && let Some(line) = finder.line(start, difficulty)
            {
                return Some(Puzzle { rules, start, line, difficulty });
            }
        }
    }
}

const fn stones_in_play(difficulty: Difficulty) -> RangeInclusive<u8> {
    match difficulty {
        Difficulty::Easy => 8..=12,
        Difficulty::Medium => 9..=13,
        Difficulty::Hard => 10..=14,
    }
}

/// Whether a side's store is beyond the other's reach.
fn has_won(position: &Position, side: Side) -> bool {
    position.lead(side) > position.stones_in_play().cast_signed()
}

/// Proves that a position has one winning line.
struct LineFinder<'a> {
    rules: Rules,
    prover: Prover<'a>,
}

impl LineFinder<'_> {
    fn line(&mut self, start: Position, difficulty: Difficulty) -> Option<Vec<Pit>> {
        let (mut position, mut line, mut moves, mut forced) = (start, Vec::new(), 0, 0);
        loop {
            let sowings: Vec<Sowing> =
                position.legal_moves().flat_map(|pit| position.sow(self.rules, pit)).collect();
            let south = position.turn()? == Side::South;
            let sowing = if south {
                *(if sowings.len() > 1 { &mut moves } else { &mut forced }) += 1;
                if moves > *difficulty.moves().end() || forced > MOST_FORCED_MOVES {
                    return None;
                }
                let mut winning = sowings.iter().filter(|sowing| self.south_wins(&sowing.after));
                let only = winning.next().filter(|_| winning.next().is_none())?;
                let tempting =
                    sowings.iter().any(|other| immediate_gain(other) > immediate_gain(only));
                (!line.is_empty() || tempting || difficulty == Difficulty::Easy).then_some(only)?
            } else {
                sowings.iter().min_by_key(|sowing| self.south_margin(&sowing.after))?
            };
            line.push(sowing.from);
            position = sowing.after;
            if has_won(&position, Side::South) {
                return (south && difficulty.moves().contains(&moves)).then_some(line);
            }
        }
    }

    fn south_wins(&mut self, position: &Position) -> bool {
        let Some(mover) = position.turn() else { return has_won(position, Side::South) };
        let board = Board::of(position, mover);
        // South must end ahead, whereas North spoils it with a draw.
        let least_margin = i32::from(mover == Side::South) - i32::from(position.lead(mover));
        let need = (least_margin + board.stones() + 1).div_euclid(2);
        let mut bounds = Bounds::unknown(board);
        if (1..=board.stones()).contains(&need) {
            self.prover.test(board, need, &mut bounds);
        }
        (bounds.lower >= need) == (mover == Side::South)
    }

    fn south_margin(&mut self, position: &Position) -> i32 {
        let lead = i32::from(position.lead(Side::South));
        let Some(mover) = position.turn() else { return lead };
        let board = Board::of(position, mover);
        let mut bounds = Bounds::unknown(board);
        self.prover.solve(board, board.stones() / 2, &mut bounds);
        let margin = 2 * bounds.lower - board.stones();
        if mover == Side::South { lead + margin } else { lead - margin }
    }
}

/// How good a sowing looks without search: the stones that it stores, then an extra turn.
pub fn immediate_gain(sowing: &Sowing) -> (u8, bool) {
    (sowing.after.store(sowing.mover), sowing.extra_turn())
}
