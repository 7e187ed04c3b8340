//! The bot's memory and cache under its setting, when every rule set wants its tables at once.

use std::fs;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use mancala_bot::rules::Preset;

use crate::engine::{play_master, review};
use crate::hall::Hall;
use crate::loopback::Club;
use crate::seed::{self, Population};
use crate::{Scale, gauges};

pub async fn run(scale: Scale) {
    for mebibytes in ["512", "128"] {
        let club = seed::club().env("MANCALA_MEMORY_MIB", mebibytes).closed();
        let population = Population { people: 1100, finished_games: 1100, open_games: 500 };
        let server = seed::populate(&club, population).await;
        let hall = Hall::open(&club, &server.open_games).await;

        // The first round has the tables built, and the second works on top of them.
        for people in server.people.chunks(23).take(2) {
            let (duration, (players, readers)) = (scale.seconds(30), people.split_at(15));
            let end = Instant::now() + duration;
            let kalah = Preset::ALL.iter().flat_map(|preset| {
                [true, false]
                    .map(|on| vec![("rules", preset.name().into()), ("extra-turn", on.into())])
            });
            let others = [("oware", "usual"), ("avalanche", "shuffled"), ("congkak", "shuffled")]
                .map(|(rules, start)| vec![("rules", rules.into()), ("start", start.into())]);
            let games = players.iter().zip(kalah.chain(others));
            let games = games.map(|(&person, rules)| play_master(&club, person, rules, end));
            let looking_back = readers.iter().map(async |&person| {
                assert_eq!(person.types("replay", &[]).await.files().len(), 1);
                review(&club, person).await
            });
            tokio::join!(join_all(games), join_all(looking_back), hall.steadily(50.0, duration));
            if scale.is_full() {
                until_idle(&club).await;
            }
        }
        let tables = fs::read_dir(club.folder().join("cache")).expect("there is a cache");
        let bytes: u64 = tables.flatten().flat_map(|it| it.metadata()).map(|it| it.len()).sum();
        println!("{mebibytes} MiB: {}; cache {} MB", gauges::memory(&club), bytes / 1_000_000);
    }
}

async fn until_idle(club: &Club) {
    loop {
        let before = gauges::cpu_time(club.pid());
        tokio::time::sleep(Duration::from_secs(10)).await;
        if gauges::cpu_time(club.pid()) - before < Duration::from_millis(60) {
            return;
        }
    }
}
