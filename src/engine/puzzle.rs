//! Puzzles: endings of plausible games in which one move alone wins at each step.
//!
//! Only seeded dice and proven values shape a puzzle, so it is the same on every machine.

use std::ops::RangeInclusive;

use super::board::{Board, Variant};
use super::dice::Dice;
use super::endgame::Endgame;
use super::hash::Hash;
use super::proof::{Bounds, Prover};
use crate::club::Level;
use crate::rules::{Pit, Position, Rules, Side, Sowing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }

    pub fn from_name(name: &str) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }

    /// How many sowings South makes.
    pub(super) const fn moves(self) -> RangeInclusive<usize> {
        match self {
            Difficulty::Easy => 1..=2,
            Difficulty::Medium => 2..=3,
            Difficulty::Hard => 3..=4,
        }
    }

    const fn stones_in_play(self) -> RangeInclusive<u8> {
        match self {
            Difficulty::Easy => 8..=12,
            Difficulty::Medium => 9..=13,
            Difficulty::Hard => 10..=14,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleKind {
    /// The puzzle of a day, counted from 1970-01-01.
    Daily {
        day: u32,
    },
    Practice {
        difficulty: Difficulty,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub rules: Rules,
    /// A reachable position with South to move.
    pub start: Position,
    /// South's only winning moves and North's best replies. After the last, which is South's, the
    /// game is over or South's store holds more than half of the stones.
    pub line: Vec<Pit>,
    pub difficulty: Difficulty,
}

/// Plays through seeded games in search of a puzzle.
pub(super) struct Setter {
    rules: Rules,
    difficulty: Difficulty,
    dice: Dice,
}

impl Setter {
    pub fn new(kind: PuzzleKind) -> Setter {
        use Difficulty::{Easy, Hard, Medium};
        /// From Thursday, the weekday of day 0: the week starts gently and ends hard.
        const WEEK: [Difficulty; 7] = [Medium, Medium, Hard, Hard, Easy, Easy, Medium];
        let (difficulty, seed) = match kind {
            PuzzleKind::Daily { day } => (WEEK[day as usize % 7], Dice(u64::from(day)).roll()),
            PuzzleKind::Practice { difficulty, seed } => (difficulty, seed),
        };
        Setter {
            rules: Rules::default(),
            difficulty,
            dice: Dice(Dice(seed).roll() ^ difficulty as u64),
        }
    }

    /// Plays one more game, and returns the first puzzle in it.
    pub fn try_game(&mut self, hash: &Hash) -> Option<Puzzle> {
        let (rules, difficulty) = (self.rules, self.difficulty);
        let endgame = Endgame::empty(Variant::of(rules));
        let mut judge = Judge { rules, prover: Prover::new(hash, &endgame, &|| false) };
        let mut start = Position::start(rules, Side::BOTH[self.dice.up_to(1) as usize]);
        loop {
            // Wild openings keep the games, and so the puzzles, from repeating.
            let player = if start.stones_in_play() > 40 { Level::Beginner } else { Level::Easy };
            let pit = player.glance(rules, &start, self.dice.roll())?;
            start = start.sow(rules, pit).ok()?.after;
            if Side::BOTH.into_iter().any(|side| has_won(&start, side)) {
                return None;
            }
            if start.turn() == Some(Side::South)
                && difficulty.stones_in_play().contains(&start.stones_in_play())
                && start.legal_moves().count() >= 3
                && let Some(line) = judge.line(start, difficulty)
            {
                return Some(Puzzle { rules, start, line, difficulty });
            }
        }
    }
}

/// Whether a side's store is beyond the other's reach.
fn has_won(position: &Position, side: Side) -> bool {
    position.lead(side) > position.stones_in_play().cast_signed()
}

struct Judge<'a> {
    rules: Rules,
    prover: Prover<'a>,
}

impl Judge<'_> {
    fn line(&mut self, start: Position, difficulty: Difficulty) -> Option<Vec<Pit>> {
        let (mut position, mut line, mut moves) = (start, Vec::new(), 0);
        loop {
            let sowings: Vec<Sowing> =
                position.legal_moves().flat_map(|pit| position.sow(self.rules, pit)).collect();
            let south = position.turn()? == Side::South;
            let sowing = if south {
                moves += 1;
                let mut winning = sowings.iter().filter(|sowing| self.south_wins(&sowing.after));
                let only = winning.next().filter(|_| winning.next().is_none())?;
                let tempting = sowings.iter().any(|other| greed(other) > greed(only));
                (moves > 1 || tempting || difficulty == Difficulty::Easy).then_some(only)?
            } else {
                sowings.iter().min_by_key(|sowing| self.south_margin(&sowing.after))?
            };
            line.push(sowing.from);
            position = sowing.after;
            if has_won(&position, Side::South) {
                return (south && difficulty.moves().contains(&moves)).then_some(line);
            }
            if moves == *difficulty.moves().end() {
                return None;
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

/// How good a sowing looks at first sight: the stones that it stores, then an extra turn.
pub(super) fn greed(sowing: &Sowing) -> (u8, bool) {
    (sowing.after.store(sowing.mover), sowing.extra_turn())
}
