use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use super::support::tables;
use crate::engine::kalah::board::{Board, Variant, pit_of};
use crate::engine::kalah::offline::training::every_variant;
use crate::engine::kalah::search::analysis::{Analysis, HashTables, SearchContext};
use crate::engine::kalah::search::book::Book;
use crate::engine::kalah::search::transposition::TranspositionTable;
use crate::engine::kalah::solver::Solver;
use crate::engine::rng::SplitMix64;
use crate::engine::tests::support::{Minimax, game, scatter};
use crate::engine::transposition::Buckets;
use crate::rules::{Position, Preset, Rules, Side};

#[test]
fn packed_sowing_agrees_with_the_rules() {
    let mut rng = SplitMix64(1);
    for rules in every_variant() {
        for _ in 0..2000 {
            let position = scatter(rules, 2 + rng.up_to(70) as u8, &mut rng);
            let mover = position.turn().unwrap();
            let board = Board::of(&position, mover);
            assert_eq!(board.moves().count(), position.legal_moves().count());
            for slot in board.moves() {
                let child = Variant::of(rules).sowing_table().sow(board, board.stones(), slot);
                let after = position.sow(rules, pit_of(slot, &position)).unwrap().after;
                let wanted = (
                    Board::of(&after, after.turn().unwrap_or(mover)),
                    i32::from(after.store(mover) - position.store(mover)),
                    i32::from(after.stones_in_play()),
                    after.turn() == Some(mover),
                );
                let found = (child.board, child.score, child.left, child.again);
                assert_eq!(found, wanted, "{rules} {position} slot {slot}");
            }
        }
    }
}

#[test]
fn the_solver_agrees_with_minimax_under_every_variant_with_and_without_tables() {
    // All variants share the smallest hash, so entries are for ever colliding and being replaced.
    let hashes = &HashTables::new(0).unwrap();
    let mut rng = SplitMix64(2);
    for rules in every_variant() {
        let mut minimax = Minimax::new(rules);
        for (covered, threads) in [(0, 1), (5, 1), (9, 1), (0, 3)] {
            let endgame = &tables(rules, covered);
            for _ in 0..12 {
                let position = scatter(rules, 2 + rng.up_to(7) as u8, &mut rng);
                let mut analysis = Analysis::new(rules, position).unwrap();
                analysis
                    .prove_in_parallel(SearchContext { hashes, endgame, stop: &|| false }, threads);
                let found = analysis.result();
                let wanted = minimax.margin(&position, position.turn().unwrap());
                assert_eq!((found.margin, found.exact), (wanted, true), "{rules} {position}");
                assert_eq!(minimax.after(&position, found.best), wanted, "{rules} {position}");
            }
        }
    }
}

#[test]
fn tables_agree_with_the_search_where_sowings_go_round_the_board() {
    let mut rng = SplitMix64(3);
    for rules in every_variant().filter(|rules| rules.pits() == 4) {
        let (endgame, small) = (tables(rules, 14), &tables(rules, 6));
        let hashes = &HashTables::new(1 << 20).unwrap();
        for _ in 0..150 {
            let position = scatter(rules, 9 + rng.up_to(5) as u8, &mut rng);
            let mover = position.turn().unwrap();
            let board = Board::of(&position, mover);
            let gain = endgame.cell(board, board.stones()).gain();
            let mut analysis = Analysis::new(rules, position).unwrap();
            analysis.prove(SearchContext { hashes, endgame: small, stop: &|| false });
            let margin = i32::from(analysis.result().margin - position.lead(mover));
            assert_eq!(2 * gain - board.stones(), margin, "{rules} {position}");
        }
    }
}

#[test]
fn the_reference_values_hold() {
    let mut solvers = HashMap::new();
    let lines = include_str!("../../../../tests/data/values.tsv").lines().skip(1);
    let checked = lines.map(|line| {
        let [rules, position, margin] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three columns: {line}");
        };
        let rules: Rules = rules.parse().unwrap();
        let solver = solvers.entry(rules).or_insert_with(|| Solver::new(rules).unwrap());
        let solution = solver.solve(&position.parse().unwrap()).unwrap();
        assert_eq!((solution.margin, solution.exact), (margin.parse().unwrap(), true), "{line}");
    });
    assert_eq!(checked.count(), 129);
}

#[test]
fn small_openings_have_their_published_margins_on_one_thread_and_on_two() {
    for (preset, margins) in [(Preset::Traditional, [2, 10, 2]), (Preset::Kalah, [2, 6, 2])] {
        for (stones, margin) in (1..).zip(margins) {
            let rules = preset.rules().with_stones(stones).unwrap();
            for threads in [1, 2] {
                let mut solver = Solver::new(rules).unwrap().with_book(false).with_threads(threads);
                let solution = solver.solve(&Position::start(rules, Side::North)).unwrap();
                assert_eq!(solution.margin, margin, "{rules}");
            }
        }
    }
}

#[test]
fn the_four_stone_openings_have_their_published_margins() {
    let mut solver = Solver::new(Rules::default()).unwrap();
    let margin = |moves| {
        let position = *game(Rules::default(), moves).position();
        let margin = solver.solve(&position).unwrap().margin;
        if position.turn() == Some(Side::South) { margin } else { -margin }
    };
    assert_eq!(["", "A", "B", "C", "D", "E", "F"].map(margin), [10, -14, -8, 10, -2, -6, 4]);
    let kalah = Preset::Kalah.rules();
    assert_eq!(Solver::new(kalah).unwrap().solve(game(kalah, "").position()).unwrap().margin, 8);
}

#[test]
fn a_proof_that_is_interrupted_again_and_again_ends_the_same() {
    let rules = Preset::Museum.rules();
    let (endgame, position) = (&tables(rules, 10), *game(rules, "FA").position());
    let prove = |patience: u32| {
        let (hashes, polls) = (&HashTables::new(1 << 20).unwrap(), AtomicU32::new(1));
        let stop = || polls.fetch_add(1, Relaxed).is_multiple_of(patience);
        let (mut analysis, mut slices) = (Analysis::new(rules, position).unwrap(), 0);
        while !analysis.is_proven() {
            analysis.prove(SearchContext { hashes, endgame, stop: &stop });
            slices += 1;
        }
        (analysis.result().margin, slices)
    };
    let ((whole, _), (pieced, slices)) = (prove(u32::MAX), prove(2));
    assert_eq!(pieced, whole);
    assert!(slices > 10, "only {slices} slices");
}

#[test]
fn what_is_not_proven_in_time_is_called_an_estimate() {
    let rules = Preset::Young.rules().with_stones(6).unwrap();
    let mut solver = Solver::new(rules).unwrap().with_time_limit(Duration::from_millis(50));
    let solution = solver.solve(&Position::start(rules, Side::South)).unwrap();
    assert!(!solution.exact && solution.best.is_some());
}

#[test]
fn a_position_on_another_board_is_refused() {
    let opening = Position::start(Rules::default(), Side::South);
    assert!(Solver::new(Preset::Chakot.rules()).unwrap().solve(&opening).is_err());
}

#[test]
fn different_boards_have_different_keys() {
    let (mut rng, mut seen) = (SplitMix64(4), HashMap::new());
    for rules in every_variant() {
        for _ in 0..5000 {
            let position = scatter(rules, 2 + rng.up_to(70) as u8, &mut rng);
            let (board, id) = (Board::of(&position, Side::South), Variant::of(rules).id());
            assert!(board.key(id) < 1 << 54);
            assert_eq!(*seen.entry(board.key(id)).or_insert((board, id)), (board, id));
        }
    }
}

#[test]
fn the_hash_never_answers_for_another_key() {
    /// Undoes the hash's scrambling, so that the test can aim at each bit of the bucket and the tag.
    const INVERSE: u64 = 0xf1de_83e1_9937_733d;
    let (hash, mut rng) = (TranspositionTable::new(0).unwrap(), SplitMix64(5));
    for _ in 0..2000 {
        let key = rng.next_u64() >> 10;
        hash.far.place(key).write(20, 30, 4, 1);
        let entry = hash.far.place(key).read();
        assert_eq!((entry.lower(), entry.upper(), entry.slot()), (20, 30, 4));
        for bit in 0..54 {
            let other = key.wrapping_add(INVERSE << bit) << 10 >> 10;
            assert_eq!(hash.far.place(other).read().lower(), 0);
        }
    }
}

#[test]
fn a_hash_that_grows_knows_just_what_it_knew() {
    let (mut hash, mut rng) = (TranspositionTable::new(0).unwrap().far, SplitMix64(6));
    let keys: Vec<u64> = (0..30_000).map(|_| rng.next_u64() >> 10).collect();
    assert!(!hash.is_half_full());
    for &key in &keys[..20_000] {
        hash.place(key).write(1 + rng.up_to(30), 31 + rng.up_to(30), rng.up_to(5) as usize, 1);
    }
    assert!(hash.is_half_full());
    let known = |hash: &Buckets<54>| -> Vec<_> {
        let entries = keys.iter().map(|&key| hash.place(key).read());
        entries.map(|entry| (entry.lower(), entry.upper(), entry.slot())).collect()
    };
    let before = known(&hash);
    for bytes in [1 << 20, 0, 1 << 23] {
        hash.grow(bytes).unwrap();
        assert!(known(&hash) == before && !hash.is_half_full(), "{bytes}");
    }
}

#[test]
fn a_sample_of_the_book_is_proven_again() {
    assert!(Book::bundled().to_bytes().len() < 1_000_000);
    for rules in [Preset::Traditional.rules(), Preset::Kalah.rules()] {
        let mut solver = Solver::new(rules).unwrap().with_book(false);
        let mut entries = book_entries(rules, Position::start(rules, Side::North));
        assert!(entries.len() > 20, "{rules} has {} entries", entries.len());
        entries.sort_by_key(Position::stones_in_play);
        for position in entries.iter().step_by(3).take(2) {
            let listed = Analysis::new(rules, *position).unwrap().with_book().result();
            assert_eq!(solver.solve(position).unwrap().margin, listed.margin, "{position}");
            let after = position.sow(rules, listed.best).unwrap().after;
            let margin = solver.solve(&after).unwrap().margin;
            let kept = if after.turn() == Some(Side::South) { margin } else { -margin };
            assert_eq!(kept, listed.margin, "{position}");
        }
    }
}

/// The positions in which South follows the book, whatever North does.
fn book_entries(rules: Rules, position: Position) -> Vec<Position> {
    let below = |pit| book_entries(rules, position.sow(rules, pit).unwrap().after);
    if position.turn() != Some(Side::South) {
        return position.legal_moves().flat_map(below).collect();
    }
    let listed = Analysis::new(rules, position).unwrap().with_book().result();
    if listed.exact { [vec![position], below(listed.best)].concat() } else { Vec::new() }
}
