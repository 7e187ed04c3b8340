//! Puzzles, replayed on the public rules.

use super::support::{after, can_force, engine};
use crate::engine::coaching::puzzle::{Difficulty, Puzzle, PuzzleKind};
use crate::engine::interface::Engine;
use crate::rules::{Game, Side};

fn puzzle(difficulty: Difficulty, seed: u64) -> Puzzle {
    let mut search = engine().puzzle_search(PuzzleKind::Practice { difficulty, seed }).unwrap();
    std::iter::repeat_with(|| search.try_next()).flatten().next().unwrap()
}

/// Whether South has won after at most so many more moves of either side, whatever North does.
fn is_won_within(game: &Game, moves: usize) -> bool {
    let mut nexts = game.position().legal_moves().map(|pit| after(game, pit));
    match game.position().turn() {
        None => game.position().leader() == Some(Side::South),
        Some(_) if moves == 0 => false,
        Some(Side::South) => nexts.any(|next| is_won_within(&next, moves - 1)),
        Some(Side::North) => nexts.all(|next| is_won_within(&next, moves - 1)),
    }
}

#[test]
fn one_move_alone_wins_at_each_step_against_the_longest_defence() {
    let mut refuted = 0;
    for (difficulty, seed) in Difficulty::ALL.into_iter().cycle().zip(1..=5) {
        let puzzle = puzzle(difficulty, seed);
        let (start, length) = (puzzle.after(0).unwrap(), puzzle.line.len());
        assert_eq!((start.position().turn(), length % 2), (Some(Side::South), 1));
        assert!(is_won_within(&start, length) && !is_won_within(&start, length - 1), "{puzzle:?}");
        assert!(is_won_within(&puzzle.after(length).unwrap(), 0));
        let mut choices = 0;
        for (played, &answer) in puzzle.line.iter().enumerate().step_by(2) {
            let game = puzzle.after(played).unwrap();
            choices += usize::from(game.position().legal_moves().count() > 1);
            for wrong in game.position().legal_moves().filter(|&pit| pit != answer) {
                let mut next = after(&game, wrong);
                assert!(!is_won_within(&next, 8), "{wrong} after {played} moves of {puzzle:?}");
                // Many refutations are too long for plain minimax to follow.
                let wins = can_force(&mut next, Side::South, 1, &mut 5_000);
                assert_ne!(wins, Some(true), "{wrong} after {played} moves of {puzzle:?}");
                refuted += u32::from(wins.is_some());
            }
        }
        assert!(difficulty.moves().contains(&choices), "{puzzle:?}");
    }
    assert!(refuted > 0);
}

#[test]
fn the_seed_alone_decides_the_puzzle() {
    let [first, again, other] = [3, 3, 4].map(|seed| puzzle(Difficulty::Easy, seed));
    assert_eq!(first, again);
    assert_ne!(first, other);
}
