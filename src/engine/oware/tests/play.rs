//! How well the levels and the estimates play.

use super::support::{engine, every, start};
use crate::club::Level;
use crate::engine::interface::Engine;
use crate::engine::oware::endgame::tables::Endgame;
use crate::engine::oware::network::Network;
use crate::engine::oware::path::Path;
use crate::engine::oware::search::deepening::Deepening;
use crate::engine::oware::search::estimate::Context;
use crate::engine::oware::search::transposition::TranspositionTable;
use crate::engine::rng::SplitMix64;
use crate::rules::{Game, Pit, Side};

/// South's share of the points, in percent.
fn score(games: usize, south: &dyn Fn(&Game, u64) -> Option<Pit>, north: Level) -> usize {
    let (engine, mut rng) = (engine(), SplitMix64(7));
    let half_points = (0..games).map(|number| {
        let mut game = start(Side::BOTH[number % 2]);
        while let Some(mover) = game.position().turn() {
            let pit = match mover {
                Side::South => south(&game, rng.next_u64()),
                Side::North => engine.shallow_move(&game, north, rng.next_u64()),
            };
            game.make_move(pit.unwrap()).unwrap();
        }
        assert_eq!(engine.shallow_move(&game, north, 0), None);
        (1 + game.position().lead(Side::South).signum()) as usize
    });
    50 * half_points.sum::<usize>() / games
}

#[test]
fn each_weak_level_beats_the_one_below() {
    let engine = engine();
    for (pair, games) in Level::ALL.windows(2).zip([100, 60, 10]) {
        let percent = score(games, &|game, seed| engine.shallow_move(game, pair[1], seed), pair[0]);
        assert!(percent >= 65, "{pair:?}: {percent}%");
    }
}

#[test]
fn a_short_estimate_beats_hard() {
    let engine = engine();
    let estimate = |game: &Game, _| {
        let mut search = engine.search(game)?;
        search.deepen(&every(3));
        Some(search.result().best)
    };
    assert!(score(4, &estimate, Level::Hard) >= 75);
}

#[test]
fn pauses_lose_little_work() {
    let depth_after = |slices, polls| {
        let (mut path, board) = Path::of(&start(Side::South)).unwrap();
        let (network, endgame) = (Network::bundled(), &Endgame::default());
        let (table, stop) = (&TranspositionTable::new(1 << 20), &every(polls));
        let mut search = Deepening::new(board);
        for _ in 0..slices {
            assert!(search.deepen(Context { network, endgame, table, stop }, &mut path));
        }
        search.depth
    };
    let (paused, unbroken) = (depth_after(100, 1), depth_after(1, 100));
    assert!(unbroken >= 10 && paused + 1 >= unbroken, "{paused} and {unbroken}");
}
