//! Clicks between people while 20 reviews and 50 games against `master` are asked for at once.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::future::join_all;
use tokio::time::sleep;

use crate::gauges::{self, Timings};
use crate::hall::Hall;
use crate::loopback::{Argument, Club, Message, Person};
use crate::seed::{self, Population};
use crate::{OPEN_GAMES, Scale};

const MOVES_A_SECOND: f64 = 500.0;
/// Messages are polled: waking 70 watchers at every click in the hall would swamp the driver.
const POLL: Duration = Duration::from_millis(25);
/// Less than the life of the token that a review is delivered with.
const LONGEST_WAIT: Duration = Duration::from_secs(12 * 60);

pub async fn run(scale: Scale) {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("load-tables");
    if scale.is_full() {
        build_tables(&cache);
    }
    let club = seed::club().env("MANCALA_CACHE_DIR", cache).closed();
    let (reviews, masters, open_games) =
        (scale.count(20), scale.count(50), scale.count(OPEN_GAMES));
    let people = 2 * open_games + 200;
    let server =
        seed::populate(&club, Population { people, finished_games: people, open_games }).await;
    let hall = Hall::open(&club, &server.open_games).await;

    let duration = scale.seconds(40);
    let end = Instant::now() + duration;
    let reviewers = server.people.iter().step_by(3).take(reviews);
    let opponents = server.people[100..].iter().take(masters);
    let clicks = async {
        let timings = hall.steadily(MOVES_A_SECOND, duration).await;
        println!("open loop, {MOVES_A_SECOND} moves a second between people: {timings}");
    };
    let games = async {
        let sowings =
            join_all(opponents.map(|&person| play_master(&club, person, Vec::new(), end))).await;
        println!("sowings by master in {masters} games: {}", Timings::from_iter(sowings.concat()));
    };
    let reviewed = join_all(reviewers.map(|&person| review(&club, person)));
    let ((), (), reviewed) = tokio::join!(clicks, games, reviewed);
    let (first_answers, charts): (Vec<_>, Vec<_>) = reviewed.into_iter().unzip();
    println!("{reviews} reviews, to the progress bar: {}", Timings::from_iter(first_answers));
    println!("{reviews} reviews, to the chart: {}", Timings::from_iter(charts));
    println!("with the engine: {}", gauges::memory(&club));
    gauges::report_trouble(&club).await;
}

/// Gives the bot the tables that it has after its first games. Later runs find them built.
fn build_tables(cache: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(["tables", "build"]).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let built = command.env_clear().env("MANCALA_CACHE_DIR", cache).output();
    assert!(built.as_ref().is_ok_and(|output| output.status.success()), "{built:?}");
}

/// The times to the first answer and to the finished review.
pub async fn review(club: &Club, person: Person<'_>) -> (Duration, Duration) {
    let asked = Instant::now();
    let mut message = person.types("review", &[]).await;
    let answered = asked.elapsed();
    while message.files().is_empty() {
        message = next_version(club, message.assert_says("Reviewing"), asked).await;
    }
    (answered, asked.elapsed())
}

/// Answers every sowing at once until `end`, and returns how long each of the bot's took.
pub async fn play_master(
    club: &Club,
    person: Person<'_>,
    mut options: Vec<(&str, Argument)>,
    end: Instant,
) -> Vec<Duration> {
    let (mut rng, mut sowings) = (Rng::with_seed(person.id()), Vec::new());
    options.push(("level", "master".into()));
    let mut board = person.types("play", &options).await;
    while Instant::now() < end && board.button("Rematch").is_none() {
        let mut pits = board.live_labels();
        pits.retain(|label| label.contains('·'));
        board = match rng.choice(pits) {
            Some(pit) => person.presses(&board, &pit).await,
            None => {
                let shown = Instant::now();
                let next = next_version(club, board.assert_says("thinking"), shown).await;
                sowings.push(shown.elapsed());
                next
            }
        };
    }
    sowings
}

async fn next_version(club: &Club, message: &Message, since: Instant) -> Message {
    while since.elapsed() < LONGEST_WAIT {
        let now = club.now(message);
        if now.edits() > message.edits() {
            return now;
        }
        sleep(POLL).await;
    }
    panic!("it never changed: {message:?}");
}
