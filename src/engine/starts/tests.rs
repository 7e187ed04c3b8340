//! The file of fair starts that is compiled in.

use std::collections::HashSet;

use super::file::{STARTS_A_PRESET, lines_of};
use super::rows::shuffled_rows;
use crate::engine::config::EngineConfig;
use crate::engine::kalah::Solver;
use crate::engine::rng::SplitMix64;
use crate::rules::{Game, Preset, Side};

const FILE: &str = include_str!("../../../assets/fair-starts.txt");

fn lines() -> impl Iterator<Item = &'static str> {
    FILE.lines().filter(|line| !line.starts_with('#'))
}

/// A seeded few of a preset's starts.
fn sample(preset: Preset, count: usize, seed: u64) -> impl Iterator<Item = Game> {
    let rules = preset.rules().with_override("start", "shuffled").unwrap();
    let mut rng = SplitMix64(seed);
    (0..count).map(move |at| Game::draw(rules, Side::BOTH[at % 2], || rng.next_u64()))
}

#[test]
fn each_preset_has_its_count_of_different_rows_with_the_usual_total_and_no_empty_pit() {
    let mut rows = HashSet::new();
    for line in lines() {
        let (name, row) = line.split_once(' ').unwrap();
        let rules = name.parse::<Preset>().unwrap().rules();
        let row: Vec<u8> = row.split(',').map(|stones| stones.parse().unwrap()).collect();
        assert_eq!(row.len(), usize::from(rules.pits()), "{line}");
        assert_eq!(row.iter().sum::<u8>(), rules.pits() * rules.stones(), "{line}");
        assert!(!row.contains(&0) && row.iter().any(|&stones| stones != row[0]), "{line}");
        assert!(rows.insert((rules.preset(), row)), "{line}");
    }
    for &preset in Preset::EVERY {
        let wanted = if preset.can_shuffle() { STARTS_A_PRESET } else { 0 };
        assert_eq!(rows.iter().filter(|(of, _)| *of == preset).count(), wanted, "{preset:?}");
    }
}

#[test]
fn the_rows_of_a_small_game_are_all_dealt_and_then_end() {
    let rules = Preset::Quick.rules().with_pits(4).unwrap();
    // Eight stones lie in four pits in 35 ways that leave none empty, and one of those is the usual row.
    assert_eq!(shuffled_rows(rules).collect::<HashSet<_>>().len(), 34);
}

#[test]
fn the_command_writes_the_same_lines_again() {
    let folder = tempfile::tempdir().unwrap();
    let config = EngineConfig { cache_dir: folder.path().into(), memory_mib: 128 };
    for preset in [Preset::Quick, Preset::Avalanche, Preset::Congkak] {
        let kept: Vec<_> = lines().filter(|line| line.starts_with(preset.name())).collect();
        assert_eq!(lines_of(preset, &config, &|| ()).unwrap().lines().collect::<Vec<_>>(), kept);
    }
}

#[test]
fn some_starts_of_each_kalah_preset_are_proven_fair_again() {
    use Preset::{Chakot, Kalah, Museum, Quick, Traditional};
    // The last two seeds draw starts whose proofs are among the shortest.
    let samples =
        [(Quick, 20, 1), (Chakot, 20, 1), (Museum, 2, 1), (Traditional, 1, 195), (Kalah, 1, 191)];
    for (preset, count, seed) in samples {
        let mut solver = Solver::new(preset.rules()).unwrap();
        for game in sample(preset, count, seed) {
            let solution = solver.solve(game.start()).unwrap();
            assert!(solution.exact && solution.margin.abs() <= 2, "{preset:?} {}", game.start());
        }
    }
}

/// The most that the first player's store can hold when the first turn is over.
fn most_banked(game: &mut Game, first: Side) -> u8 {
    if game.position().turn() != Some(first) {
        return game.position().store(first);
    }
    let played = game.moves().len();
    let ends = game.position().legal_moves().map(|pit| {
        game.truncate(played);
        game.make_move(pit).unwrap();
        most_banked(game, first)
    });
    ends.max().unwrap()
}

#[test]
fn by_the_rules_no_first_turn_of_a_relay_start_banks_over_a_quarter() {
    for mut game in
        [Preset::Avalanche, Preset::Congkak].into_iter().flat_map(|it| sample(it, 200, 1))
    {
        let start = *game.start();
        let banked = most_banked(&mut game, start.turn().unwrap());
        assert!(4 * banked <= start.stones_in_play(), "{start}");
    }
}
