//! What the operator does: backups on a schedule, one person's data, and the gauges.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use sqlx::AssertSqlSafe;

use crate::faults::*;
use crate::loopback::*;
use crate::operation::{assert_exit, get};
use crate::story::*;

const HOUR: i64 = 60 * MINUTE;

fn backing_up() -> ClubBuilder {
    let builder = patient_club().env("MANCALA_BACKUP_DIR", "backups");
    builder.env("MANCALA_BACKUP_HOURS", "6").env("MANCALA_BACKUPS_KEPT", "2")
}

/// The oldest first.
fn backups(club: &Club) -> Vec<PathBuf> {
    let files = fs::read_dir(club.folder().join("backups")).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.to_str().unwrap().contains("-auto-"));
    files.sort();
    files
}

async fn until_logged_times(club: &Club, words: &str, times: usize) {
    eventually(async || match club.logs().matches(words).count() {
        count if count >= times => Ok(()),
        count => Err(format!("{words:?} only {count} times in {}", club.logs())),
    })
    .await;
}

/// Whether the bot holds a lock on the database's file, without which another process would take
/// itself for the last and delete the log.
#[cfg(target_os = "linux")]
fn holds_its_lock(club: &Club) -> bool {
    use std::os::unix::fs::MetadataExt;
    let file = format!(":{} ", club.database_path().metadata().unwrap().ino());
    let files = fs::read_dir(format!("/proc/{}/fdinfo", club.pid())).unwrap();
    let facts = files.filter_map(|open| fs::read_to_string(open.ok()?.path()).ok());
    facts.collect::<String>().lines().any(|line| line.starts_with("lock:") && line.contains(&file))
}

#[tokio::test]
async fn backups_keep_their_schedule_through_a_restart_and_only_the_oldest_go() {
    let club = Story::with(backing_up()).await;
    club.until_logged("backed up").await;
    let [first] = &backups(&club)[..] else { panic!("{:?}", backups(&club)) };
    let by_hand = club.folder().join("backups/mancala-2020-01-01.db");
    fs::copy(first, &by_hand).unwrap();
    #[cfg(target_os = "linux")]
    assert!(holds_its_lock(&club));

    a_game(&club).await.play_out().await;
    club.skip(5 * HOUR);
    club.restart().await;
    // Long enough for the first look at the folder, which must find nothing due.
    tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    assert_eq!(backups(&club), std::slice::from_ref(first));

    club.skip(HOUR + MINUTE);
    eventually(async || match backups(&club) {
        files if files.len() == 2 && files[1].extension().unwrap() == "db" => Ok(()),
        files => Err(format!("{files:?}")),
    })
    .await;
    let second = backups(&club).remove(1);
    club.skip(6 * HOUR);
    eventually(async || if first.exists() { Err("never rotated".into()) } else { Ok(()) }).await;
    let [kept, third] = &backups(&club)[..] else { panic!("{:?}", backups(&club)) };
    assert!(*kept == second && by_hand.exists());
    let report = ["ok       backups: every 6 h to backups, keeping 2; 2 there"];
    assert_exit(&club.run(&["doctor"]).await, 0, &report);

    let restored = club.spawn_with(&["doctor"], &[("DATABASE_URL", third.to_str().unwrap())]);
    assert_exit(&restored.exit().await, 0, &["replay to their results: 1"]);
}

#[tokio::test]
async fn a_backup_that_fails_is_logged_and_tried_again_while_games_go_on() {
    let club = Story::with(backing_up().file("backups", "a file where the folder should be")).await;
    let line = club.until_logged("the backup failed").await;
    assert!(line.contains("point MANCALA_BACKUP_DIR"), "{line}");
    assert_exit(&club.run(&["doctor"]).await, 1, &["PROBLEM  backups", "MANCALA_BACKUP_DIR"]);
    let mut game = a_game(&club).await;

    fs::remove_file(club.folder().join("backups")).unwrap();
    club.skip(10 * MINUTE);
    club.until_logged("backed up").await;
    game.pass_turn().await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn no_backup_is_deleted_until_a_newer_one_is_whole() {
    let club = Story::with(backing_up().env("MANCALA_BACKUPS_KEPT", "1")).await;
    club.until_logged("backed up").await;
    let before = backups(&club);
    club.process().fill_disk(true);
    club.skip(7 * HOUR);
    club.until_logged("the backup failed").await;
    assert_eq!(backups(&club), before);

    club.process().fill_disk(false);
    club.skip(10 * MINUTE);
    until_logged_times(&club, "backed up", 2).await;
    assert!(backups(&club).len() == 1 && backups(&club) != before);
}

/// The tables in which any column has this id.
async fn tables_with(club: &Club, person: Id) -> Vec<String> {
    let mut db = club.database().await;
    let sql = "SELECT t.name, group_concat('\"' || c.name || '\"') FROM sqlite_schema t,
        pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY 1";
    let tables: Vec<(String, String)> = sqlx::query_as(sql).fetch_all(&mut db).await.unwrap();
    let mut found = Vec::new();
    for (table, columns) in tables {
        let sql = format!("SELECT 1 FROM {table} WHERE {person} IN ({columns})");
        let row = sqlx::query(AssertSqlSafe(sql)).fetch_optional(&mut db).await.unwrap();
        found.extend(row.map(|_| table));
    }
    found
}

/// Leaves Ana in many tables, and gives a game of hers that is under way.
async fn busy_evening<'a>(ana: Person<'a>, bo: Person<'a>) -> Match<'a> {
    Match::won_by(ana, bo).await;
    ana.types("analyse", &[("moves", "CF".into())]).await;
    Match::under_way(bo, ana, &[]).await
}

/// Starts a tournament, and gives its message.
async fn tournament(host: Person<'_>, players: [Person<'_>; 2]) -> Message {
    let table = host.types("tournament", &[]).await;
    for player in players {
        player.presses(&table, "Join").await;
    }
    host.presses(&table, "Start").await;
    table
}

#[tokio::test]
async fn an_export_has_every_table_that_knows_the_person_and_nothing_of_anyone_else() {
    let club = Story::with(patient_club()).await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo").nicknamed("Captain"));
    busy_evening(ana, bo).await;
    let cyrus = club.person("Cyrus");
    Match::won_by(bo, cyrus).await;
    tournament(cyrus, [ana, bo]).await;

    let exit = club.run(&["export-user", &format!(" {} ", ana.mention())]).await;
    assert_exit(&exit, 0, &[]);
    let export: Value = serde_json::from_str(&exit.stdout).unwrap();
    let (id, tables) = (ana.id().to_string(), &export["tables"]);
    assert_eq!(export["user"], id);
    let known = tables_with(&club, ana.id()).await;
    assert!(known.len() >= 6, "{known:?}");
    for table in known {
        assert!(tables[&table].to_string().contains(&id), "{table} is left out of {export:#}");
    }
    let [won, open, _called] = &tables["games"].as_array().unwrap()[..] else {
        panic!("{export:#}")
    };
    assert_eq!(
        [&won["north_name"], &open["south_name"], &won["ending"]],
        ["Captain", "Captain", "resigned"]
    );
    assert_eq!(tables["pairings"].as_array().unwrap().len(), 1);
    assert!(won["south_after"].as_f64().unwrap() > 1500.0);
    assert!(won.get("north_after").is_none() && open.get("south_username").is_none());
    assert!(club.count("SELECT count(edit_key) FROM games").await > 0);
    for secret in [&bo.id().to_string(), &cyrus.id().to_string(), "Cyrus", INTERACTION_TOKEN_PREFIX]
    {
        assert!(!exit.stdout.contains(secret), "{secret} is in {export:#}");
    }
}

#[tokio::test]
async fn the_operator_forgets_a_person_while_the_bot_runs() {
    let club = Story::with(patient_club()).await;
    let (ana, bo) = (club.person("Anastasia"), club.person("Bo"));
    let game = busy_evening(ana, bo).await;
    let table = tournament(ana, [ana, bo]).await;
    let id = ana.id().to_string();
    let known = tables_with(&club, ana.id()).await;
    assert_exit(&club.run(&["forget-user", &id]).await, 2, &["games (3)", "--yes"]);
    assert_eq!(tables_with(&club, ana.id()).await, known);

    let forgotten = club.run(&["forget-user", &id, "--yes"]).await;
    assert_exit(&forgotten, 0, &[&format!("Forgot {id}"), "games (3)", "Backups keep"]);
    assert_eq!(tables_with(&club, ana.id()).await, [""; 0]);
    club.until(&game.board, is_over).await.assert_says("A former player");
    let table = club.until(&table, |it| it.text().contains("wins the tournament")).await;
    assert!(!table.text().contains("Anastasia"), "{table:?}");
    until_count(&club, "SELECT count(*) FROM unwiped", 0).await;
    Match::won_by(bo, club.person("Cy")).await;
    assert_sound(&club, 4).await;
    assert_exit(&club.run(&["forget-user", &id, "--yes"]).await, 2, &["holds nothing about"]);
}

#[tokio::test]
async fn a_person_is_wiped_from_the_file_though_the_bot_is_stopped() {
    let club = Story::with(patient_club()).await;
    let ana = club.person("Anastasia");
    busy_evening(ana, club.person("Bo")).await;
    club.kill().await;
    let traces = || {
        let files = ["", "-wal"].map(|end| format!("{}{end}", club.database_path().display()));
        let bytes = files.map(|file| fs::read(file).unwrap_or_default()).concat();
        [&b"Anastasia"[..], &ana.id().to_be_bytes()]
            .map(|trace| bytes.windows(trace.len()).any(|window| window == trace))
    };
    assert_eq!(traces(), [true; 2]);
    let forgotten = club.run(&["forget-user", "-y", &ana.mention()]).await;
    assert_exit(&forgotten, 0, &["holds no byte of them"]);
    assert_eq!(traces(), [false; 2]);
}

#[tokio::test]
async fn a_wrong_id_or_database_is_named_and_nothing_is_made_or_migrated() {
    for command in [&["export-user"][..], &["forget-user", "--yes"]] {
        let run = async |club: &Club, id| club.run(&[command, &[id]].concat()).await;
        let club = patient_club().closed();
        assert_exit(&run(&club, "@ana").await, 2, &["Copy User ID"]);
        assert_exit(&run(&club, "7").await, 1, &["there is no database yet"]);
        assert!(!club.database_path().exists());
        club.start().await;
        let unknown = run(&club, "18446744073709551615").await;
        assert_exit(&unknown, 2, &["holds nothing about 18446744073709551615"]);
        assert_eq!(unknown.stdout, "");

        let club = patient_club().database("tests/data/format-5.db").closed();
        let before = fs::read(club.database_path()).unwrap();
        assert_exit(&run(&club, "7").await, 1, &["start this version of the bot once"]);
        assert!(fs::read(club.database_path()).unwrap() == before);
    }
}

async fn until_gauges(club: &Club, [servers, players, open_games]: [u32; 3]) {
    let wanted = [("servers", servers), ("players", players), ("open_games", open_games)];
    eventually(async || {
        let (_, page) = get(club, "/metrics").await;
        let has = |(name, value): &(_, _)| page.contains(&format!("\nmancala_{name} {value}\n"));
        if wanted.iter().all(has) { Ok(()) } else { Err(format!("{wanted:?} in {page}")) }
    })
    .await;
}

#[tokio::test]
async fn the_gauges_follow_servers_players_and_open_games() {
    let club = Story::with(patient_club().env("MANCALA_LISTEN", "127.0.0.1:0")).await;
    until_gauges(&club, [0, 0, 0]).await;
    let [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(|name| club.person(name));
    let mut game = Match::under_way(ana, bo, &[]).await;
    bo.at(club.server()).types("challenge", &[]).await;
    cy.at(club.dm_with_bot()).types("play", &[]).await;
    until_gauges(&club, [2, 3, 3]).await;
    game.resign(ana).await;
    forget(cy).await;
    until_gauges(&club, [2, 2, 1]).await;
}
