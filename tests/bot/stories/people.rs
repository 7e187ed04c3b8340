use crate::story::*;

#[tokio::test]
async fn a_profile_has_the_rating_its_chart_the_streaks_and_the_head_to_head() {
    let club = Story::open().await;
    let (ana, bo, cy) = (club.person("Ana"), club.person("Bo"), club.person("Cy"));
    assert!(ana.types("profile", &[]).await.assert_says("none here yet").files().is_empty());
    for (winner, loser) in [(ana, bo), (ana, cy), (bo, ana), (ana, bo)] {
        Match::won_by(winner, loser).await;
    }
    let profile = bo.types("profile", &[("player", ana.into())]).await;
    profile
        .assert_says("(provisional), number 1 in this server")
        .assert_says("Rated games here: 3 won, 1 lost, 0 drawn")
        .assert_says("Wins in a row: 1 (best 2)")
        .assert_says("You against **Ana**: 1 won, 2 lost, 0 drawn");
    assert!(profile.files()[0].bytes.starts_with(b"\x89PNG"));
    assert_private(
        &bo.types("profile", &[("player", club.the_bot().into())]).await,
        "Bots don't have profiles",
    );
}

#[tokio::test]
async fn preferences_are_kept_and_reach_the_shared_board() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let game = Match::begin(ana, bo, &[]).await;
    let page = bo.presses(&bo.types("preferences", &[]).await, "Use high contrast").await;
    bo.presses(&page, "Turn the text board on").await;
    club.restart().await;
    assert_private(
        &bo.types("preferences", &[]).await,
        "Theme: **high contrast**.\nText board: **on**",
    );

    let board = ana.types("board", &[]).await;
    board.assert_says("Bo, top row: A 4, B 4, C 4, D 4, E 4, F 4. Store: 0.");
    assert_ne!(board.files()[0].bytes, game.board.files()[0].bytes);
}

#[tokio::test]
async fn a_forgotten_person_is_in_no_file_and_their_opponent_keeps_the_record() {
    let club = Story::open().await;
    let (ana, zed) = (club.person("Ana"), club.person("Zedekiah").nicknamed("Zigzagger"));
    Match::won_by(ana, zed).await;
    Match::won_by(zed.at(club.server()), ana).await;
    let running = Match::under_way(zed, ana, &[]).await;
    let invitation = ana.types("challenge", &[("opponent", zed.into())]).await;
    zed.presses(&zed.types("preferences", &[]).await, "Turn reminders off").await;
    zed.types("puzzle", &[]).await;
    zed.types("analyse", &[("rules", "quick".into())]).await;
    zed.presses(&running.board, "Flip").await;

    let question = zed.types("forget-me", &[]).await;
    assert_private(&zed.presses(&question, "No, keep").await, "haven't removed anything");
    assert_eq!(club.count("SELECT count(*) FROM players").await, 1);
    assert_eq!(club.count("SELECT count(*) FROM records").await, 2);
    assert_private(&zed.presses(&question, "Yes, forget me").await, "removed everything");

    assert_eq!(club.count("SELECT count(*) FROM private_boards").await, 0);
    let end = club.until(&running.board, |board| live_pits(board).is_empty()).await;
    end.assert_says("Ana wins! A former player resigned.");
    assert_private(&ana.presses(&end, "Rematch").await, "That player has left");
    club.until(&invitation, |challenge| challenge.buttons().is_empty()).await;
    ana.types("history", &[]).await.assert_says("Lost to **A former player**");
    assert_eq!(
        ana.types("leaderboard", &[])
            .await
            .assert_says("2 won, 0 lost")
            .text()
            .matches("`#")
            .count(),
        1
    );

    let id = zed.id();
    let traces = [
        b"Zigzagger".to_vec(),
        b"edekiah".to_vec(),
        id.to_be_bytes().to_vec(),
        id.to_string().into_bytes(),
    ];
    let files = ["", "-wal"].map(|suffix| {
        std::fs::read(format!("{}{suffix}", club.database_path().display())).unwrap()
    });
    let found = |trace: &[u8]| {
        files.iter().any(|file| file.windows(trace.len()).any(|bytes| bytes == trace))
    };
    assert!(found(&ana.id().to_be_bytes()));
    for trace in traces {
        assert!(!found(&trace), "{trace:?}");
    }
    assert!(!club.logs().contains(&id.to_string()));
}
