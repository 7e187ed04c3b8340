use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Minimax, game, scatter};
use crate::engine::dice::Dice;
use crate::engine::review::positions;
use crate::engine::{Busy, Difficulty, Level, Pool, PuzzleKind, Resources, Trial};
use crate::rules::{Game, Position, Preset, Rules, Side};

fn resources() -> (Resources, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Resources { cache_dir: folder.path().to_owned(), memory_mib: 128 }, folder)
}

/// A deadline that no test should come near.
fn leisurely() -> Instant {
    Instant::now() + Duration::from_secs(120)
}

/// Too deep to prove, so its jobs stay in the queue.
fn endless() -> Rules {
    Preset::Young.rules().with_stones(6).unwrap()
}

#[tokio::test]
async fn a_review_proves_every_position_of_a_small_game() {
    let ((resources, _folder), rules, mut dice) = (resources(), Preset::Chakot.rules(), Dice(1));
    let (pool, mut minimax) = (Pool::start(resources).unwrap(), Minimax::new(rules));
    for resigned_after in [0, 3, 99, 99] {
        let mut game = Game::from_position(rules, scatter(rules, 10, &mut dice)).unwrap();
        while let Some(pit) = Level::Beginner.glance(rules, game.position(), dice.roll()) {
            game.play(pit).unwrap();
        }
        game.truncate(resigned_after);
        let ticket = pool.review(dice.roll(), game.clone()).unwrap();
        let verdicts = ticket.result.await.unwrap().verdicts;
        assert_eq!(*ticket.progress.borrow(), game.sowings().len());
        assert_eq!(verdicts.len(), game.sowings().len() + 1);
        for (position, verdict) in positions(&game).zip(verdicts) {
            let wanted = minimax.margin(&position, Side::South);
            assert_eq!((verdict.south_margin, verdict.exact), (wanted, true), "{position}");
            let kept = verdict.best.map(|best| minimax.after(&position, best));
            assert_eq!(kept, position.turn().map(|mover| verdict.margin(mover)), "{position}");
        }
    }
}

#[tokio::test]
async fn master_never_slips_in_small_games() {
    let (resources, _folder) = resources();
    let rules = Preset::Chakot.rules().with_stones(2).unwrap();
    let audit = Trial::new(rules, &resources, 1).unwrap().audit(8).await.unwrap();
    assert!(audit.moves > 20);
    assert_eq!(audit.slips, 0);
}

#[tokio::test]
async fn every_level_answers_legally_even_when_the_deadline_has_passed() {
    let ((resources, _folder), rules) = (resources(), endless());
    let (pool, position) = (Pool::start(resources).unwrap(), *game(rules, "AF").position());
    let over: Position = "0,0,0,0,0,0/40/0,0,0,0,0,0/32/over".parse().unwrap();
    for level in Level::ALL {
        let pit = pool.choose(1, rules, position, level, 5, Instant::now()).await.unwrap();
        assert!(position.sow(rules, pit).is_ok());
        assert_eq!(pool.choose(1, rules, over, level, 5, leisurely()).await, None);
    }
}

#[tokio::test]
async fn reviews_are_bounded_and_give_way_to_moves_hints_and_puzzles() {
    let (resources, _folder) = resources();
    let (pool, long) = (Pool::start(resources).unwrap(), game(endless(), "AFBE"));
    let mut tickets =
        vec![pool.review(1, long.clone()).unwrap(), pool.review(1, long.clone()).unwrap()];
    assert_eq!(pool.review(1, long.clone()).err(), Some(Busy));
    tickets.extend((2..).map_while(|owner| pool.review(owner, long.clone()).ok()));
    assert_eq!(tickets.len(), 32);

    let (rules, opening) = (Rules::default(), Position::start(Rules::default(), Side::South));
    let best = pool.choose(1, rules, opening, Level::Master, 0, leisurely()).await.unwrap();
    let hint = pool.hint(1, rules, opening).await.unwrap();
    assert_eq!((best.letter(), hint.pit, hint.margin, hint.exact), ('C', best, 10, true));
    let kind = PuzzleKind::Practice { difficulty: Difficulty::Easy, seed: 1 };
    assert_eq!(pool.puzzle(1, kind).await.unwrap().difficulty, Difficulty::Easy);
    assert!(tickets[1].result.try_recv().is_err(), "a second review went before the others' first");

    drop(tickets);
    let give_up = leisurely();
    while pool.waiting() > 0 {
        assert!(Instant::now() < give_up, "reviews that nobody waits for go on");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

#[tokio::test]
async fn a_hint_that_is_not_proven_says_so() {
    let ((resources, _folder), rules) = (resources(), endless());
    let pool = Pool::start(resources).unwrap();
    assert!(!pool.hint(1, rules, Position::start(rules, Side::South)).await.unwrap().exact);
}

#[test]
fn an_idle_pool_writes_nothing_and_pondering_is_bounded() {
    let ((resources, folder), rules) = (resources(), Preset::Kalah.rules());
    let pool = Pool::start(resources).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    for owner in (0..100).chain([0; 100]) {
        pool.ponder(owner, rules, *game(rules, "AF").position());
    }
    assert!((1..=16).contains(&pool.waiting()));
}
