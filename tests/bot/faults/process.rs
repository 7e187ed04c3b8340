//! The process is stopped, killed or started twice.

use super::audit::{self, Audit};
use super::*;

#[tokio::test]
async fn sigterm_finishes_the_clicks_in_hand_and_leaves_one_file() {
    let club = Story::with(patient_club()).await;
    let games = [a_game(&club).await, a_game(&club).await];
    let lock = lock_database(&club).await;
    let clicks = games.each_ref().map(|game| next_move(game).send());
    for click in &clicks {
        assert_eq!(click.response().await, Response::DeferredUpdate);
    }
    club.process().signal(libc::SIGTERM);
    club.until_logged("stopping").await;
    sqlx::Connection::close(lock).await.unwrap();
    assert!(club.exited().await.status.success());

    for (game, click) in games.iter().zip(&clicks) {
        assert_ne!(position(&click.answer_so_far().unwrap()), game.position());
    }
    assert!(!club.folder().join("mancala.db-wal").exists());
    assert_eq!(club.count("SELECT count(*) FROM unshown").await, 0);
}

#[tokio::test]
async fn a_move_that_was_stored_but_not_shown_appears_by_itself_after_a_kill() {
    let club = Story::with(patient_club()).await;
    let game = a_game(&club).await;
    move_with_a_hung_answer(&club, &game).await;
    club.restart().await;
    club.skip(MINUTE);
    club.until(&game.board, |board| position(board) != game.position()).await;
}

#[tokio::test]
async fn a_kill_at_any_moment_of_the_first_start_leaves_a_database_that_opens() {
    for millis in [0, 1, 2, 3, 5, 8, 13] {
        let club = patient_club().closed();
        club.refuse_token(true);
        let first = club.spawn(&[]);
        while !club.database_path().exists() {
            assert!(first.is_running() || club.database_path().exists(), "{}", first.logs());
            std::thread::sleep(Duration::from_micros(200));
        }
        std::thread::sleep(Duration::from_millis(millis));
        drop(first);
        club.refuse_token(false);
        club.start().await;
        club.person("Ana").types("challenge", &[]).await.assert_says("Anyone may accept");
    }
}

#[tokio::test]
async fn a_rollback_journal_left_by_a_kill_does_not_stop_the_next_start() {
    let dying = patient_club().file("mancala.db", "").closed();
    let mut database = dying.database().await;
    // Too large for the cache, so that it reaches the file before any commit.
    let sql = "PRAGMA cache_size = 1; BEGIN; CREATE TABLE half_made AS SELECT zeroblob(1000000)";
    sqlx::raw_sql(sql).execute(&mut database).await.unwrap();
    let remains =
        ["mancala.db", "mancala.db-journal"].into_iter().fold(patient_club(), |club, name| {
            club.file(name, std::fs::read(dying.folder().join(name)).unwrap())
        });
    a_game(&remains.open().await).await;
}

#[tokio::test]
async fn two_processes_on_one_database_make_each_move_once_and_rate_the_game_once() {
    let club = Story::with(patient_club()).await;
    audit::start_journal(&club).await;
    club.start_twin().await;
    let mut game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    let mut clicks = std::collections::HashSet::new();
    while game.position().turn().is_some() {
        // Two different pits at once: each process may take up either first.
        let pits = live_pits(&game.board);
        let rivals = [&pits[0], &pits[pits.len() - 1]].map(|pit| {
            let id = game.board.button(pit).unwrap().custom_id.unwrap();
            clicks.insert((game.mover().id(), id));
            game.mover().press(&game.board, pit).send()
        });
        game.board = rivals[0].answer().await;
        assert_eq!(position(&rivals[1].answer().await), game.position());
    }
    let audit = Audit::read(&club).await;
    assert_eq!(audit.check_steps(&clicks) as i64, sowings_stored(&club).await);
    assert_eq!(audit.check_results(&club).await, 1);
    // Both took up the challenge command; the one whose answer was refused withdrew its copy.
    assert_eq!(club.count("SELECT count(*) FROM games WHERE stage != 'over'").await, 0);
}
