//! A full Swiss: what pairing a round costs, and how long its games take to appear.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tokio::time::sleep;

use crate::Scale;
use crate::gauges::Timings;
use crate::loopback::{Club, Id, Message, Person};

const PLAYERS: usize = 128;
const ROUNDS: i64 = 9;
/// Discord does not publish it. This is what bots are usually told.
const CHANNEL_LIMIT: (u32, Duration) = (5, Duration::from_secs(5));
const QUIET: Duration = Duration::from_millis(1500);

pub async fn run(scale: Scale) {
    let players = scale.count(PLAYERS).next_multiple_of(2);
    pairing(players, if scale.is_full() { ROUNDS } else { 2 }).await;
    for threads in [false, true] {
        appearing(players, threads).await;
    }
}

/// Gives the host, and the message of a tournament that is ready to start.
async fn entered(club: &Club, players: usize, rounds: i64) -> (Person<'_>, Message) {
    let host = club.person("Host");
    let table =
        host.types("tournament", &[("one-game", true.into()), ("rounds", rounds.into())]).await;
    for number in 0..players {
        club.person(&format!("Player {number}")).presses(&table, "Join").await;
    }
    (host, table)
}

/// The calls that have notified their players, and are not among those `seen`.
fn calls(club: &Club, seen: &HashSet<Id>) -> Vec<Message> {
    let places = [club.home()].into_iter().chain(club.threads_in(club.home()));
    let mut all: Vec<Message> = places.flat_map(|place| club.messages_in(place)).collect();
    all.retain(|it| {
        !seen.contains(&it.id) && it.notified().len() == 2 && it.button("Ready").is_some()
    });
    all
}

async fn until_calls(club: &Club, seen: &HashSet<Id>, count: usize) -> Vec<Message> {
    loop {
        let calls = calls(club, seen);
        if calls.len() >= count {
            return calls;
        }
        sleep(Duration::from_millis(100)).await;
    }
}

/// The answer to a round's last result comes only after the next round has been paired and stored.
async fn pairing(players: usize, rounds: i64) {
    let club = Club::builder().settings(|it| it.keep_files = false).open().await;
    let (host, table) = entered(&club, players, rounds).await;
    let (mut pairs, mut plain) = (Timings::default(), Timings::default());
    let (mut seen, mut rng) = (HashSet::new(), Rng::with_seed(1));
    let timed = async |person: Person<'_>, message: &Message, label: &str| {
        let sent = Instant::now();
        person.presses(message, label).await;
        sent.elapsed()
    };
    sleep(QUIET).await;
    pairs.add(timed(host, &table, "Start").await);
    for _ in 1..rounds {
        for (number, call) in (1..).zip(until_calls(&club, &seen, players / 2).await) {
            seen.insert(call.id);
            let both = [0, 1].map(|at| club.recall(call.notified()[at]));
            both[0].presses(&call, "Ready").await;
            let (board, loser) = (both[1].presses(&call, "Ready").await, both[rng.usize(..2)]);
            let time = timed(loser, &loser.presses(&board, "Resign").await, "Yes, resign").await;
            if number == players / 2 { &mut pairs } else { &mut plain }.add(time);
        }
    }
    println!("{players} players, {rounds} rounds, from a click to its answer");
    println!("  one that pairs a round: {pairs}\n  baseline, any other result: {plain}");
}

async fn appearing(players: usize, threads: bool) {
    let club = Club::builder().settings(|it| it.channel_bucket = Some(CHANNEL_LIMIT)).open().await;
    club.person("Manager").manager().types("setup", &[("threads", threads.into())]).await;
    let (host, table) = entered(&club, players, ROUNDS).await;
    sleep(CHANNEL_LIMIT.1).await;
    let started = Instant::now();
    host.presses(&table, "Start").await;
    let mut times = Vec::new();
    for count in [1, 4, 16, players / 2].map(|count| count.min(players / 2)) {
        until_calls(&club, &HashSet::new(), count).await;
        times.push(format!("{count} after {:.1} s", started.elapsed().as_secs_f64()));
    }
    println!(
        "games called {} threads: {}",
        if threads { "with" } else { "without" },
        times.join(", ")
    );
}
