use crate::faults::eventually;
use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn an_account_install_plays_unrated_through_interaction_replies_alone() {
    let club = Story::with(Club::builder().user_installs(true)).await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    for place in [club.dm(), club.group_dm(), club.server_without_bot()] {
        let mut game = Match::begin(ana.at(place), bo, &[("rules", "quick".into())]).await;
        game.play_out().await;
        assert!(!game.board.assert_says("Not rated").text().contains("Ratings"));
        assert_private(&ana.at(place).types("leaderboard", &[]).await, "there isn't one here");
    }
    for place in [club.dm(), club.dm_with_bot()] {
        let board = ana.at(place).types("play", &[("stones", 1.into()), ("pits", 4.into())]).await;
        club.play_the_bot(ana, &board, |position| position.legal_moves().next().unwrap())
            .await
            .assert_says("so the game ends");
    }
    assert_eq!([Route::Post, Route::Edit, Route::Delete].map(|route| club.requests(route)), [0; 3]);
    assert_eq!(club.count("SELECT count(*) FROM standings").await, 0);
}

#[tokio::test]
async fn once_its_tokens_have_expired_a_game_in_a_dm_still_ends_in_plain_sight() {
    let club = Story::with(Club::builder().user_installs(true)).await;
    let dm = club.dm();
    let (ana, bo) = (club.person("Ana").at(dm), club.person("Bo").at(dm));
    let resigned = Match::under_way(ana, bo, &[]).await;
    let timed_out = Match::under_way(ana, bo, &[("clock", "1h".into())]).await;
    club.expire_tokens();
    club.skip(61 * MINUTE);
    club.until_nothing_is_due().await;

    bo.presses(&bo.presses(&resigned.board, "Resign").await, "Yes, resign").await;
    assert!(
        !club
            .until_message_in(dm, |message| message.text().contains("Ana wins! Bo resigned"))
            .await
            .is_private()
    );
    ana.presses(&timed_out.board, "Flip").await.assert_says("ran out of time");
    assert_eq!([Route::Post, Route::Edit].map(|route| club.requests(route)), [0; 2]);
}

#[tokio::test]
async fn without_account_installs_the_bot_still_serves_servers() {
    let club = Story::with(Club::builder().user_installs(false)).await;
    assert_eq!(club.commands()[0]["integration_types"], serde_json::json!([0]));
    Match::won_by(club.person("Ana"), club.person("Bo")).await.board.assert_says("Ratings:");
}

#[tokio::test]
async fn where_replies_are_forced_private_a_challenge_is_called_off_and_the_bot_still_plays() {
    let club = Story::open().await;
    let place = club.server_without_bot();
    club.trouble(place, Trouble::NoExternalApps);
    let (ana, bo) = (club.person("Ana").at(place), club.person("Bo").at(place));
    assert!(ana.types("challenge", &[("opponent", bo.into())]).await.is_private());
    let why = club.until_message_in(place, |it| it.text().contains("hides my messages")).await;
    assert_private(&why, "Play in a DM");
    eventually(async || {
        let games = bo.types("games", &[]).await;
        games.text().contains("no open games").then_some(()).ok_or(games.text())
    })
    .await;

    let board = ana.types("play", &[("stones", 1.into()), ("pits", 4.into())]).await;
    let end = club.play_the_bot(ana, &board, |it| it.legal_moves().next().unwrap()).await;
    assert_private(&end, "so the game ends");
    assert_eq!([Route::Post, Route::Edit].map(|route| club.requests(route)), [0; 2]);
}
