//! Many games and tournaments of every kind under every fault at once, and the reckoning afterwards.
//!
//! The seed fixes every choice that the harness makes, but not how they interleave with the bot.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Debug;
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::future::{join_all, join3};
use futures_util::{StreamExt, stream};
use mancala_bot::rules::Side;
use tokio::time::timeout;

use super::audit::{self, Audit, GAMES, Life, Shown, Stored, rows};
use super::hall::keep_a_hall;
use super::mishaps::{MISHAPS, mishap, pause};
use super::players::Crowd;
use super::refusals::entry_point;
use super::{PATIENCE, assert_sound, game_of, patient_club, tournament_audit};
use crate::loopback::*;
use crate::story::*;

/// One for each format.
const HALLS: usize = 3;

#[tokio::test]
async fn no_game_is_lost_in_one_round_of_every_fault() {
    evening(patient_club(), 1, 8, MISHAPS).await;
}

/// `FAULT_SEED=7 cargo test --test bot -- --ignored --nocapture a_thousand_kills`
#[tokio::test]
#[ignore = "takes about 40 minutes"]
async fn no_game_is_lost_in_a_thousand_kills() {
    let number = |name| Some(std::env::var(name).ok()?.parse::<u64>().expect("a whole number"));
    let (seed, kills) = (number("FAULT_SEED").unwrap_or(1), number("FAULT_KILLS").unwrap_or(1000));
    evening(Club::builder(), seed, 12, kills as usize).await;
}

async fn evening(builder: ClubBuilder, seed: u64, tables: u64, kills: usize) {
    let builder = builder.heartbeat_interval(Duration::from_millis(400));
    let builder = builder.settings(|settings| {
        settings.keep_files = false;
        settings.bucket = Some((5, Duration::from_secs(1)));
        settings.other_commands = vec![entry_point()];
    });
    let club = Story::with(builder).await;
    audit::start_journal(&club).await;
    club.chaos(chaos(seed));
    let (crowd, mut dice) = (Crowd::new(&club), Rng::with_seed(seed));
    let play = join_all((0..tables).map(|_| crowd.keep_a_table(dice.u64(..))));
    let hold = join_all((0..HALLS).map(|hall| keep_a_hall(&crowd, hall, dice.u64(..))));
    let (.., mut lives) = join3(play, hold, sabotage(&crowd, &mut dice, kills)).await;

    club.calm();
    for place in crowd.places.borrow().values() {
        if !crowd.deleted.borrow().contains(&place.channel) {
            club.mend(*place);
        }
    }
    lives.push(Life::until_now(&club));
    until_boards_catch_up(&crowd, &mut lives).await;
    let resumed = resume_open_games(&crowd).await;
    until_tournaments_are_closed(&crowd).await;
    until_clocks_end_every_game(&club).await;
    assert!(club.terminate().await.status.success());
    lives[kills].shown.extend(Life::until_now(&club).shown);

    let audit = Audit::read(&club).await;
    audit.check_shown(&lives);
    let sowings = audit.check_steps(&crowd.clicks.borrow());
    let rated = audit.check_results(&club).await;
    let (time_outs, after_a_jump) = audit.check_time_outs(&club, &lives, &crowd.outages.borrow());
    let tournaments = tournament_audit::read(&crowd).await;
    tournaments.iter().for_each(|it| it.check(&audit, &crowd.clicks.borrow()));
    let survivors = tournaments.iter().filter(|it| it.was_played_across_a_kill(&audit, &lives));
    let survivors = survivors.count();
    assert!(survivors > 0, "no tournament was played out across a kill: {tournaments:?}");
    assert_sound(&club, club.count("SELECT count(*) FROM games").await as usize).await;
    assert_eq!(club.other_commands(), [entry_point()]);
    assert!(sowings > 0, "nobody got to play");
    assert!(club.most_attempts(Route::Callback) <= 8, "four, and four for a duplicate");
    for route in [Route::EditReply, Route::Edit, Route::FollowUp, Route::Post, Route::Delete] {
        assert!(club.most_attempts(route) <= 36, "{route:?}: four at once, then eight rounds");
    }

    let (mid_move, mid_result) = audit.cut_short(&lives[..kills]);
    let boards: usize = lives.iter().map(|life| life.shown.len()).sum();
    println!("seed {seed}: {kills} kills, {mid_move} with a move and {mid_result} with a result");
    println!("stored but not yet shown; {sowings} sowings; {boards} boards shown");
    println!("{} games, {rated} rated, {resumed} open and played on", audit.games.len());
    println!("{time_outs} lost on time, {after_a_jump} after a jump of the clock under a board");
    println!("stakes: {:?}", tally(audit.games.values().map(|game| &game.stakes)));
    println!("endings: {:?}", tally(audit.games.values().flat_map(|game| &game.ending)));
    let pairings: usize = tournaments.iter().map(|it| it.pairings.len()).sum();
    println!("{pairings} pairings; {survivors} tournaments played out across a kill");
    println!("tournaments: {:?}", tally(tournaments.iter().map(|it| (&it.format, &it.phase))));
    for (kind, count) in club.injected().iter().chain(&*crowd.faults.borrow()) {
        println!("{count:>6} {kind}");
    }
}

fn tally<T: Ord>(values: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

fn chaos(seed: u64) -> Chaos {
    let millis = Duration::from_millis;
    Chaos {
        seed,
        requests: vec![
            (0.015, Fault::RateLimit(millis(150))),
            (0.002, Fault::RateLimit(millis(4000))),
            (0.01, Fault::ServerError(500)),
            (0.01, Fault::ServerError(503)),
            (0.015, Fault::LoseReply),
            (0.003, Fault::Refuse(400, 30046)),
            (0.01, Fault::Stall(millis(400))),
            (0.002, Fault::Stall(millis(3500))),
            (0.001, Fault::Stall(millis(10_000))),
        ],
        gateway: vec![(0.001, GatewayFault::Drop), (0.001, GatewayFault::Close(4000))],
        duplicate_event: 0.03,
        delay_event: 0.05,
        expire_token: 0.02,
        odd_payload: 0.3,
    }
}

/// Gives each life of the bot one mishap, a while to get over it, and a sudden end.
async fn sabotage(crowd: &Crowd<'_>, dice: &mut Rng, kills: usize) -> Vec<Life> {
    let mut lives = Vec::new();
    for round in 0..kills {
        pause(dice, 100..500).await;
        mishap(crowd, round, dice).await;
        pause(dice, 100..800).await;
        let aim = [None, Some(&crowd.moving), Some(&crowd.ending)][dice.usize(..3)];
        if let Some(click) = aim {
            let _ = timeout(Duration::from_secs(1), click.notified()).await;
            pause(dice, 0..8).await;
        }
        crowd.club.kill().await;
        lives.push(Life::until_now(crowd.club));
        // A long run must not hide a breach until its end.
        assert_eq!(crowd.club.take_violations(), [""; 0], "in round {round}");
        // So many starts in one day would be rationed, which has a test of its own.
        crowd.club.configure(|settings| settings.session_starts = 1000);
        crowd.club.start().await;
    }
    crowd.goes_home.set(true);
    lives
}

/// The scheduler takes only so many games a second, so a backlog may last as long as it shrinks.
async fn until_none_left<T: Debug>(what: &str, mut left: impl AsyncFnMut() -> Vec<T>) {
    let (mut fewest, mut since) = (usize::MAX, Instant::now());
    loop {
        let left = left().await;
        let Some(first) = left.first() else { return };
        if left.len() < fewest {
            (fewest, since) = (left.len(), Instant::now());
        }
        assert!(since.elapsed() < PATIENCE, "{} {what}, such as {first:?}", left.len());
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
}

/// With no further click, each game that the bot can reach comes to be shown as it is stored.
async fn until_boards_catch_up(crowd: &Crowd<'_>, lives: &mut [Life]) {
    let place = |shown: &Shown| (shown.message, (shown.game, shown.step));
    let mut latest: HashMap<_, _> = lives.iter().flat_map(|life| &life.shown).map(place).collect();
    let this_life = lives.last_mut().unwrap();
    crowd.club.until_connected().await;
    // Beyond the longest pause between attempts, and the shortest clock.
    crowd.club.skip(12 * MINUTE);
    until_none_left("games are not shown", async || {
        let mut games = rows::<Stored>(crowd.club, GAMES).await;
        let shown = Life::until_now(crowd.club).shown;
        latest.extend(shown.iter().map(place));
        this_life.shown.extend(shown);
        let boards: HashSet<_> = latest.values().collect();
        games.retain(|game| {
            game.in_reach
                && !crowd.troubled.borrow().contains(&game.channel)
                && game.step_to_show().is_some_and(|step| !boards.contains(&(game.id, step)))
        });
        games
    })
    .await;
}

/// Takes every open game whose channel still exists one step further, and counts them.
async fn resume_open_games(crowd: &Crowd<'_>) -> usize {
    let mut games = rows::<Stored>(crowd.club, GAMES).await;
    games.retain(|game| game.stage != "over" && !crowd.deleted.borrow().contains(&game.channel));
    stream::iter(&games).for_each_concurrent(8, |game| resume(crowd, game)).await;
    until_none_left("games cannot go on", async || {
        let now = Audit::read(crowd.club).await.games;
        games.iter().filter(|game| now[&game.id].step <= game.step).collect()
    })
    .await;
    games.len()
}

async fn resume(crowd: &Crowd<'_>, game: &Stored) {
    let (club, place) = (crowd.club, crowd.places.borrow()[&game.channel]);
    let mover = game.replay(&game.moves).position().turn().unwrap();
    if game.bot_level.is_some() && mover == Side::North {
        return;
    }
    let south = club.recall(game.south).at(place);
    let mut board = south.types("board", &[]).await;
    if let Some(menu) = board.menus().pop() {
        let choice = format!("game:{}:repost", game.id);
        board = south.forgery(&board, &menu.custom_id, Some(&choice)).send().answer().await;
    }
    let is_over = board.button("Ready").is_none() && live_pits(&board).is_empty();
    if game.tournament.is_some() && (is_over || game_of(&board) != Some(game.id)) {
        // Its clock or its tournament has just ended it.
        return;
    } else if board.button("Ready").is_some() {
        for player in Side::BOTH.into_iter().filter_map(|side| game.player(side)) {
            crowd.press(club.recall(player), &board, "Ready").answer().await;
        }
        return;
    }
    let (person, button) = if game.stage == "challenge" {
        (game.north.unwrap_or_else(|| club.person("Passer-by").id()), Some("Accept".to_owned()))
    } else {
        (game.player(mover).unwrap(), live_pits(&board).pop())
    };
    // There is no button if the clock has just ended the game, which is a step too.
    if let Some(button) = button {
        crowd.press(club.recall(person), &board, &button).answer().await;
    }
}

async fn until_clocks_end_every_game(club: &Story) {
    until_none_left("games never end", async || {
        club.skip(4 * DAY);
        let mut games = rows::<Stored>(club, GAMES).await;
        games.retain(|game| game.stage != "over");
        games
    })
    .await;
}

/// Each comes to its end and, if its channel still exists, to its last post.
async fn until_tournaments_are_closed(crowd: &Crowd<'_>) {
    let sql = "SELECT id, channel, phase FROM tournaments WHERE NOT closed";
    until_none_left("tournaments never close", async || {
        let mut left = rows::<(i64, Id, String)>(crowd.club, sql).await;
        left.retain(|(_, channel, phase)| {
            matches!(&**phase, "open" | "running") || !crowd.deleted.borrow().contains(channel)
        });
        // Each call must have time to be shown, so that it is the players who miss it.
        let is_any_running = left.iter().any(|(.., phase)| phase == "running");
        crowd.club.skip(if is_any_running { MINUTE } else { DAY });
        left
    })
    .await;
}
