//! Finding the database however it is spelt, and refusing one that is not whole.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use sqlx::Connection;

use crate::faults::*;
use crate::loopback::*;
use crate::operation::assert_exit;

const FORMAT_1: &[u8] = include_bytes!("../data/format-1.db");

/// The database of a stopped bot that has had a game, once `sql` has been run on it.
async fn database_after(sql: &'static str) -> Vec<u8> {
    let club = patient_club().open().await;
    a_game(&club).await;
    club.terminate().await;
    let mut database = club.database().await;
    sqlx::raw_sql(sql).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    fs::read(club.database_path()).unwrap()
}

fn files_in(club: &Club) -> Vec<String> {
    let names = club.folder().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

/// Changes the last byte of the first player's id in an index, which leaves the index well formed.
async fn with_a_flipped_index_byte(mut bytes: Vec<u8>) -> Vec<u8> {
    let club = patient_club().file("mancala.db", bytes.clone()).closed();
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'games_of_south'";
    let page: u32 = sqlx::query_scalar(sql).fetch_one(&mut club.database().await).await.unwrap();
    let page = &mut bytes[(page as usize - 1) * 4096..][..4096];
    let id = club.person("Ana").id().to_be_bytes();
    let at = page.windows(8).position(|bytes| bytes == id).unwrap();
    page[at + 7] ^= 1;
    bytes
}

#[tokio::test]
async fn a_damaged_foreign_or_newer_database_is_refused_and_left_byte_for_byte() {
    let sound = database_after("SELECT 1").await;
    let mut scribbled = sound.clone();
    scribbled[3 * 4096..5 * 4096].fill(0xFF);
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (999, 'from the future', 1, x'00', 0)";
    let foreign = "PRAGMA journal_mode = DELETE; PRAGMA application_id = 7";
    let forked = "PRAGMA journal_mode = DELETE; UPDATE _sqlx_migrations SET checksum = x'00'";
    let cases = [
        (scribbled, "is damaged"),
        (sound[..sound.len() / 2].to_vec(), "is damaged"),
        (sound[..sound.len() - 100].to_vec(), "is damaged"),
        (with_a_flipped_index_byte(sound).await, "is damaged"),
        (b"milk, eggs, forty-eight glass stones\n".repeat(9), "is damaged"),
        (database_after(forked).await, "is damaged"),
        (database_after(foreign).await, "belongs to another program"),
        (database_after(newer).await, "newer mancala"),
    ];
    for (bytes, cause) in cases {
        let club = patient_club().file("mancala.db", bytes.clone()).closed();
        for command in [&[][..], &["doctor"], &["backup", "copy.db"]] {
            assert_exit(&club.run(command).await, 1, &["mancala.db", cause, "left untouched"]);
        }
        assert!(fs::read(club.database_path()).unwrap() == bytes, "it changed: {cause}");
        assert!(club.identifies() == 0 && !club.folder().join("copy.db").exists());
    }
}

#[tokio::test]
async fn a_log_beside_an_empty_or_missing_file_is_refused_and_kept() {
    let club = patient_club().open().await;
    a_game(&club).await;
    club.kill().await;
    let log = || fs::read(club.folder().join("mancala.db-wal")).unwrap();
    let before = log();
    for spoil in [|path| fs::write(path, ""), fs::remove_file] {
        spoil(club.database_path()).unwrap();
        for command in [&[][..], &["doctor"], &["backup", "copy.db"]] {
            assert_exit(&club.run(command).await, 1, &["write-ahead log", "left untouched"]);
        }
        assert!(log() == before);
    }
}

#[tokio::test]
async fn a_read_only_database_is_named_as_such_can_be_backed_up_and_starts_once_mended() {
    let club = patient_club().file("mancala.db", database_after("SELECT 1").await).closed();
    let set_mode = |file: &str, mode| {
        fs::set_permissions(club.folder().join(file), fs::Permissions::from_mode(mode)).unwrap();
    };
    set_mode("mancala.db", 0o444);
    for command in [&[][..], &["doctor"]] {
        assert_exit(&club.run(command).await, 1, &["mancala.db may not be written", "chmod"]);
    }
    assert_exit(&club.run(&["backup", "copy.db"]).await, 0, &["copy.db"]);
    assert!(fs::metadata(club.folder().join("copy.db")).unwrap().permissions().readonly());
    assert!(!files_in(&club).iter().any(|name| name.contains("db-")), "{:?}", files_in(&club));

    // As another program that read it would have left it.
    fs::write(club.folder().join("mancala.db-shm"), [0; 32768]).unwrap();
    set_mode("mancala.db-shm", 0o444);
    set_mode("mancala.db", 0o644);
    club.start().await;
    a_game(&club).await;
    assert_sound(&club, 2).await;
}

#[tokio::test]
async fn every_spelling_means_one_file_to_the_bot_the_backup_and_the_doctor() {
    for url in [
        "\"sqlite:mancala.db\"",
        "'sqlite://mancala.db?mode=rwc'  # games",
        "file:mancala.db",
        "sqlite:file:./mancala.db",
        "sqlite://~/mancala.db",
    ] {
        let builder = patient_club().env("DATABASE_URL", url).env("HOME", ".");
        let builder = builder.env("MANCALA_MEMORY_MIB", "\"256\"").env("MANCALA_LISTEN", "''");
        let club = builder.env("MANCALA_CACHE_DIR", "\"~/cache\"").open().await;
        a_game(&club).await;
        assert_exit(&club.run(&["doctor"]).await, 0, &["replay to their results: 1"]);
        assert_exit(&club.run(&["backup", "copy.db"]).await, 0, &["copy.db"]);
        club.terminate().await;
        let mut files = files_in(&club);
        files.retain(|name| name != "cache");
        assert_eq!(files, ["copy.db", "mancala.db"], "{url}");
    }
}

#[tokio::test]
async fn a_database_made_under_a_misread_name_stays_in_use_however_the_setting_is_tidied() {
    for (url, file, tidied) in [
        ("\"sqlite:mancala.db\"", "\"sqlite:mancala.db\"", "sqlite://mancala.db"),
        ("'mancala.db'", "'mancala.db'", ""),
        ("sqlite://~/mancala.db", "~/mancala.db", "sqlite://./home/mancala.db"),
    ] {
        let club = patient_club().env("DATABASE_URL", url).env("HOME", "./home").closed();
        let file = club.folder().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, FORMAT_1).unwrap();
        club.start().await;
        club.until_logged("rename it to").await;
        club.person("Ana").types("leaderboard", &[]).await.assert_says("`#1` Bo");
        club.terminate().await;

        let run =
            async |command| club.spawn_with(command, &[("DATABASE_URL", tidied)]).exit().await;
        assert_exit(&run(&["doctor"]).await, 1, &["rename it to", "replay to their results: 6"]);
        assert_exit(&run(&["backup", "copy.db"]).await, 0, &["rename it to"]);
    }

    let club = patient_club().env("DATABASE_URL", "sqlite:mancala.db").file("mancala.db", FORMAT_1);
    let club = club.file("\"sqlite:mancala.db\"", FORMAT_1).open().await;
    assert!(club.until_logged("a second database").await.contains("sqlite:mancala.db"));
}
