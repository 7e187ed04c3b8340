//! The operator's upload is slow, and one person asks for too much of it.

use super::*;

#[tokio::test]
async fn a_board_that_would_miss_the_three_seconds_is_acknowledged_first() {
    let club = Story::with(patient_club()).await;
    let mut game = a_game(&club).await;
    // A board takes over three seconds. The first is overtaken by its deferral, and the next waits for it.
    club.configure(|settings| settings.upload_speed = Some(100_000));
    for callbacks in [1..=2, 1..=1] {
        let (before, click) = (club.requests(Route::Callback), next_move(&game).send());
        assert_eq!(click.response().await, Response::DeferredUpdate);
        let board = click.answer().await;
        assert_ne!(position(&board), game.position());
        assert!(callbacks.contains(&(club.requests(Route::Callback) - before)));
        game.board = board;
    }
}

#[tokio::test]
async fn a_person_has_one_replay_at_a_time_until_it_has_arrived_and_boards_go_past_it() {
    let club = Story::with(patient_club()).await;
    let (mut finished, mut running) = (a_game(&club).await, a_game(&club).await);
    finished.play_out().await;
    club.configure(|settings| settings.upload_speed = Some(500_000));
    let press = || finished.south.press(&finished.board, "Replay").send();
    let first = press();
    assert_eq!(first.response().await, Response::DeferredUpdate);
    assert_private(&press().answer().await, "Your replay is on its way");
    running.pass_turn().await;
    assert_eq!(first.answer_so_far(), None);

    club.configure(|settings| settings.upload_speed = None);
    assert_eq!(first.answer().await.files()[0].name, "replay.gif");
    assert_eq!(finished.north.presses(&finished.board, "Replay").await.files().len(), 1);
}

#[tokio::test]
async fn a_public_placeholder_is_gone_before_a_private_replay_uploads() {
    let club = Story::with(patient_club()).await;
    let mut game = a_game(&club).await;
    game.play_out().await;
    let [sent, deleted] = [Route::FollowUp, Route::DeleteReply].map(|route| club.requests(route));
    // North's replay is held up, so South's waits in line until it has been deferred.
    club.fail_next(Route::FollowUp, Fault::Stall(Duration::from_secs(3)));
    let first = game.north.press(&game.board, "Replay").send();
    assert_eq!(first.response().await, Response::DeferredUpdate);
    let command = game.south.at(club.dm_with_bot()).command("replay", &[]).send();
    assert_eq!(command.response().await, Response::DeferredReply);
    club.fail_next(Route::FollowUp, Fault::Stall(Duration::from_secs(3600)));
    let placeholder = command.answer().await;
    club.until_server(|server| server.requests(Route::FollowUp) == sent + 2).await;
    assert_eq!(club.requests(Route::DeleteReply), deleted + 1, "{placeholder:?}");
}
