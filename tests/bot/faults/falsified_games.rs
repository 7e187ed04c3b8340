//! The audit of games can fail.

use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use super::audit::{Audit, Life, start_journal};
use super::{a_game, is_over, next_move, patient_club};
use crate::loopback::*;
use crate::story::*;

/// The audit of one finished game, after `sql` has falsified it, and the boards that it showed.
async fn falsified(sql: &'static str) -> (Club, Audit, Life) {
    let club = patient_club().open().await;
    start_journal(&club).await;
    a_game(&club).await.play_out().await;
    sqlx::raw_sql(sql).execute(&mut club.database().await).await.unwrap();
    let (audit, life) = (Audit::read(&club).await, Life::until_now(&club));
    (club, audit, life)
}

#[tokio::test]
#[should_panic(expected = "lost: Shown")]
async fn the_audit_notices_a_shown_move_that_was_not_stored() {
    let (_club, audit, life) = falsified("DELETE FROM journal WHERE step = 3").await;
    audit.check_shown(&[life]);
}

#[tokio::test]
#[should_panic(expected = "at step 1 of")]
async fn the_audit_notices_a_move_that_nobody_clicked_for() {
    falsified("SELECT 1").await.1.check_steps(&HashSet::new());
}

#[tokio::test]
#[should_panic(expected = "a result too many")]
async fn the_audit_notices_a_game_that_was_rated_twice() {
    let sql = "INSERT INTO results (player, game, half_points, rating, finished_at)
        SELECT player, game, half_points, rating, finished_at FROM results";
    let (club, audit, _) = falsified(sql).await;
    audit.check_results(&club).await;
}

/// The audit of a game that was fairly lost on time, and the boards that it showed.
async fn lost_on_time() -> (Story, Audit, Life) {
    let club = Story::with(patient_club()).await;
    start_journal(&club).await;
    let game = a_game(&club).await;
    club.skip(4 * DAY);
    club.until(&game.board, is_over).await;
    let (audit, life) = (Audit::read(&club).await, Life::until_now(&club));
    (club, audit, life)
}

#[tokio::test]
#[should_panic(expected = "lost during an outage")]
async fn the_audit_notices_a_loss_during_an_outage() {
    let began = SystemTime::now();
    let (club, audit, life) = lost_on_time().await;
    audit.check_time_outs(&club, &[life], &[began..SystemTime::now()]);
}

#[tokio::test]
#[should_panic(expected = "lost on a turn never shown")]
async fn the_audit_notices_a_loss_on_a_turn_that_was_never_shown() {
    let (club, audit, mut life) = lost_on_time().await;
    life.shown.truncate(life.shown.len() - 2);
    audit.check_time_outs(&club, &[life], &[]);
}

#[tokio::test]
#[should_panic(expected = "lost before the clock had run")]
async fn the_audit_notices_a_loss_on_a_turn_that_was_shown_late() {
    let (club, audit, mut life) = lost_on_time().await;
    life.shown.iter_mut().for_each(|shown| shown.at = SystemTime::now());
    let before = Life { ended_at: life.ended_at, shown: Vec::new() };
    audit.check_time_outs(&club, &[before, life], &[]);
}

#[tokio::test]
async fn the_audit_knows_a_jump_of_the_test_clock_under_a_board_on_its_way() {
    let club = Story::with(patient_club()).await;
    start_journal(&club).await;
    let game = a_game(&club).await;
    let callbacks = club.requests(Route::Callback);
    club.fail_next(Route::Callback, Fault::Stall(Duration::from_secs(1)));
    let click = next_move(&game).send();
    club.until_server(|server| server.requests(Route::Callback) > callbacks).await;
    club.skip(4 * DAY);
    club.until(&click.answer().await, is_over).await;
    let (audit, life) = (Audit::read(&club).await, Life::until_now(&club));
    assert_eq!(audit.check_time_outs(&club, &[life], &[]), (1, 1));
}
