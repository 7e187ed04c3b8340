//! Discord refuses something, and the bot finds a plainer way.

use serde_json::{Value, json};

use super::*;

/// The command that Discord adds to an application with Activities enabled.
pub fn entry_point() -> Value {
    json!({
        "id": "77", "type": 4, "name": "launch", "description": "", "handler": 2,
        "name_localizations": {"de": "starten"},
    })
}

#[tokio::test]
async fn where_uploads_are_refused_a_whole_game_is_played_in_words_and_the_reason_given_once() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    for trouble in [Trouble::UploadsLimited, Trouble::CannotAttachAtAll] {
        let place = club.server();
        let (ana, bo) = (club.person("Ana").at(place), club.person("Bo").at(place));
        let mut game = Match::under_way(ana, bo, &[("rules", "quick".into())]).await;
        club.trouble(place, trouble);
        game.play_out().await;
        assert!(
            game.board.assert_says("Ratings:").assert_says("Bo, top row: A 0").files().is_empty()
        );
        let history = club.history(&game.board);
        let explained =
            history.iter().filter(|it| it.text().contains("won't let me send pictures"));
        assert_eq!(explained.count(), 1);

        assert_private(&ana.presses(&game.board, "Replay").await, "won't let me send pictures");
        let review = ana.presses(&game.board, "Review").await;
        club.until(&review, |review| review.text().contains("Accuracy")).await;
        assert_private(&ana.types("learn", &[]).await, "You, bottom row");
        let board = ana.types("play", &[("stones", 1.into())]).await;
        club.play_the_bot(ana, &board, |position| position.legal_moves().next().unwrap()).await;

        club.mend(place);
        assert_eq!(ana.types("play", &[]).await.files().len(), 1);
    }
}

#[tokio::test]
async fn without_attach_files_a_board_is_redrawn_through_its_channel_in_words() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    resign_through_the_question(&game, || {
        club.expire_tokens();
        club.trouble(club.home(), Trouble::CannotAttach);
    })
    .await;
    assert!(club.until(&game.board, is_over).await.assert_says("top row: A").files().is_empty());
}

#[tokio::test]
async fn a_name_that_automod_blocks_gives_way_to_a_mention() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    club.trouble(club.home(), Trouble::Filtered("Rude"));
    let (rude, bo) = (club.person("Rude"), club.person("Bo"));
    let mut game = Match::under_way(rude, bo, &[("rules", "quick".into())]).await;
    club.skip(6 * MINUTE);
    club.until_message_in(club.home(), |it| it.text().contains("your turn against")).await;
    game.play_out().await;
    game.board.assert_says("Ratings:").assert_says(&rude.mention());
    assert_eq!(club.versions(|it| it.text().contains("word filter")).len(), 1);
    assert_private(&bo.types("leaderboard", &[]).await, "Only you can see this");

    club.mend(club.home());
    let table = bo.types("leaderboard", &[]).await;
    club.trouble(club.home(), Trouble::Filtered("Rude"));
    assert_private(&bo.presses(&table, "This week").await, "Rude");
}

#[tokio::test]
async fn if_nothing_is_accepted_the_player_is_told_in_private_and_the_clock_waits() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    club.trouble(club.home(), Trouble::Filtered(""));
    let explanation = next_move(&game).send().answer().await;
    assert_private(&explanation, "The clock waits");
    assert_private(&game.south.types("challenge", &[]).await, "ask a moderator");
    club.skip(4 * DAY);
    club.until_nothing_is_due().await;
    assert_eq!(club.count("SELECT count(*) FROM games WHERE stage != 'over'").await, 1);

    club.mend(club.home());
    club.skip(10 * MINUTE);
    let board = until_redrawn(&club, &game.board, |it| position(it) != game.position()).await;
    assert!(!is_over(&board));
    assert_eq!(club.now(&explanation), explanation);
}

#[tokio::test]
async fn a_mover_whose_board_is_gone_and_cannot_be_posted_again_does_not_lose() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    club.delete(&game.board);
    club.trouble(club.home(), Trouble::Filtered(""));
    assert_private(&game.mover().types("board", &[]).await, "The clock waits");
    club.skip(4 * DAY);
    club.until_nothing_is_due().await;
    assert_eq!(club.count("SELECT count(*) FROM results").await, 0);
}

#[tokio::test]
async fn any_other_refusal_gets_a_plainer_retry_and_its_errors_are_logged() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    club.fail_next(Route::Callback, Fault::Refuse(400, 50035));
    assert_ne!(position(&next_move(&game).send().answer().await), game.position());
    let line = club.until_logged("code 50035").await;
    assert!(line.contains(r#"errors: {"content":{"_errors""#), "{line}");

    club.fail_next(Route::Callback, Fault::Refuse(403, 99999));
    assert_private(&game.south.types("help", &[]).await, "What I store");
}

#[tokio::test]
async fn a_click_on_a_board_that_was_just_deleted_gets_a_new_one() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let game = a_game(&club).await;
    club.delete(&game.board);
    let board = next_move(&game).send().answer().await;
    assert!(board.id != game.board.id && position(&board) != game.position());
}

#[tokio::test]
async fn when_a_click_is_answered_too_late_the_key_before_it_redraws_the_board() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    let dm = club.dm();
    let game = Match::under_way(club.person("Ana").at(dm), club.person("Bo").at(dm), &[]).await;
    club.fail_next(Route::Callback, Fault::Refuse(404, 10062));
    drop(next_move(&game).send());
    until_redrawn(&club, &game.board, |board| position(board) != game.position()).await;
}

#[tokio::test]
async fn a_deferred_rematch_whose_follow_up_fails_leaves_the_finished_board_alone() {
    let club = Story::with(patient_club().in_pseudo_locale()).await;
    for place in [club.home(), club.dm()] {
        let (ana, bo) = (club.person("Ana").at(place), club.person("Bo").at(place));
        let mut game = Match::begin(ana, bo, &[("rules", "quick".into())]).await;
        game.play_out().await;
        let lock = lock_database(&club).await;
        club.fail_next(Route::FollowUp, Fault::ServerError(502));
        let click = ana.press(&game.board, "Rematch").send();
        assert_eq!(click.response().await, Response::DeferredUpdate);
        drop(lock);
        until_count(&club, "SELECT count(*) FROM games WHERE stage = 'challenge'", 1).await;
        club.skip(MINUTE);
        until_count(&club, "SELECT count(*) FROM unshown", 0).await;
        assert_eq!(club.now(&game.board), game.board);

        // Where the bot may post, it has. Elsewhere a second press does it.
        if place.server.is_none() {
            ana.presses(&game.board, "Rematch").await;
        }
        let challenge = club.until_message_in(place, |it| it.button("Accept").is_some()).await;
        assert_eq!(challenge.notified(), [bo.id()]);
        bo.presses(&challenge, "Accept").await.assert_says("Series");
    }
}

#[tokio::test]
async fn registration_keeps_other_commands_and_outlasts_a_refusal() {
    let others = vec![
        entry_point(),
        json!({"id": "78", "type": 1, "name": "dice"}),
        json!({"id": "79", "type": 2, "name": "mancala"}),
    ];
    let club = patient_club().settings(|settings| settings.other_commands = others.clone());
    let club = club.open().await;
    assert_eq!(club.other_commands(), others);

    let mut game = a_game(&club).await;
    club.kill().await;
    club.fail_times(Route::Commands, Fault::Refuse(400, 30034), u32::MAX);
    club.start().await;
    assert!(club.until_logged("could not be registered yet").await.contains("30034"));
    game.pass_turn().await;
    club.calm();
    club.until_logged("commands registered").await;
    assert_eq!(club.commands()[0]["integration_types"], json!([0, 1]));
    assert_eq!((club.commands().len(), club.other_commands()), (3, others));
}
