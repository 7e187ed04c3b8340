//! A pool that lacks the engine for a game's family.

use std::time::{Duration, Instant};

use super::support::game;
use crate::club::Level;
use crate::engine::coaching::puzzle::PuzzleKind;
use crate::engine::declined::Declined;
use crate::engine::pool::Pool;
use crate::engine::registry::Registry;
use crate::rules::{Game, Pit, Rules};

#[tokio::test]
async fn every_request_about_an_unknown_game_is_declined() {
    let pool = Pool::with_engines(Registry::default()).unwrap();
    let (rules, unknown) = (Rules::default(), Some(Declined::UnknownGame));
    let at = |position: &str| Game::from_position(rules, position.parse().unwrap()).unwrap();
    // Each of these has a short cut that would answer without a search.
    let in_the_book = game(rules, "");
    let forced = at("0,0,3,0,0,0/0/1,1,1,1,1,1/0/south");
    let over = at("0,0,0,0,0,0/25/0,0,0,0,0,0/23/over");
    for game in [in_the_book, forced, over, game(rules, "AFBE")] {
        for level in Level::ALL {
            for deadline in [Instant::now(), Instant::now() + Duration::from_secs(120)] {
                assert_eq!(pool.choose(1, &game, level, 0, deadline).await.err(), unknown);
            }
        }
        assert_eq!(pool.hint(1, &game).await.err(), unknown);
        assert_eq!(pool.analyse(1, &game).err(), unknown);
        assert_eq!(pool.refutation(1, &game, Pit::ALL[0], Pit::ALL[1]).await.err(), unknown);
        pool.ponder(1, &game);
        assert_eq!(pool.waiting(), 0);
        assert_eq!(pool.review(1, game, None).err(), unknown);
    }
    assert_eq!(pool.puzzle(1, rules, PuzzleKind::Daily { day: 0 }).await.err(), unknown);
}
