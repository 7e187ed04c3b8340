//! A press does what it said, and no stray one changes a result.

use crate::loopback::*;
use crate::story::*;

const RESULTS: &str = "SELECT count(*) FROM results";

#[tokio::test]
async fn a_resignation_that_was_not_to_count_asks_again_once_it_would() {
    let club = Story::open().await;
    let mut game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    game.pass_turn().await;
    let leaver = game.waiter();
    let question = leaver.presses(&game.board, "Resign").await;
    assert_private(&question, "it won't count");
    game.pass_turn().await;

    let again = leaver.presses(&question, "Yes, resign").await;
    again.assert_says("this game counts").assert_says("your rating will go down");
    assert_eq!(again.live_labels(), ["Keep playing", "Yes, resign"]);
    // A second tap that was sent before the new question showed.
    leaver.presses(&question, "Yes, resign").await;
    assert_eq!(club.count(RESULTS).await, 0);
    leaver.presses(&again, "Yes, resign").await.assert_says("You resigned");
    assert_eq!(club.count(RESULTS).await, 2);
}

#[tokio::test]
async fn the_answers_change_places_every_time_that_a_question_is_asked_again() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut game = Match::begin(ana, bo, &[("rated", false.into())]).await;
    game.pass_turn().await;
    let (leaver, other) = (game.waiter(), game.mover());
    let question = leaver.presses(&game.board, "Resign").await;
    game.pass_turn().await;
    let again = leaver.presses(&question, "Yes, resign").await;
    assert_eq!(again.live_labels(), ["Keep playing", "Yes, resign"]);

    let asked = other.presses(&game.board, "Take back").await;
    leaver.presses(&leaver.presses(&asked, "Take back").await, "Yes, take it back").await;
    let third = leaver.presses(&again, "Yes, resign").await;
    assert_eq!(third.assert_says("it won't count").live_labels(), ["Yes, resign", "Keep playing"]);
}

#[tokio::test]
async fn a_challenge_that_said_rated_does_not_start_unrated_unasked() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let challenge = ana.types("challenge", &[("opponent", bo.into())]).await;
    for _ in 0..5 {
        Match::won_by(ana, bo).await;
    }
    let question = bo.presses(challenge.assert_says("Rated"), "Accept").await;
    assert_private(&question, "Not rated, because you two have had your 5 rated games");
    assert_eq!(club.now(&challenge), challenge);
    bo.presses(&question, "Yes, play unrated").await;
    club.until(&challenge, |board| !live_pits(board).is_empty()).await.assert_says("Not rated");
}

#[tokio::test]
async fn the_rows_keep_their_places_from_the_challenge_to_the_result() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut game = Match::under_way(ana, bo, &[("rated", false.into())]).await;
    for (offer, answer) in [("Draw", "No, play on"), ("Take back", "Yes, take it back")] {
        let question = bo.presses(&ana.presses(&game.board, offer).await, offer).await;
        let closed = bo.presses(&question, answer).await;
        assert!(question.is_private() && shape(&closed) == [2] && closed.live_labels().is_empty());
        game.board = club.until(&game.board, |board| !board.text().contains("to answer")).await;
    }
    game.play_out().await;

    let versions = club.history(&game.board);
    let (challenge, end) = (&versions[0], versions.last().unwrap());
    assert_eq!([shape(challenge), shape(end)], [[3, 3, 4], [3, 3, 3]]);
    assert!(live_pits(challenge).is_empty() && live_pits(end).is_empty());
    for board in &versions[1..versions.len() - 1] {
        let labels: Vec<_> = board.rows()[2].iter().map(|button| button.label.clone()).collect();
        assert_eq!(shape(board), [3, 3, 5]);
        assert_eq!(labels, ["Flip", "Hint", "Take back", "Draw", "Resign"]);
    }
}

#[tokio::test]
async fn no_single_tap_on_a_board_with_an_offer_ends_the_game() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let game = Match::under_way(ana, bo, &[]).await;
    let offered = ana.presses(&game.board, "Draw").await;
    for board in [&game.board, &offered] {
        for button in &board.rows()[2] {
            assert!(bo.presses(board, &button.label).await.is_private(), "{button:?}");
        }
    }
    assert_eq!(club.now(&offered), offered);
}

#[tokio::test]
async fn being_forgotten_does_not_lift_the_daily_limit() {
    let club = Story::open().await;
    let (ana, bo, cy) = (club.person("Ana"), club.person("Bo"), club.person("Cy"));
    Match::won_by(cy, club.person("Di")).await;
    club.skip(MINUTE);
    for _ in 0..5 {
        Match::won_by(ana, bo).await;
    }
    forget(bo).await;
    club.skip(MINUTE);
    let challenge = ana.types("challenge", &[("opponent", bo.into())]).await;
    bo.presses(challenge.assert_says("Not rated today"), "Accept").await.assert_says("Not rated");
    // Cy was known before, and so cannot be the one who left.
    Match::won_by(ana, cy).await.board.assert_says("Ratings:");
    club.skip(DAY + MINUTE);
    Match::won_by(ana, bo).await.board.assert_says("Ratings:");
}

#[tokio::test]
async fn a_rematch_that_races_forget_me_leaves_no_trace_of_the_person() {
    let club = Story::open().await;
    for round in 0..8 {
        let (ana, zed) = (club.person(&format!("Ana{round}")), club.person(&format!("Zed{round}")));
        let game = Match::won_by(ana, zed).await;
        let question = zed.types("forget-me", &[]).await;
        let mut presses =
            [ana.press(&game.board, "Rematch"), zed.press(&question, "Yes, forget me")];
        presses.rotate_left(round % 2);
        for press in presses.map(Pending::send) {
            press.answer().await;
        }
    }
    let sql = "SELECT count(*) FROM games WHERE south_name LIKE 'Zed%' OR north_name LIKE 'Zed%'";
    assert_eq!(club.count(sql).await, 0);
}

#[tokio::test]
async fn rematch_on_an_older_board_goes_on_from_the_last_game_of_the_series() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let first = Match::won_by(ana, bo).await;
    for score in 1..=3 {
        let challenge = ana.presses(&first.board, "Rematch").await;
        challenge.assert_says(&format!("Series: **Ana** {score}, **Bo** 0."));
        let mut game =
            Match { south: ana, north: bo, board: bo.presses(&challenge, "Accept").await };
        assert_private(&bo.presses(&first.board, "Rematch").await, &game.board.link());
        game.pass_turn().await;
        game.pass_turn().await;
        game.resign(bo).await;
    }
}
