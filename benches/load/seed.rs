//! Fills the bot's database directly, since playing a million games through it would take hours.

use std::fs::File;

use fastrand::Rng;
use mancala_bot::rules::{Game, Pit, Rules, Side, format_moves};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::loopback::{Club, ClubBuilder, Person};

/// How many different finished games the history repeats.
const SCRIPTS: u32 = 1000;

/// One server's past and present. Its first two people are rivals, who play each other in every
/// hundredth game, and the third is ranked last.
#[derive(Clone, Copy)]
pub struct Population {
    pub people: usize,
    pub finished_games: usize,
    pub open_games: usize,
}

pub struct Server<'a> {
    pub people: Vec<Person<'a>>,
    /// South, North, and their game so far. Nobody plays in two.
    pub open_games: Vec<(Person<'a>, Person<'a>, Game)>,
}

/// A club with the bot's default memory and its metrics on.
pub fn club() -> ClubBuilder {
    Club::builder().lean().without_env("MANCALA_MEMORY_MIB").env("MANCALA_LISTEN", "127.0.0.1:0")
}

pub fn name(index: usize) -> String {
    format!("Player {index}")
}

pub fn random_move(game: &Game, rng: &mut Rng) -> Option<Pit> {
    rng.choice(game.position().legal_moves().collect::<Vec<_>>())
}

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(Rules::default(), Side::South);
    while let Some(pit) = random_move(&game, rng) {
        game.play(pit).expect("the move is legal");
    }
    game
}

/// Has the bot create its database, fills that, and starts the bot on it.
pub async fn populate(club: &Club, population: Population) -> Server<'_> {
    club.start().await;
    club.terminate().await;
    let mut rng = Rng::with_seed(1);
    let people: Vec<_> = (0..population.people).map(|index| club.person(&name(index))).collect();
    let pairs = people.rchunks_exact(2).take(population.open_games);
    let open_games: Vec<_> = pairs
        .map(|pair| {
            let mut game = random_game(&mut rng);
            game.truncate(rng.usize(..game.sowings().len()));
            (pair[0], pair[1], game)
        })
        .collect();

    let mut db = club.database().await;
    let setup = format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY;
        PRAGMA cache_size = -1000000; BEGIN;
        CREATE TEMP TABLE scripts (number INTEGER PRIMARY KEY, moves, south_points);
        CREATE TEMP TABLE open (south, north, moves);
        CREATE TEMP TABLE given AS SELECT {} AS guild, {} AS channel, {} AS first, {} AS people,
            {} AS finished, {SCRIPTS} AS scripts, unixepoch() AS now, last_seen - downtime AS uptime
            FROM pulse",
        club.home().server.expect("home is in a server"),
        club.home().channel,
        people[0].id(),
        population.people,
        population.finished_games,
    );
    execute(&mut db, setup).await;
    for number in 0..SCRIPTS {
        let game = random_game(&mut rng);
        let points = 1 + game.position().lead(Side::South).signum();
        let moves = format_moves(game.moves());
        execute(&mut db, format!("INSERT INTO scripts VALUES ({number}, '{moves}', {points})"))
            .await;
    }
    for (south, north, game) in &open_games {
        let (south, north, moves) = (south.id(), north.id(), format_moves(game.moves()));
        execute(&mut db, format!("INSERT INTO open VALUES ({south}, {north}, '{moves}')")).await;
    }
    execute(&mut db, format!("{}; COMMIT", include_str!("seed.sql"))).await;
    db.close().await.expect("the database closes");
    // Otherwise the bot's first syncs would wait for all of this to be written.
    File::open(club.database_path()).and_then(|file| file.sync_all()).expect("the file syncs");
    club.start().await;
    Server { people, open_games }
}

pub async fn execute(db: &mut SqliteConnection, sql: String) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(db).await.expect("the SQL fits the schema");
}
