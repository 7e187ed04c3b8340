//! Discord's REST API misbehaves, or a board goes out of reach.

use super::*;

/// Beyond the first pause between the scheduler's attempts to redraw a board.
const A_WHILE: i64 = 6;

#[tokio::test]
async fn a_move_is_made_once_and_shown_whatever_happens_to_its_answer() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let mut game = a_game(&club).await;
    let faults = [
        (Fault::RateLimit(Duration::from_millis(300)), 1),
        (Fault::ServerError(502), 2),
        (Fault::LoseReply, 1),
        (Fault::Stall(Duration::from_millis(500)), 1),
        // These outlast the first response, so the scheduler has to mend the board.
        (Fault::RateLimit(Duration::from_secs(60)), 1),
        (Fault::ServerError(500), 4),
    ];
    for (fault, times) in faults {
        let before = sowings_stored(&club).await;
        club.fail_times(Route::Callback, fault, times);
        drop(next_move(&game).send());
        until_redrawn(&club, &game.board, |board| position(board) != game.position()).await;
        club.calm();
        game.board = club.now(&game.board);
        assert_eq!(sowings_stored(&club).await, before + 1, "{fault:?}");
    }
    assert!(club.most_attempts(Route::Callback) <= 4);
}

#[tokio::test]
async fn a_request_that_hangs_is_given_up_and_its_game_goes_on() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    move_with_a_hung_answer(&club, &game).await;

    let impatient = next_move(&game).send();
    assert_ne!(position(&impatient.answer().await), game.position());
    club.until_logged("timed out").await;
}

#[tokio::test]
async fn retry_after_binds_the_scheduler_too() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    let limit = || club.fail_next(Route::EditReply, Fault::RateLimit(Duration::from_secs(3600)));
    resign_through_the_question(&game, limit).await;
    club.until_logged("rate limited").await;
    let edits = club.requests(Route::EditReply);
    club.skip(A_WHILE);
    eventually(async || match club.logs().matches("rate limited").count() {
        2.. => Ok(()),
        _ => Err("the scheduler never tried".into()),
    })
    .await;
    assert_eq!(club.requests(Route::EditReply), edits);
}

#[tokio::test]
async fn retries_come_to_an_end_and_the_next_click_mends_the_board() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    resign_through_the_question(&game, || {
        club.fail_times(Route::EditReply, Fault::RateLimit(Duration::from_millis(1)), u32::MAX);
        club.fail_times(Route::Edit, Fault::RateLimit(Duration::from_millis(1)), u32::MAX);
    })
    .await;
    eventually(async || {
        club.skip(20 * MINUTE);
        let waiting = club.count("SELECT count(*) FROM unshown").await;
        if waiting == 0 { Ok(()) } else { Err("the bot never gives up".into()) }
    })
    .await;
    let edits = club.requests(Route::EditReply) + club.requests(Route::Edit);
    assert!((8..=37).contains(&edits), "{edits}");
    assert!(!is_over(&club.now(&game.board)));
    club.calm();
    assert!(is_over(&next_move(&game).send().answer().await));
}

#[tokio::test]
async fn a_challenge_whose_reply_is_lost_is_posted_once_and_its_message_is_known() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    club.fail_next(Route::Callback, Fault::LoseReply);
    let challenge = ana.types("challenge", &[("opponent", bo.into())]).await;
    eventually(async || match club.count("SELECT coalesce(message, 0) FROM games").await {
        id if id as Id == challenge.id => Ok(()),
        id => Err(format!("the stored message is {id}")),
    })
    .await;
    assert_eq!(club.notifications(bo).len(), 1);
    assert!(!live_pits(&bo.presses(&challenge, "Accept").await).is_empty());
}

#[tokio::test]
async fn once_its_token_has_expired_a_board_is_edited_through_its_channel() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    resign_through_the_question(&game, || club.expire_tokens()).await;
    club.until(&game.board, is_over).await;
    assert_eq!(club.requests(Route::Edit), 1);
}

#[tokio::test]
async fn a_result_whose_board_is_out_of_reach_is_posted_again() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let troubles = [Trouble::Archived, Trouble::Locked, Trouble::Hidden];
    for trouble in troubles.map(Some).into_iter().chain([None]) {
        let thread = club.thread_in(club.home());
        let (ana, bo) = (club.person("Ana").at(thread), club.person("Bo").at(thread));
        let game = Match::under_way(ana, bo, &[]).await;
        resign_through_the_question(&game, || {
            club.expire_tokens();
            trouble.map_or_else(|| club.delete(&game.board), |it| club.trouble(thread, it));
        })
        .await;
        let result = club.until_message_in(thread, is_over).await;
        assert_ne!(result.assert_says("Bo wins").id, game.board.id, "{trouble:?}");
    }
}

#[tokio::test]
async fn a_game_in_a_deleted_channel_ends_by_its_clock_and_is_rated() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    a_game(&club).await;
    club.trouble(club.home(), Trouble::Deleted);
    club.skip(4 * DAY);
    club.until_logged("the message or its channel is gone").await;
    assert_eq!(club.count("SELECT count(*) FROM results WHERE rating IS NOT NULL").await, 2);
    until_count(&club, "SELECT count(*) FROM games WHERE wake_at IS NULL", 1).await;
    assert_eq!(club.most_attempts(Route::Edit), 1);
}

#[tokio::test]
async fn a_move_on_a_reposted_board_does_not_wait_for_the_edit_of_the_old_one() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let mut game = a_game(&club).await;
    let (old, edits) = (game.board.clone(), club.requests(Route::EditReply));
    club.fail_next(Route::EditReply, Fault::Stall(Duration::from_secs(3600)));
    game.board = game.mover().types("board", &[]).await;
    club.until_server(|server| server.requests(Route::EditReply) > edits).await;
    assert_ne!(position(&next_move(&game).send().answer().await), game.position());
    assert_eq!(club.now(&old), old);
}
