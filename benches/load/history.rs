//! What grows with history: the same requests at 100,000 and at 1,000,000 finished games, with
//! 100,000 players in one server.

use std::fs;
use std::time::{Duration, Instant};

use crate::gauges::{self, Timings, metric};
use crate::hall::Hall;
use crate::loopback::{Club, Pending, Person};
use crate::seed::{self, Population};
use crate::{OPEN_GAMES, Scale};

const REPEATS: usize = 40;
const STARTS: usize = 9;
/// The bot sweeps once a second.
const SWEEPING: Duration = Duration::from_millis(6500);

pub async fn run(scale: Scale) {
    for finished_games in [100_000, 1_000_000] {
        let population = Population {
            people: scale.count(100_000),
            finished_games: scale.count(finished_games),
            open_games: scale.count(OPEN_GAMES),
        };
        let club = seed::club().closed();
        let server = seed::populate(&club, population).await;
        let megabytes = fs::metadata(club.database_path()).expect("it exists").len() / 1_000_000;
        println!("{} finished games, {megabytes} MB", population.finished_games);

        let mut starts = Timings::default();
        for _ in 0..STARTS {
            club.terminate().await;
            let started = Instant::now();
            club.start().await;
            starts.add(started.elapsed());
        }
        println!("  start-up, until connected: {starts}");

        tokio::time::sleep(SWEEPING).await;
        let sweeps = metric(&club, "sweep_seconds_count").await;
        let mean = 1000.0 * metric(&club, "sweep_seconds_sum").await / sweeps;
        println!("  deadline sweep: mean {mean:.2} ms, {sweeps} timed");

        pages(&club, &server.people, population).await;
        let hall = Hall::open(&club, &server.open_games[..scale.count(1000)]).await;
        println!("  a move: {}", Timings::from_iter(hall.flat_out(1, scale.seconds(4)).await));
        println!("  {}", gauges::memory(&club));
    }
}

async fn pages(club: &Club, people: &[Person<'_>], population: Population) {
    let (veteran, rival, last, usual) = (people[0], people[1], people[2], people[3]);
    let last_rank = format!("is number {}:", population.people);
    let last_page = (population.people - 1) / 10;
    let veterans_games = population.finished_games.div_ceil(100);

    let top = last.types("leaderboard", &[]).await;
    let turn_to = |id: String| last.forgery(&top, &id, None);
    time("leaderboard, first page", "`#1`", || usual.command("leaderboard", &[])).await;
    time("the same, caller ranked last", &last_rank, || last.command("leaderboard", &[])).await;
    time("last page, caller ranked last", &format!("`#{}`", population.people), || {
        turn_to(format!("top:rating:{last_page}"))
    })
    .await;
    time("last page of the week", "`#", || turn_to(format!("top:week:{last_page}"))).await;

    time("profile, ranked last", &seed::name(2), || last.command("profile", &[])).await;
    time(&format!("profile of a rival in {veterans_games} games"), &seed::name(0), || {
        rival.command("profile", &[("player", veteran.into())])
    })
    .await;

    let list = veteran.types("history", &[]).await;
    let oldest = format!("history:{}", (veterans_games - 1) / 8);
    time("history, first page", &seed::name(1), || veteran.command("history", &[])).await;
    time("history, last page", &seed::name(1), || veteran.forgery(&list, &oldest, None)).await;

    // Accepting counts the pair's recent games, inside the transaction that moves wait for.
    let mut accepts = Timings::default();
    for _ in 0..REPEATS {
        let challenge = veteran.types("challenge", &[("opponent", rival.into())]).await;
        let started = Instant::now();
        rival.presses(&challenge, "Accept").await.assert_says("goes first");
        accepts.add(started.elapsed());
    }
    println!("  accepting that rival's challenge: {accepts}");
    assert_eq!(metric(club, "refusals_total").await, 0.0);
}

/// Times a request whose answer must contain `words`.
async fn time<'a>(what: &str, words: &str, request: impl Fn() -> Pending<'a>) {
    let mut timings = Timings::default();
    for _ in 0..REPEATS {
        let started = Instant::now();
        request().send().answer().await.assert_says(words);
        timings.add(started.elapsed());
    }
    println!("  {what}: {timings}");
}
