//! The bot's memory over a million clicks. Half are moves, and half come from people whom it has
//! never seen, so that anything kept for each click, game or person would show.

use std::future::ready;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};

use crate::hall::Hall;
use crate::seed::{self, Population};
use crate::{OPEN_GAMES, Scale, gauges};

const READINGS: usize = 20;
const AT_ONCE: usize = 32;
const LONGEST: Duration = Duration::from_secs(2 * 60 * 60);

pub async fn run(scale: Scale) {
    // The click limit keeps an entry for each person, so here it is on.
    let club = seed::club().without_env("MANCALA_CLICKS_PER_SECOND").closed();
    // Nothing here is timed, so a machine that is busy with other work must not fail the run.
    club.configure(|settings| settings.answer_window = Duration::from_secs(60));
    let open_games = scale.count(OPEN_GAMES);
    let population = Population { people: 2 * open_games, finished_games: 0, open_games };
    let hall = Hall::open(&club, &seed::populate(&club, population).await.open_games).await;
    let (stretch, end) = (scale.count(1_000_000) / READINGS, Instant::now() + LONGEST);
    for reading in 1..=READINGS {
        stream::iter(0..stretch / 2)
            .take_while(|_| ready(Instant::now() < end))
            .for_each_concurrent(AT_ONCE, async |_| {
                hall.play().await;
                hall.meddle(club.person("Stranger")).await;
            })
            .await;
        assert!(Instant::now() < end, "gave up after {LONGEST:?}");
        println!("{} clicks: {}", reading * stretch, gauges::memory(&club));
    }
    println!("{} games finished", gauges::metric(&club, "games_finished_total").await);
    gauges::report_trouble(&club).await;
}
