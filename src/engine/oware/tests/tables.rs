//! The endgame tables, and the network that learns from them.

use std::collections::HashMap;

use super::support::scatter;
use crate::engine::oware::board::Board;
use crate::engine::oware::endgame::manager::TableManager;
use crate::engine::oware::endgame::tables::Endgame;
use crate::engine::oware::network::{Network, SEED};
use crate::engine::oware::training::train;
use crate::engine::rng::SplitMix64;
use crate::rules::Side;

fn tables(seeds: usize) -> Endgame {
    let endgame = Endgame::default();
    endgame.build(seeds, &|| true).unwrap();
    endgame
}

fn rows(seeds: u8, rng: &mut SplitMix64) -> Board {
    Board::of(scatter(seeds, rng).position(), Side::South).with_stores(0, 0)
}

/// The mover's gain within so many moves, after which the seeds that are left count for nobody.
fn gain(board: Board, moves: u32, known: &mut HashMap<(u64, u64, u32), i32>) -> i32 {
    if let Some(&gain) = known.get(&(board.mine, board.theirs, moves)) {
        return gain;
    }
    let Some(later) = moves.checked_sub(1) else { return 0 };
    let nexts = board.moves().map(|slot| board.play(slot));
    let gains = nexts.map(|next| -next.lead() - gain(next.with_stores(0, 0), later, known));
    let best = gains.max().unwrap_or_else(|| board.final_margin());
    known.insert((board.mine, board.theirs, moves), best);
    best
}

#[test]
fn a_value_is_the_gain_of_a_very_long_search() {
    let (endgame, mut rng, mut known) = (tables(5), SplitMix64(2), HashMap::new());
    for number in 0..200 {
        let board = rows(1 + number % 5, &mut rng);
        assert_eq!(endgame.value(board), Some(gain(board, 120, &mut known)), "{board:x?}");
    }
}

#[test]
fn tables_come_after_a_request_and_keep_within_their_memory() {
    assert_eq!([8 << 20, 32 << 20, usize::MAX].map(Endgame::seeds_within), [13, 16, 16]);
    // There are 1,820 boards of up to four seeds.
    let (manager, closed, mut rng) =
        (TableManager::new(1820), TableManager::new(1820), SplitMix64(3));
    let (small, large) = (rows(4, &mut rng), rows(5, &mut rng));
    std::thread::scope(|scope| {
        scope.spawn(|| manager.maintain());
        scope.spawn(|| closed.maintain());
        manager.request();
        closed.close();
    });
    assert_eq!([small, large].map(|it| manager.request().value(it).is_some()), [true, false]);
    assert_eq!(closed.request().value(small), None);
}

#[test]
fn training_is_seeded_and_brings_guesses_nearer_to_the_tables() {
    let endgame = tables(8);
    let error = |network: &Network| {
        let mut rng = SplitMix64(4);
        let boards = (0..300).map(|_| rows(8, &mut rng));
        boards.map(|it| (network.value(it) - endgame.value(it).unwrap() * SEED).abs()).sum::<i32>()
    };
    let trained = |rounds| train(&endgame, rounds, 1500, &|_, _| {});
    assert_eq!(trained(1), trained(1));
    let errors =
        [&Network::new(&trained(0)), &Network::new(&trained(5)), Network::bundled()].map(error);
    assert!(errors[0] > errors[1] && errors[1] > errors[2], "{errors:?}");
}
