//! What an operator relies on from day to day.

use std::fs;

use serde_json::Value;

use crate::faults::*;
use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn every_recommended_shard_serves_its_servers_and_recovers() {
    // Two buckets, so the third shard has to wait its five seconds.
    let builder = patient_club().shards(3).settings(|settings| settings.max_concurrency = 2);
    let club = Story::with(builder).await;
    let places = [club.server(), club.server(), club.server(), club.dm()];
    let mut shards = places.map(|place| place.shard(3));
    shards.sort_unstable();
    assert_eq!(shards, [0, 0, 1, 2]);
    for place in places {
        let (ana, bo) = (club.person("Ana").at(place), club.person("Bo").at(place));
        Match::begin(ana, bo, &[]).await.pass_turn().await;
    }
    club.disrupt(GatewayFault::Drop);
    club.until_connected().await;
    assert_eq!((club.identifies(), club.resumes()), (3, 3));
}

#[tokio::test]
async fn logs_name_the_game_and_the_interaction_and_hold_no_secret_at_any_level() {
    for format in ["text", "json"] {
        let builder = patient_club().env("MANCALA_LOG", "trace").env("MANCALA_LOG_FORMAT", format);
        let club = Story::with(builder).await;
        let challenge = club.person("Ana").types("challenge", &[]).await;
        // Errors are where an address, and the token in it, would slip out.
        club.fail_next(Route::Callback, Fault::LoseReply);
        let accept = club.person("Bo").press(&challenge, "Accept").send();
        accept.answer().await;
        club.until_logged("trying again").await;
        club.disrupt(GatewayFault::Drop);
        club.until_logged("RESUMED").await;

        let line = club.until_logged("Playing").await;
        let (interaction, game) = (accept.id(), game_of(&challenge).unwrap());
        let Exit { stdout, stderr, .. } = club.terminate().await;
        if format == "json" {
            let span = &serde_json::from_str::<Value>(&line).unwrap()["span"];
            assert_eq!(span["id"], interaction.to_string(), "{line}");
            assert_eq!(span["game"], game.to_string(), "{line}");
            assert!(stderr.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
        } else {
            assert!(line.contains(&format!("{{id={interaction} game={game}}}")), "{line}");
        }
        for secret in [TOKEN, INTERACTION_TOKEN_PREFIX] {
            assert!(!stdout.contains(secret) && !stderr.contains(secret), "{stderr}");
        }
    }
}

#[tokio::test]
async fn a_finished_games_id_is_logged_as_text_too() {
    let builder = patient_club().env("MANCALA_LOG", "debug").env("MANCALA_LOG_FORMAT", "json");
    let club = Story::with(builder).await;
    let game = Match::won_by(club.person("Ana"), club.person("Bo")).await;
    club.fail_next(Route::Callback, Fault::LoseReply);
    game.south.presses(&game.board, "Replay").await;
    let line: Value = serde_json::from_str(&club.until_logged("trying again").await).unwrap();
    assert_eq!(line["span"]["game"], game_of(&game.board).unwrap().to_string(), "{line}");
}

async fn monitored_club() -> Story {
    Story::with(patient_club().env("MANCALA_LISTEN", "127.0.0.1:0")).await
}

pub async fn get(club: &Club, path: &str) -> (u16, String) {
    let line = club.until_logged("serving /healthz").await;
    let address = line.rsplit_once("address=").unwrap().1;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

async fn until_health(club: &Club, status: u16, words: &str) {
    eventually(async || match get(club, "/healthz").await {
        (found, text) if found == status && text.contains(words) => Ok(()),
        other => Err(format!("wanted {status} and {words:?}, not {other:?}")),
    })
    .await;
}

#[tokio::test]
async fn healthz_fails_while_the_database_the_api_or_the_gateway_does() {
    const WELL: &str = "gateway: ok\ndatabase: ok\nrest: ok\n";
    let club = monitored_club().await;
    until_health(&club, 200, WELL).await;

    let lock = lock_database(&club).await;
    until_health(&club, 503, "gateway: ok\ndatabase: locked").await;
    drop(lock);
    until_health(&club, 200, WELL).await;

    #[cfg(target_os = "linux")]
    {
        club.process().fill_disk(true);
        until_health(&club, 503, "disk").await;
        club.process().fill_disk(false);
        until_health(&club, 200, WELL).await;
    }

    club.outage(Some(Outage::Unavailable));
    drop(club.person("Ana").command("help", &[]).send());
    until_health(&club, 503, "database: ok\nrest: failing: HTTP 503").await;
    assert!(get(&club, "/metrics").await.1.contains("\nmancala_rest_up 0\n"));
    club.until_logged("API is failing").await;
    club.outage(None);
    until_health(&club, 200, WELL).await;

    club.close_on_identify(Some(4000));
    club.disrupt(GatewayFault::InvalidSession { resumable: false });
    until_health(&club, 503, "gateway: not connected\ndatabase: ok").await;
    assert!(get(&club, "/metrics").await.1.contains("\nmancala_gateway_up 0\n"));
}

#[tokio::test]
async fn metrics_count_what_happened() {
    let club = monitored_club().await;
    let mut game = a_game(&club).await;
    game.waiter().presses(&game.board, &live_pits(&game.board)[0]).await;
    game.play_out().await;
    let sowings = sowings_stored(&club).await;
    let expected = [
        ("requests_total", sowings + 3),
        ("moves_total", sowings),
        ("refusals_total", 1),
        ("faults_total", 0),
        ("games_finished_total", 1),
        ("gateway_up", 1),
        ("answer_seconds_count", sowings + 3),
        ("answer_seconds_bucket{le=\"+Inf\"}", sowings + 3),
    ];
    eventually(async || {
        let (_, text) = get(&club, "/metrics").await;
        let has = |(name, value): &(_, _)| text.contains(&format!("\nmancala_{name} {value}\n"));
        if expected.iter().all(has) { Ok(()) } else { Err(format!("{expected:?} in {text}")) }
    })
    .await;
}

#[tokio::test]
async fn each_edit_that_an_expired_token_loses_is_counted_as_undelivered() {
    let club = monitored_club().await;
    let game = a_game(&club).await;
    let question = game.south.presses(&game.board, "Resign").await;
    club.expire_tokens();
    game.south.presses(&question, "Yes, resign").await;
    club.until(&game.board, |board| board.text().contains("resigned")).await;
    assert!(get(&club, "/metrics").await.1.contains("\nmancala_undelivered_total 2\n"));
}

#[track_caller]
pub fn assert_exit(exit: &Exit, status: i32, phrases: &[&str]) {
    let output = format!("{}{}", exit.stdout, exit.stderr);
    assert_eq!(exit.status.code(), Some(status), "{output}");
    for phrase in phrases {
        assert!(output.contains(phrase), "expected {phrase:?} in {output}");
    }
}

#[tokio::test]
async fn the_doctor_passes_a_sound_set_up_and_changes_nothing() {
    let club = patient_club().closed();
    let well = ["ok       settings", "ok       token", "ok       database", "ok       cache"];
    assert_exit(&club.run(&["doctor"]).await, 0, &well);
    assert!(!club.database_path().exists());
    assert_eq!(club.identifies(), 0);

    club.start().await;
    a_game(&club).await;
    assert_exit(&club.run(&["doctor"]).await, 0, &["replay to their results: 1"]);
}

#[tokio::test]
async fn the_doctor_names_each_problem_with_its_remedy() {
    let club = patient_club()
        .env("MANCALA_LISTN", "9100")
        .file("cache", "a file where the folder should be")
        .file("mancala.db", "a shopping list, where the database should be")
        .closed();
    club.refuse_token(true);
    let problems = [
        "PROBLEM  settings: there is no setting MANCALA_LISTN",
        "PROBLEM  token",
        "Reset Token",
        "PROBLEM  database",
        "restore a backup",
        "PROBLEM  cache",
        "point MANCALA_CACHE_DIR",
    ];
    assert_exit(&club.run(&["doctor"]).await, 1, &problems);

    club.refuse_token(false);
    club.configure(|settings| settings.session_starts = 60);
    assert_exit(&club.run(&["doctor"]).await, 1, &["only 60 of", "what keeps restarting"]);

    let club = patient_club().settings(|settings| settings.installs_bot_user = false).closed();
    assert_exit(&club.run(&["doctor"]).await, 1, &["PROBLEM  application", "add the scope bot"]);
}

#[tokio::test]
async fn the_doctor_finds_a_game_that_does_not_replay_while_the_others_go_on() {
    let club = Story::with(patient_club()).await;
    let spoilt = a_game(&club).await;
    let sql = "UPDATE games SET moves = 'AAAAAA'";
    sqlx::query(sql).execute(&mut club.database().await).await.unwrap();
    let finding = format!("game {} does not replay", game_of(&spoilt.board).unwrap());
    assert_exit(&club.run(&["doctor"]).await, 1, &[&finding]);
    assert_private(&next_move(&spoilt).send().answer().await, "Sorry");
    a_game(&club).await;
}

#[tokio::test]
async fn a_backup_made_while_games_go_on_is_restored_and_played_on() {
    let club = Story::with(patient_club()).await;
    let mut paused = a_game(&club).await;
    let backed_up = std::cell::Cell::new(false);
    let others_play = async {
        while !backed_up.get() {
            a_game(&club).await.play_out().await;
        }
    };
    let back_up = async {
        club.until_message_in(club.home(), |board| board.button("Rematch").is_some()).await;
        assert_exit(&club.run(&["backup", "copy.db"]).await, 0, &["copy.db"]);
        backed_up.set(true);
    };
    tokio::join!(others_play, back_up);
    assert_exit(&club.run(&["backup", "copy.db"]).await, 2, &["already exists"]);
    assert_exit(&club.run(&["backup", "nowhere/copy.db"]).await, 1, &["check that the folder"]);

    club.kill().await;
    for file in ["mancala.db-wal", "mancala.db-shm"] {
        fs::remove_file(club.folder().join(file)).unwrap();
    }
    fs::rename(club.folder().join("copy.db"), club.database_path()).unwrap();
    club.start().await;
    paused.play_out().await;
    paused.board.assert_says("Ratings:");
    let finished = club.count("SELECT count(*) FROM games WHERE stage = 'over'").await;
    assert!(finished >= 2);
    assert_eq!(club.count("SELECT count(*) FROM results").await, 2 * finished);
    assert_sound(&club, club.count("SELECT count(*) FROM games").await as usize).await;
}
