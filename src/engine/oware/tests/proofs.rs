//! What is called exact, against plain minimax with the game's history.

use super::support::{after, at, can_force, engine, every, play_at_random, scatter};
use crate::engine::interface::{Engine, SearchResult};
use crate::engine::oware::OwareEngine;
use crate::engine::rng::SplitMix64;
use crate::rules::{Game, Pit};

/// The result after a number of short slices.
fn prove(engine: &OwareEngine, game: &Game) -> SearchResult {
    let mut search = engine.search(game).unwrap();
    for _ in 0..8 {
        search.prove(&every(2));
    }
    search.result()
}

/// Whether the result's move forces its margin, and no move more; `None` if minimax cannot tell.
fn is_true(game: &Game, result: SearchResult) -> Option<bool> {
    let (mover, budget) = (game.position().turn()?, &mut 2_000);
    let is_reached = can_force(&mut after(game, result.best), mover, result.margin, budget)?;
    Some(is_reached && !can_force(&mut game.clone(), mover, result.margin + 1, budget)?)
}

#[test]
fn exact_results_agree_with_minimax_whatever_the_history() {
    let (engine, mut rng) = (engine(), SplitMix64(5));
    let (mut checked, mut changed_by_history) = (0, 0);
    for number in 0..400 {
        let mut game = scatter(2 + (number % 4) as u8, &mut rng);
        for _ in 0..rng.up_to(24) {
            play_at_random(&mut game, &mut rng);
        }
        let Ok(afresh) = Game::from_position(game.rules(), *game.position()) else { continue };
        if game.position().turn().is_none() {
            assert!(engine.search(&game).is_none());
            continue;
        }
        let results = [&game, &afresh].map(|game| (game, prove(&engine, game)));
        for (game, result) in results.iter().filter(|(_, result)| result.exact) {
            let verdict = is_true(game, *result);
            assert_ne!(verdict, Some(false), "{result:?} in {game:?}");
            checked += u32::from(verdict.is_some());
        }
        let [(_, with), (_, without)] = results;
        changed_by_history +=
            u32::from(with.exact && without.exact && with.margin != without.margin);
    }
    assert!(checked > 100 && changed_by_history > 0, "{checked} and {changed_by_history}");
}

#[test]
fn any_position_gets_a_legal_move_and_a_margin_that_the_stores_allow() {
    let (engine, mut rng) = (engine(), SplitMix64(6));
    for number in 0..192 {
        let game = scatter(1 + number % 48, &mut rng);
        let mut search = engine.search(&game).unwrap();
        let mover = game.position().turn().unwrap();
        for _ in 0..2 {
            let result = search.result();
            let next = *after(&game, result.best).position();
            let doubt = result.margin.abs_diff(next.lead(mover));
            assert!(doubt <= next.stones_in_play(), "{result:?} at {}", game.position());
            assert_eq!(doubt % 2, next.stones_in_play() % 2);
            assert!(!result.exact || is_true(&game, result) != Some(false));
            search.deepen(&every(2));
        }
    }
}

#[test]
fn a_proven_win_is_preferred_to_a_larger_one_that_is_only_hoped_for() {
    let (engine, game) = (engine(), at("4,4,4,4,4,4/10/1,1,1,1,1,1/8/south"));
    let mut search = engine.search(&game).unwrap();
    search.deepen(&every(4));
    let hoped = search.result();
    assert!(hoped.margin > 2 && !hoped.exact, "{hoped:?}");
    let other = game.position().legal_moves().find(|&pit| pit != hoped.best).unwrap();
    search.learn(other, 2);
    assert_eq!(search.result(), SearchResult { best: other, margin: 2, exact: false });
}

#[test]
fn what_is_learnt_of_every_move_makes_a_proof() {
    let mut search = engine().search(&at("4,4,4,4,4,4/0/4,4,4,4,4,4/0/north")).unwrap();
    for (pit, margin) in Pit::ALL.into_iter().zip([-2, 0, 4, -6, 2, 0]) {
        assert!(!search.is_proven());
        search.learn(pit, margin);
    }
    assert_eq!(search.result(), SearchResult { best: Pit::ALL[2], margin: 4, exact: true });
}
