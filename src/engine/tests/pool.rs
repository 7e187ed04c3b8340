use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tempfile::TempDir;

use super::support::{Minimax, config, endless, game, scatter};
use crate::club::Level;
use crate::engine::coaching::hint::{Hint, Reason};
use crate::engine::coaching::puzzle::{Difficulty, PuzzleKind};
use crate::engine::declined::Declined;
use crate::engine::pool::Pool;
use crate::engine::rng::SplitMix64;
use crate::engine::trial::Trial;
use crate::rules::{Game, Position, Preset, Rules, Side};

/// A deadline that no test should come near.
fn leisurely() -> Instant {
    Instant::now() + Duration::from_secs(120)
}

#[tokio::test]
async fn a_review_proves_every_position_of_a_small_game() {
    let ((config, _folder), rules, mut rng) = (config(), Preset::Chakot.rules(), SplitMix64(1));
    let (pool, mut minimax) = (Pool::start(config).unwrap(), Minimax::new(rules));
    for resigned_after in [0, 3, 99, 99] {
        let mut game = Game::from_position(rules, scatter(rules, 10, &mut rng)).unwrap();
        while let Some(pit) = game.position().legal_moves().max_by_key(|_| rng.next_u64()) {
            game.play(pit).unwrap();
        }
        game.truncate(resigned_after);
        let ticket = pool.review(rng.next_u64(), game.clone(), None).unwrap();
        let progress = ticket.progress.clone();
        let verdicts = ticket.finished().await.unwrap().verdicts;
        assert_eq!(*progress.borrow(), game.sowings().len());
        assert_eq!(verdicts.len(), game.sowings().len() + 1);
        for (position, verdict) in game.positions().iter().copied().zip(verdicts) {
            let wanted = minimax.margin(&position, Side::South);
            assert_eq!((verdict.south_margin, verdict.exact), (wanted, true), "{position}");
            let kept = verdict.best.map(|best| minimax.after(&position, best));
            assert_eq!(kept, position.turn().map(|mover| verdict.margin(mover)), "{position}");
        }
    }
}

#[tokio::test]
async fn master_never_slips_in_small_games() {
    let (config, _folder) = config();
    let rules = Preset::Chakot.rules().with_stones(2).unwrap();
    let audit = Trial::new(rules, &config, 1).unwrap().audit(8).await.unwrap();
    assert!(audit.moves > 20);
    assert_eq!(audit.slips, 0);
}

#[tokio::test]
async fn every_level_answers_legally_even_when_the_deadline_has_passed() {
    let ((config, _folder), rules) = (config(), endless());
    let (pool, running) = (Pool::start(config).unwrap(), game(rules, "AF"));
    let over: Position = "0,0,0,0,0,0/40/0,0,0,0,0,0/32/over".parse().unwrap();
    let over = Game::from_position(rules, over).unwrap();
    for level in Level::ALL {
        let pit = pool.choose(1, &running, level, 5, Instant::now()).await.unwrap().unwrap().pit;
        assert!(running.clone().play(pit).is_ok());
        assert_eq!(pool.choose(1, &over, level, 5, leisurely()).await, Ok(None));
    }
}

#[tokio::test]
async fn reviews_are_bounded_and_give_way_to_moves_hints_and_puzzles() {
    let (config, _folder) = config();
    let (pool, long) = (Pool::start(config).unwrap(), game(endless(), "AFBE"));
    let mut tickets = vec![
        pool.review(1, long.clone(), None).unwrap(),
        pool.review(1, long.clone(), None).unwrap(),
    ];
    assert_eq!(pool.review(1, long.clone(), None).err(), Some(Declined::Busy));
    tickets.extend((2..).map_while(|owner| pool.review(owner, long.clone(), None).ok()));
    assert_eq!(tickets.len(), 32);

    let opening = game(Rules::default(), "");
    let best = pool.choose(1, &opening, Level::Master, 0, leisurely()).await.unwrap().unwrap().pit;
    let hint = pool.hint(1, &opening).await.unwrap();
    assert_eq!(best.letter(), 'C');
    assert_eq!(hint, Hint { pit: best, margin: 10, exact: true, reason: Reason::ExtraTurn });
    let kind = PuzzleKind::Practice { difficulty: Difficulty::Easy, seed: 1 };
    assert_eq!(pool.puzzle(1, Rules::default(), kind).await.unwrap().difficulty, Difficulty::Easy);
    let second = tickets.swap_remove(1).finished().now_or_never();
    assert!(second.is_none(), "a second review went before the others' first");

    drop(tickets);
    assert_eq!(pool.waiting(), 0, "reviews that nobody waits for go on");
}

#[tokio::test]
async fn a_job_that_is_given_up_frees_its_place_at_once() {
    let (config, _folder) = config();
    let (pool, long) = (Pool::start(config).unwrap(), game(endless(), "AFBE"));
    for _ in 0..100 {
        let tickets = [(); 2].map(|()| pool.review(1, long.clone(), None).unwrap());
        assert_eq!(pool.waiting(), 2);
        drop(tickets);
        assert_eq!(pool.hint(1, &long).now_or_never(), None);
        assert_eq!(pool.waiting(), 0);
    }
}

#[tokio::test]
async fn a_hint_that_is_not_proven_says_so() {
    let ((config, _folder), rules) = (config(), endless());
    let pool = Pool::start(config).unwrap();
    assert!(!pool.hint(1, &game(rules, "")).await.unwrap().exact);
}

#[tokio::test]
async fn a_pool_writes_nothing_until_a_search_wants_tables() {
    let ((idle_config, idle_folder), (asked_config, asked_folder)) = (config(), config());
    let (idle, opening) = (Pool::start(idle_config).unwrap(), game(Rules::default(), ""));
    idle.choose(1, &opening, Level::Hard, 0, leisurely()).await.unwrap();

    // Tables are written in the background. By the time that a pool which started later has
    // written ten, the first has had every chance to write one.
    let asked = Pool::start(asked_config).unwrap();
    asked.ponder(1, &opening);
    let files = |folder: &TempDir| folder.path().read_dir().unwrap().count();
    let give_up = leisurely();
    while files(&asked_folder) < 10 {
        assert!(Instant::now() < give_up, "pondering had no tables built");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    assert_eq!(files(&idle_folder), 0, "the idle pool wrote files");
}

#[test]
fn pondering_is_bounded() {
    let ((config, _folder), game) = (config(), game(Preset::Kalah.rules(), "AF"));
    let pool = Pool::start(config).unwrap();
    for owner in (0..100).chain([0; 100]) {
        pool.ponder(owner, &game);
    }
    assert!((1..=16).contains(&pool.waiting()));
}

#[tokio::test]
async fn only_the_master_calls_its_move_an_estimate_and_only_without_a_proof() {
    let (config, _folder) = config();
    let (pool, deep, booked) =
        (Pool::start(config).unwrap(), game(endless(), ""), game(Rules::default(), ""));
    for (game, level, is_estimate) in
        [(&deep, Level::Master, true), (&deep, Level::Hard, false), (&booked, Level::Master, false)]
    {
        // With no time at all the move comes from the fallback, and with a little from the search.
        for time in [Duration::ZERO, Duration::from_millis(100)] {
            let chosen = pool.choose(1, game, level, 0, Instant::now() + time).await;
            assert_eq!(chosen.unwrap().unwrap().is_estimate, is_estimate, "{level:?} {time:?}");
        }
    }
}
