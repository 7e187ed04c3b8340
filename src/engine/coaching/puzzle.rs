//! A puzzle, and how one is asked for.

use std::ops::RangeInclusive;

use crate::engine::rng::SplitMix64;
use crate::rules::{Game, Pit, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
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

    /// How many moves South must find. A forced move is not one of them.
    pub const fn moves(self) -> RangeInclusive<usize> {
        match self {
            Difficulty::Easy => 1..=2,
            Difficulty::Medium => 2..=3,
            Difficulty::Hard => 3..=4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// The puzzle of a day, counted from 1970-01-01.
    Daily {
        day: u32,
    },
    Practice {
        difficulty: Difficulty,
        seed: u64,
    },
}

impl PuzzleKind {
    pub fn difficulty_and_seed(self) -> (Difficulty, u64) {
        use Difficulty::{Easy, Hard, Medium};
        /// From Thursday, the weekday of day 0: the week starts gently and ends hard.
        const WEEK: [Difficulty; 7] = [Medium, Medium, Hard, Hard, Easy, Easy, Medium];
        match self {
            PuzzleKind::Daily { day } => {
                (WEEK[day as usize % 7], SplitMix64(u64::from(day)).next_u64())
            }
            PuzzleKind::Practice { difficulty, seed } => (difficulty, seed),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Rules,
    /// A position with South to move, whose rows come from a game.
    pub start: Position,
    /// South's only winning moves and North's best replies. After the last, which is South's, the
    /// game is over or South's store holds more than half of the stones.
    pub line: Vec<Pit>,
    pub difficulty: Difficulty,
}

impl Puzzle {
    /// The puzzle after the first `moves` of its line.
    pub fn after(&self, moves: usize) -> anyhow::Result<Game> {
        let mut game = Game::from_position(self.rules, self.start)?;
        for &pit in self.line.iter().take(moves) {
            game.make_move(pit)?;
        }
        Ok(game)
    }
}
