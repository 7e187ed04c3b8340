//! Discord or the line is down, and nobody loses by it.

use super::*;

const RESULTS: &str = "SELECT count(*) FROM results";

/// A game for which the bot has nothing in hand, so that a fault meets only what the test does.
async fn a_quick_game(club: &Story) -> Match<'_> {
    let options = [("clock", "1m".into())];
    let mut game = Match::under_way(club.person("Ana"), club.person("Bo"), &options).await;
    // The call to the game is being deleted, and a move waits for the end of that.
    club.until_nothing_is_due().await;
    game.pass_turn().await;
    until_count(club, "SELECT count(*) FROM unshown", 0).await;
    game
}

/// The seconds that the mover has, as a fresh board tells them.
async fn seconds_left(club: &Story, game: &mut Match<'_>) -> i64 {
    game.board = game.mover().types("board", &[]).await;
    timestamp(&game.board) - club.time()
}

#[tokio::test]
async fn a_move_made_while_the_api_is_down_is_shown_when_it_is_back_and_then_the_clock_starts() {
    for (clock, seconds, outage) in [("1m", MINUTE, 90), ("3d", 3 * DAY, 4 * DAY)] {
        let club = Story::with(patient_club()).await;
        let (ana, bo) = (club.person("Ana"), club.person("Bo"));
        let mut game = Match::under_way(ana, bo, &[("clock", clock.into())]).await;
        club.outage(Some(Outage::Unavailable));
        drop(next_move(&game).send());
        club.until_logged("was not delivered").await;
        club.until_logged("API is failing").await;
        club.skip(outage);
        club.outage(None);

        game.board = club.until(&game.board, |board| position(board) != game.position()).await;
        assert!((timestamp(&game.board) - club.time() - seconds).abs() < 10, "{:?}", game.board);
        game.play_out().await;
        assert!(!game.board.assert_says("Ratings:").text().contains("out of time"));
    }
}

#[tokio::test]
async fn a_turn_whose_board_alone_cannot_be_sent_waits_for_it_and_then_has_its_whole_clock() {
    let club = Story::with(patient_club()).await;
    let game = a_quick_game(&club).await;
    for route in [Route::Callback, Route::EditReply, Route::Edit] {
        club.fail_times(route, Fault::ServerError(503), u32::MAX);
    }
    drop(next_move(&game).send());
    // More rounds than any other change gets.
    eventually(async || {
        club.skip(10 * MINUTE);
        let attempts = club.count("SELECT coalesce(max(attempts), 0) FROM unshown").await;
        if attempts > 9 { Ok(()) } else { Err(format!("{attempts} attempts")) }
    })
    .await;
    assert_eq!(club.count(RESULTS).await + club.requests(Route::Post) as i64, 0);

    club.kill().await;
    club.calm();
    club.start().await;
    club.until(&game.board, |board| position(board) != game.position()).await;
    until_count(&club, "SELECT count(*) FROM unshown", 0).await;
    club.skip(40);
    club.until_nothing_is_due().await;
    assert_eq!(club.count(RESULTS).await, 0);
    club.skip(40);
    club.until(&game.board, |board| board.text().contains("ran out of time")).await;
}

#[tokio::test]
async fn a_deadline_that_passes_in_an_unnoticed_outage_loses_nobody_the_game() {
    let through = async |outage, noticed, over| {
        let club = Story::with(patient_club()).await;
        let mut game = a_quick_game(&club).await;
        club.outage(Some(outage));
        club.skip(120);
        club.until_logged("nobody loses on time").await;
        club.until_logged(noticed).await;
        club.outage(None);
        club.until_logged(over).await;
        assert!(seconds_left(&club, &mut game).await > 20, "{outage:?}");
        game.play_out().await;
        assert!(!game.board.assert_says("Ratings:").text().contains("out of time"));
    };
    tokio::join!(
        through(Outage::Silence, "a heartbeat was not acknowledged", "RESUMED"),
        through(Outage::Unavailable, "API is failing", "API is back"),
        through(Outage::Blocked { as_json: true }, "API is failing", "API is back"),
        through(Outage::Blocked { as_json: false }, "API is failing", "API is back"),
        through(Outage::Ban(Duration::from_secs(6)), "banned this address", "API is back"),
    );
}

#[tokio::test]
async fn nobody_loses_while_answers_fail_even_if_the_probe_gets_through() {
    let club = Story::with(patient_club()).await;
    let mut game = a_quick_game(&club).await;
    for route in [Route::Callback, Route::Post] {
        club.fail_times(route, Fault::ServerError(503), u32::MAX);
    }
    drop(game.mover().command("board", &[]).send());
    club.until_logged("was not delivered").await;
    club.skip(70);
    club.until_logged("nobody loses on time").await;
    club.calm();
    assert!(seconds_left(&club, &mut game).await > 20);
    club.skip(40);
    club.until(&game.board, |board| board.text().contains("ran out of time")).await;
}

#[tokio::test]
async fn a_click_that_a_silent_line_held_up_past_the_deadline_counts() {
    let club = Story::with(patient_club()).await;
    let game = a_quick_game(&club).await;
    club.outage(Some(Outage::Silence));
    let click = next_move(&game).send();
    club.skip(70);
    tokio::time::sleep(Duration::from_secs(2)).await;
    club.outage(None);
    assert_ne!(position(&click.answer().await), game.position());
    assert_eq!(club.count(RESULTS).await, 0);
}

#[tokio::test]
async fn the_time_that_the_host_slept_is_not_charged() {
    let club = Story::with(patient_club()).await;
    let mut game = a_quick_game(&club).await;
    tokio::join!(club.freeze(Duration::from_secs(11)), async { club.skip(70) });
    assert!(seconds_left(&club, &mut game).await > 45);
    game.pass_turn().await;
}

#[tokio::test]
async fn a_step_back_of_the_clock_changes_no_turn() {
    let club = Story::with(patient_club()).await;
    let mut game = a_quick_game(&club).await;
    club.skip(-60 * MINUTE);
    assert!((45..=60).contains(&seconds_left(&club, &mut game).await));
    club.terminate().await;
    club.skip(-60 * MINUTE);
    club.start().await;
    assert!((45..=65).contains(&seconds_left(&club, &mut game).await));
    club.skip(70);
    club.until(&game.board, |board| board.text().contains("ran out of time")).await;
}

#[tokio::test]
async fn a_reminder_that_met_an_outage_is_sent_later_and_once() {
    let club = Story::with(patient_club()).await;
    let game = a_game(&club).await;
    club.fail_times(Route::Post, Fault::ServerError(503), 4);
    club.skip(6 * MINUTE);
    club.until_logged("was not delivered").await;
    let reminders = || club.versions(|message| message.text().contains("your turn against"));
    until_redrawn(&club, &game.board, |_| !reminders().is_empty()).await;
    club.skip(MINUTE);
    club.until_nothing_is_due().await;
    assert_eq!(
        reminders().iter().map(Message::notified).collect::<Vec<_>>(),
        [[game.mover().id()]]
    );
}

#[tokio::test]
async fn a_turn_that_can_never_be_shown_ends_the_game_with_no_result() {
    let club = Story::with(patient_club()).await;
    let game = a_quick_game(&club).await;
    club.trouble(club.home(), Trouble::Deleted);
    drop(next_move(&game).send());
    club.until_logged("the message or its channel is gone").await;
    club.skip(DAY);
    club.until_nothing_is_due().await;
    assert_eq!(club.count("SELECT count(*) FROM games WHERE stage = 'playing'").await, 1);
    club.skip(7 * DAY);
    until_count(&club, "SELECT count(*) FROM games WHERE ending = 'unseen'", 1).await;
    assert_eq!(club.count(RESULTS).await, 0);
    assert_sound(&club, 1).await;
}

#[tokio::test]
async fn a_start_waits_out_a_ban_and_an_outage() {
    for (outage, words) in [
        (Outage::Ban(Duration::from_secs(6)), "banned this address"),
        (Outage::Unavailable, "proxies, such as HTTPS_PROXY, are not used"),
    ] {
        let club = patient_club().closed();
        club.outage(Some(outage));
        let bot = club.spawn(&[]);
        bot.until_logged(words).await;
        if outage == Outage::Unavailable {
            club.outage(None);
        }
        bot.until_logged("commands registered").await;
        assert!(club.injected().get("requests during a ban") <= Some(&1));
        a_game(&club).await;
    }
}

#[tokio::test]
async fn the_doctor_says_to_wait_out_a_ban_and_does_not_blame_the_network() {
    let club = patient_club().closed();
    club.outage(Some(Outage::Ban(Duration::from_secs(3600))));
    let report = club.run(&["doctor"]).await.stdout;
    assert!(report.contains("banned this address") && report.contains("Wait until"), "{report}");
    assert!(!report.contains("Check the network"), "{report}");
}

#[tokio::test]
async fn a_ban_pauses_answers_too_and_the_board_follows_when_it_ends() {
    let club = Story::with(patient_club()).await;
    let games = [a_quick_game(&club).await, a_quick_game(&club).await];
    club.outage(Some(Outage::Ban(Duration::from_secs(5))));
    drop(next_move(&games[0]).send());
    club.until_logged("banned this address").await;
    drop(next_move(&games[1]).send());
    for game in games {
        club.until(&game.board, |board| position(board) != game.position()).await;
    }
    assert_eq!(club.injected()["requests during a ban"], 1);
}

#[tokio::test]
async fn a_bucket_that_the_headers_say_is_empty_is_waited_for() {
    let bucket = Some((2, Duration::from_secs(1)));
    let club = Story::with(patient_club().settings(|settings| settings.bucket = bucket)).await;
    for _ in 0..7 {
        a_game(&club).await;
    }
    club.skip(6 * MINUTE);
    let reminders = || club.versions(|message| message.text().contains("your turn against"));
    club.until_server(|_| reminders().len() == 7).await;
    assert_eq!(club.injected().get("overrun buckets"), None);
}

#[tokio::test]
async fn after_an_outage_a_fresh_board_does_not_queue_behind_hopeless_ones() {
    let club = Story::with(patient_club()).await;
    let game = a_game(&club).await;
    move_with_a_hung_answer(&club, &game).await;
    club.kill().await;
    let sql = "WITH RECURSIVE old (game) AS (SELECT 1 UNION ALL SELECT game + 1 FROM old LIMIT 3000)
        INSERT INTO unshown (game, revision, due, attempts, new_turn) SELECT game, 1, 0, 40, 1 FROM old";
    sqlx::query(sql).execute(&mut club.database().await).await.unwrap();
    club.start().await;
    club.until(&game.board, |board| position(board) != game.position()).await;
}
