//! The database is locked by another program, or its disk is full.

use super::*;

const APOLOGY: &str = "Sorry, something went wrong on my side";

#[tokio::test]
async fn behind_a_lock_a_click_and_a_command_are_deferred_and_then_answered() {
    let club = Story::with(patient_club()).await;
    let (game, cy, di) = (a_game(&club).await, club.person("Cy"), club.person("Di"));
    let lock = lock_database(&club).await;
    let click = next_move(&game).send();
    let command = cy.command("challenge", &[("opponent", di.into())]).send();
    assert_eq!(click.response().await, Response::DeferredUpdate);
    assert_eq!(command.response().await, Response::DeferredReply);
    assert_eq!(club.now(&game.board), game.board, "nothing is shown before it is stored");
    drop(lock);

    assert_ne!(position(&click.answer().await), game.position());
    let challenge = club.until_message_in(club.home(), |it| it.button("Accept").is_some()).await;
    assert_eq!(challenge.notified(), [di.id()]);
    club.until_deleted(&command.answer().await).await;
}

#[tokio::test]
async fn a_deferred_challenge_that_cannot_be_posted_appears_in_its_placeholder() {
    let club = Story::with(patient_club()).await;
    let (ana, bo, lock) = (club.person("Ana"), club.person("Bo"), lock_database(&club).await);
    club.fail_next(Route::FollowUp, Fault::ServerError(502));
    let command = ana.command("challenge", &[("opponent", bo.into())]).send();
    assert_eq!(command.response().await, Response::DeferredReply);
    drop(lock);
    let placeholder = command.answer().await;
    club.skip(MINUTE);
    club.until(&placeholder, |message| message.button("Accept").is_some()).await;
}

#[tokio::test]
async fn a_lock_that_stays_gives_a_private_apology_and_a_log_line_but_spoils_nothing() {
    let club = Story::with(patient_club()).await;
    let mut game = a_game(&club).await;
    let (before, lock) = (sowings_stored(&club).await, lock_database(&club).await);
    club.fail_next(Route::FollowUp, Fault::ServerError(502));
    let click = next_move(&game).send();
    assert_private(&click.answer().await, APOLOGY);
    let line = club.until_logged("a request failed").await;
    assert!(line.contains("locked") && line.contains(&click.id().to_string()), "{line}");
    drop(lock);

    assert_eq!(sowings_stored(&club).await, before);
    assert_eq!(club.now(&game.board), game.board);
    game.pass_turn().await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_no_move_is_shown_no_clock_runs_and_play_goes_on_once_there_is_room() {
    let club = Story::with(patient_club()).await;
    let mut game = a_game(&club).await;
    let before = sowings_stored(&club).await;
    club.process().fill_disk(true);
    assert_private(&next_move(&game).send().answer().await, APOLOGY);
    club.until_logged("background work failed").await;
    club.skip(4 * DAY);
    game.south.types("games", &[]).await.assert_says("Bo");
    assert_eq!(club.now(&game.board), game.board);
    assert_eq!(sowings_stored(&club).await, before);

    club.process().fill_disk(false);
    club.until_logged("background work goes on again").await;
    game.play_out().await;
    game.board.assert_says("Ratings:");
    assert_eq!(club.logs().matches("background work failed").count(), 1);
    assert_sound(&club, 1).await;
}
