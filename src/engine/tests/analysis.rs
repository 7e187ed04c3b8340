//! The analysis of every pit, through the pool.

use std::time::{Duration, Instant};

use super::support::{config, endless, game, plain_minimax, small_games};
use crate::engine::coaching::analysis::{Analysis, PitValue};
use crate::engine::declined::Declined;
use crate::engine::pool::Pool;
use crate::rules::{Game, Pit, Preset, Rules, read_game};

/// The last thing that an analysis publishes. Whatever it publishes before must stay true.
async fn finished(pool: &Pool, game: &Game) -> Analysis {
    let (mut analysis, mut proven) = (pool.analyse(1, game).unwrap(), Vec::new());
    while analysis.changed().await.is_ok() {
        let now = analysis.borrow_and_update().clone();
        assert!(now.values.iter().map(|value| value.pit).eq(game.position().legal_moves()));
        assert!(proven.iter().all(|value| now.values.contains(value)), "a proof was taken back");
        proven = now.values.into_iter().filter(|value| value.exact).collect();
    }
    let last = analysis.borrow().clone();
    assert!(last.is_done);
    last
}

fn after(game: &Game, pit: Pit) -> Game {
    let mut next = game.clone();
    next.make_move(pit).unwrap();
    next
}

#[tokio::test]
async fn values_and_line_are_those_of_plain_minimax_in_every_family() {
    let (config, _folder) = config();
    let pool = Pool::start(config).unwrap();
    for game in small_games() {
        let (mover, text) = (game.position().turn().unwrap(), game.position());
        let Analysis { values, line, is_line_exact, .. } = finished(&pool, &game).await;
        for &value in &values {
            let margin = plain_minimax(&after(&game, value.pit), mover).unwrap();
            assert_eq!(value, PitValue { pit: value.pit, margin, exact: true }, "{text}");
        }
        let (best, mut end) = (values.iter().map(|value| value.margin).max(), game.clone());
        for &pit in &line {
            end = after(&end, pit);
            assert_eq!(plain_minimax(&end, mover), best, "{text} {line:?}");
        }
        assert!(is_line_exact && (line.len() == 12 || end.position().turn().is_none()), "{text}");
    }
}

#[tokio::test]
async fn a_hopeless_position_gets_estimates_and_a_line_that_begins_with_the_best() {
    let (config, _folder) = config();
    let (pool, opening) = (Pool::start(config).unwrap(), game(Preset::Oware.rules(), ""));
    let Analysis { values, line, is_line_exact, .. } = finished(&pool, &opening).await;
    assert!(!is_line_exact && values.iter().all(|value| !value.exact));
    let first = values.iter().find(|value| value.pit == line[0]).unwrap();
    assert!(values.iter().all(|value| value.margin <= first.margin));
    assert_eq!(line.iter().fold(opening, |game, &pit| after(&game, pit)).moves().len(), 12);
}

#[tokio::test]
async fn a_finished_game_is_done_at_once_and_ends_the_persons_older_analysis() {
    let (config, _folder) = config();
    let pool = Pool::start(config).unwrap();
    let mut older = pool.analyse(1, &game(endless(), "")).unwrap();
    let over = read_game(Rules::default(), "0,0,0,0,0,0/25/0,0,0,0,0,0/23/over").unwrap();
    let analysis = pool.analyse(1, &over).unwrap();
    assert_eq!(*analysis.borrow(), Analysis { is_done: true, ..Analysis::default() });
    assert!(analysis.has_changed().is_err());
    assert!(older.wait_for(|it| it.is_done).await.is_err());
}

#[tokio::test]
async fn analyses_are_bounded_replaced_and_cancelled() {
    let (config, _folder) = config();
    let (pool, deep) = (Pool::start(config).unwrap(), game(endless(), ""));
    let mut all: Vec<_> = (0..).map_while(|owner| pool.analyse(owner, &deep).ok()).collect();
    assert_eq!((all.len(), pool.analyse(99, &deep).err()), (32, Some(Declined::Busy)));

    all.push(pool.analyse(0, &deep).unwrap());
    assert!(all[0].wait_for(|it| it.is_done).await.is_err(), "the older analysis went on");

    let last = all.pop().unwrap();
    drop(all);
    assert!(last.has_changed().is_ok());
    drop(last);
    let give_up = Instant::now() + Duration::from_secs(120);
    while pool.waiting() > 0 {
        assert!(Instant::now() < give_up, "analyses that nobody waits for go on");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
