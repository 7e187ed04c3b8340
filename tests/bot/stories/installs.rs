//! Discord as it is really set up, and as it really sends things.

use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn a_whole_game_is_played_over_https_and_wss_and_survives_a_resume() {
    let club = Story::with(Club::builder().settings(|settings| settings.tls = true)).await;
    assert!(club.url().starts_with("https://"));
    let mut game = Match::under_way(club.person("Ana"), club.person("Bo"), &[]).await;
    club.disrupt(GatewayFault::Drop);
    club.until_logged("RESUMED").await;
    game.play_out().await;
    assert!(game.board.assert_says("Ratings:").files()[0].bytes.starts_with(b"\x89PNG"));
    let replay = game.south.presses(&game.board, "Replay").await;
    assert!(replay.files()[0].bytes.starts_with(b"GIF89a"));
}

#[tokio::test]
async fn a_certificate_that_nobody_vouches_for_is_not_sent_the_token() {
    let builder = Club::builder().settings(|settings| settings.tls = true);
    let club = builder.without_env("SSL_CERT_FILE").closed();
    assert!(club.spawn(&[]).until_logged("waiting for Discord").await.contains("certificate"));
    assert_eq!(club.requests(Route::GatewayBot), 0);
}

#[tokio::test]
async fn a_whole_game_is_played_whatever_the_payloads_lack_or_add() {
    // One oddity leaves out the language.
    let club = Story::with(Club::builder()).await;
    for oddity in ODDITIES {
        club.configure(|settings| settings.oddity = Some(oddity));
        let (ana, bo) = (club.person("Ana"), club.person("Bo"));
        ana.types("help", &[]).await.assert_says("What I store");
        let mut game = Match::begin(ana, bo, &[("rules", "quick".into())]).await;
        game.play_out().await;
        game.board.assert_says("Ratings:");
    }
}

#[tokio::test]
async fn a_field_that_cannot_be_read_is_logged_by_its_path_alone() {
    let club = Story::open().await;
    club.configure(|it| it.oddity = Some(|payload| payload["member"]["user"]["id"] = "Ana".into()));
    assert_private(&club.person("Ana").types("help", &[]).await, "don't understand");
    let line = club.until_logged("was not understood").await;
    assert!(line.contains("`member.user.id`") && !line.contains("Ana"), "{line}");
}

#[tokio::test]
async fn where_the_bot_cannot_post_games_are_rated_and_players_know_that_no_reminder_will_come() {
    let club = Story::open().await;
    let muted = club.server();
    club.trouble(muted, Trouble::CannotSend);
    for place in [club.server_without_bot_user(), muted] {
        let (ana, bo) = (club.person("Ana").at(place), club.person("Bo").at(place));
        let mut game = Match::under_way(ana, bo, &[("rules", "quick".into())]).await;
        club.history(&game.board)[0].assert_says("I can't send reminders here");
        game.board.assert_says("no reminders here");
        club.skip(6 * MINUTE);
        club.until_nothing_is_due().await;
        game.play_out().await;
        game.board.assert_says("Ratings:");
    }
    assert_eq!(club.requests(Route::Post), 0);

    let (ana, bo) = (club.person("Ana").at(muted), club.person("Bo").at(muted));
    let mut game = Match::begin(ana, bo, &[]).await;
    club.mend(muted);
    game.pass_turn().await;
    assert!(!game.board.text().contains("reminders"));
}

#[tokio::test]
async fn a_challenge_that_nobody_could_accept_is_refused() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let alone = ana.at(club.dm_with_bot());
    for options in [&[][..], &[("opponent", bo.into())]] {
        assert_private(&alone.types("challenge", options).await, "`/mancala play`");
    }
    club.shut_out(bo, club.home());
    let refusal = ana.types("challenge", &[("opponent", bo.into())]).await;
    assert_private(&refusal, "**Bo** can't see this channel");
    assert_eq!(club.count("SELECT count(*) FROM games").await, 0);

    ana.types("profile", &[("player", bo.into())]).await.assert_says("Bo");
    alone.types("challenge", &[("opponent", club.the_bot().into())]).await.assert_says("Easy bot");
}
