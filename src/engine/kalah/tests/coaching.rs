use std::collections::HashSet;

use crate::club::Level;
use crate::engine::coaching::hint::Reason;
use crate::engine::coaching::puzzle::{Difficulty, Puzzle, PuzzleKind};
use crate::engine::coaching::reasons;
use crate::engine::kalah::levels::shallow_move;
use crate::engine::kalah::puzzles::{PuzzleGenerator, immediate_gain};
use crate::engine::kalah::search::transposition::TranspositionTable;
use crate::engine::kalah::solver::Solver;
use crate::engine::rng::SplitMix64;
use crate::engine::tests::support::scatter;
use crate::rules::{Game, Pit, Position, Preset, Rules, Side, format_moves};

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn puzzle(kind: PuzzleKind, hash: &TranspositionTable) -> Puzzle {
    let mut generator = PuzzleGenerator::new(kind);
    std::iter::repeat_with(|| generator.try_game(hash)).flatten().next().unwrap()
}

fn explain(rules: Rules, position: &Position, pit: Pit) -> Reason {
    reasons::explain(&Game::from_position(rules, *position).unwrap(), pit)
}

#[test]
fn a_year_of_daily_puzzles_is_proven() {
    const NEW_YEAR_2027: u32 = 20_819;
    let (hash, mut starts) = (TranspositionTable::new(1 << 22).unwrap(), HashSet::new());
    let mut solver = Solver::new(Rules::default()).unwrap();
    let mut south_margin = |position: &Position| {
        let margin = solver.solve(position).unwrap().margin;
        if position.turn() == Some(Side::North) { -margin } else { margin }
    };
    for day in NEW_YEAR_2027..NEW_YEAR_2027 + 366 {
        let Puzzle { rules, start, line, difficulty } = puzzle(PuzzleKind::Daily { day }, &hash);
        starts.insert(start);
        let mut game = Game::from_position(rules, start).unwrap();
        for &pit in &line {
            let position = *game.position();
            let played = game.play(pit).unwrap();
            let margin = south_margin(&played.after);
            assert!(margin > 0, "day {day}: {pit} does not win {position}");
            for other in position.legal_moves().filter(|&other| other != pit) {
                let instead = south_margin(&position.sow(rules, other).unwrap().after);
                let holds =
                    if played.mover == Side::South { instead <= 0 } else { instead >= margin };
                assert!(holds, "day {day}: {other} is as good in {position}");
            }
        }
        let (first, last) = (game.sowings()[0], game.sowings()[line.len() - 1]);
        let is_choice =
            |it: &Position| it.turn() == Some(Side::South) && it.legal_moves().count() > 1;
        let moves = game.positions().iter().copied().take(line.len()).filter(is_choice).count();
        assert!(difficulty.moves().contains(&moves), "day {day}");
        assert_eq!((first.mover, last.mover), (Side::South, Side::South), "day {day}");
        assert!(last.after.store(Side::South) > 24, "day {day}");
        let greediest =
            start.legal_moves().map(|pit| immediate_gain(&start.sow(rules, pit).unwrap())).max();
        assert!(
            difficulty == Difficulty::Easy || greediest > Some(immediate_gain(&first)),
            "day {day}"
        );
    }
    assert!(starts.len() > 350, "only {} different puzzles", starts.len());
}

#[test]
fn a_day_has_the_same_puzzle_whatever_the_hash_holds() {
    let (kind, used) = (PuzzleKind::Daily { day: 20_820 }, TranspositionTable::new(0).unwrap());
    for difficulty in Difficulty::ALL {
        let practice = puzzle(PuzzleKind::Practice { difficulty, seed: 7 }, &used);
        assert_eq!(practice.difficulty, difficulty);
        assert_eq!(Difficulty::from_name(difficulty.name()), Some(difficulty));
    }
    for hash in [used, TranspositionTable::new(1 << 22).unwrap()] {
        let Puzzle { start, line, .. } = puzzle(kind, &hash);
        assert_eq!(
            format!("{start} {}", format_moves(line)),
            "0,1,0,1,1,1/18/0,0,2,1,2,1/20/south FECDBB"
        );
    }
}

#[test]
fn each_weaker_level_beats_the_one_below() {
    let (rules, mut rng) = (Rules::default(), SplitMix64(1));
    for levels in Level::ALL[..4].windows(2) {
        let mut half_points = 0;
        for first in Side::BOTH.into_iter().cycle().take(200) {
            let mut game = Game::new(rules, first);
            while let Some(mover) = game.position().turn() {
                let level = levels[usize::from(mover == Side::South)];
                game.play(shallow_move(level, rules, game.position(), rng.next_u64()).unwrap())
                    .unwrap();
            }
            half_points += 1 + i32::from(game.position().lead(Side::South).signum());
        }
        assert!(half_points >= 260, "{levels:?}: {half_points} of 400");
        assert_eq!(Level::from_name(levels[1].name()), Some(levels[1]));
    }
}

#[test]
fn a_hint_gives_a_reason_that_is_true_of_its_move() {
    let cases = [
        ("0,0,3,0,0,0/0/1,1,1,1,1,1/0/south", 'C', Reason::OnlyMove),
        ("1,0,0,0,0,2/0/0,4,0,0,0,0/0/south", 'A', Reason::EndsGame),
        ("1,0,0,0,0,2/0/0,4,0,0,0,1/0/south", 'A', Reason::Captures(5)),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0/south", 'C', Reason::ExtraTurn),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0/north", 'D', Reason::ExtraTurn),
        (
            "1,1,0,0,5,0/0/3,0,0,0,0,1/0/south",
            'E',
            Reason::SavesStones { pit: pit('E'), stones: 5 },
        ),
        ("1,1,0,0,3,0/0/9,0,0,5,0,0/0/south", 'A', Reason::SetsUpCapture),
        ("1,4,0,0,0,0/0/9,0,0,0,0,0/0/south", 'A', Reason::SetsUpExtraTurn),
        ("1,0,0,0,0,2/0/9,0,0,0,0,0/0/south", 'F', Reason::Scores(1)),
        ("1,1,0,0,0,0/0/9,0,0,0,0,0/0/south", 'A', Reason::KeepsStones),
        ("1,0,0,0,0,2/0/9,5,0,0,0,0/0/south", 'F', Reason::LongTerm(1)),
    ];
    for (position, letter, reason) in cases {
        let found = explain(Rules::default(), &position.parse().unwrap(), pit(letter));
        assert_eq!(found, reason, "{position}");
    }
}

#[test]
fn a_hint_counts_the_stones_that_its_move_stores() {
    let position = "0,1,9,5,2/4/0,2,1,1,0/5/south".parse().unwrap();
    assert_eq!(explain(Preset::Chakot.rules(), &position, pit('D')), Reason::LongTerm(1));

    let mut rng = SplitMix64(11);
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).cycle().take(3000) {
        let position = scatter(rules, 2 + rng.up_to(40) as u8, &mut rng);
        let mover = position.turn().unwrap();
        let gain =
            |pit| position.sow(rules, pit).unwrap().after.store(mover) - position.store(mover);
        let most = position.legal_moves().map(gain).max().unwrap();
        for pit in position.legal_moves() {
            let is_true = match explain(rules, &position, pit) {
                Reason::Scores(stones) => stones == gain(pit) && stones == most && stones > 0,
                Reason::LongTerm(stones) => stones == gain(pit) && (stones == 0 || stones < most),
                Reason::KeepsStones => gain(pit) == 0,
                _ => continue,
            };
            assert!(is_true, "{rules} {position} {pit}");
        }
    }
}
