//! Moves a second over 10,000 open games, the wait for an answer, and memory without the engine.

use std::path::Path;
use std::time::{Duration, Instant};

use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};

use crate::gauges::{self, Timings, cpu_time, milliseconds};
use crate::hall::{CROWD, Hall};
use crate::loopback::Club;
use crate::seed::{self, Population};
use crate::{OPEN_GAMES, Scale};

pub async fn run(scale: Scale) {
    let (club, open_games) = (seed::club().closed(), scale.count(OPEN_GAMES));
    let population = Population { people: 2 * open_games, finished_games: 0, open_games };
    let hall = Hall::open(&club, &seed::populate(&club, population).await.open_games).await;

    let syncs = bare_commits(&club.folder().join("baseline.db"), scale.seconds(3)).await;
    println!("baseline, SQLite alone with one sync a row: {syncs:.0} rows a second");
    flat_out(&club, &hall, 1, scale.seconds(5)).await;
    let rate = flat_out(&club, &hall, CROWD, scale.seconds(30)).await;
    for per_second in [rate / 2.0, 500.0] {
        let timings = hall.steadily(per_second, scale.seconds(30)).await;
        println!("open loop, {per_second:.0} moves a second: {timings}");
    }
    println!("{open_games} open games: {}", gauges::memory(&club));
    gauges::report_trouble(&club).await;
}

/// Prints and returns the moves a second with `crowd` clicks always waiting.
async fn flat_out(club: &Club, hall: &Hall<'_>, crowd: usize, duration: Duration) -> f64 {
    let cpu = || [club.pid(), std::process::id()].map(cpu_time);
    let (before, started) = (cpu(), Instant::now());
    let times = hall.flat_out(crowd, duration).await;
    let (after, moves) = (cpu(), times.len() as f64);
    let rate = moves / started.elapsed().as_secs_f64();
    let [bot, driver] = [0, 1].map(|index| milliseconds(after[index] - before[index]) / moves);
    println!("{crowd} at a time: {rate:.0} moves a second; {}", Timings::from_iter(times));
    println!("  CPU a move: bot {bot:.2} ms, driver {driver:.2} ms");
    rate
}

/// Rows a second on the bot's disk at the bot's durability, with no sync shared and no other work.
async fn bare_commits(path: &Path, duration: Duration) -> f64 {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let mut db = options.connect().await.expect("the folder is writable");
    seed::execute(&mut db, "CREATE TABLE moves (pit)".into()).await;
    let (started, mut rows) = (Instant::now(), 0.0);
    while started.elapsed() < duration {
        sqlx::query("INSERT INTO moves VALUES ('C')").execute(&mut db).await.expect("it commits");
        rows += 1.0;
    }
    rows / started.elapsed().as_secs_f64()
}
