use crate::story::*;

#[tokio::test]
async fn a_draw_offer_is_refused_lapses_cannot_be_repeated_and_at_last_is_agreed() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut game = Match::begin(ana, bo, &[]).await;
    assert_private(&ana.presses(&game.board, "Draw").await, "once you have both moved");
    game.pass_turn().await;
    game.pass_turn().await;

    let offered = ana.presses(&game.board, "Draw").await;
    offered.assert_says("**Ana** offers a draw");
    assert_private(&ana.presses(&offered, "Draw").await, "**Bo** hasn't answered yet");
    bo.presses(&bo.presses(&offered, "Draw").await, "No, play on").await;
    club.until(&game.board, |board| board.text().contains("**Bo** said no to a draw")).await;
    assert_private(&ana.presses(&game.board, "Draw").await, "Play a few more moves");

    let question = ana.presses(&bo.presses(&game.board, "Draw").await, "Draw").await;
    game.pass_turn().await;
    game.pass_turn().await;
    assert!(!game.board.text().contains("offers a draw"));
    ana.presses(&question, "Yes, a draw").await.assert_says("no longer open");

    for _ in 0..4 {
        game.pass_turn().await;
    }
    let offered = ana.presses(&game.board, "Draw").await;
    club.restart().await;
    agree(bo, &offered, "Draw").await;
    club.until(&game.board, |board| board.text().contains("It's a draw, by agreement"))
        .await
        .assert_says("1500 → 1500 (+0)");
}

#[tokio::test]
async fn a_draw_offer_stands_through_its_makers_move_until_the_opponent_moves() {
    let club = Story::open().await;
    let mut game = Match::under_way(club.person("Ana"), club.person("Bo"), &[]).await;
    let question =
        game.waiter().presses(&game.mover().presses(&game.board, "Draw").await, "Draw").await;
    game.pass_turn().await;
    game.board.assert_says("offers a draw");
    game.mover().presses(&question, "Yes, a draw").await.assert_says("board has changed");
    game.pass_turn().await;
    game.board.assert_says("played on, so there is no draw");
}

#[tokio::test]
async fn an_answer_on_a_board_of_the_last_release_still_works() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let game = Match::under_way(ana, bo, &[]).await;
    let id = game.board.button("Draw").unwrap().custom_id.unwrap().replace("offer", "agree");
    bo.forges(&ana.presses(&game.board, "Draw").await, &id).await.assert_says("by agreement");
}

#[tokio::test]
async fn a_move_is_taken_back_by_consent_in_an_unrated_game() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    assert!(Match::begin(ana, bo, &[]).await.board.button("Take back").is_none());
    let mut game = Match::begin(ana, bo, &[("rated", false.into())]).await;
    let (start, first, second) = (game.board.clone(), game.mover(), game.waiter());
    assert_private(&first.presses(&start, "Take back").await, "nothing to take back");
    game.pass_turn().await;
    game.pass_turn().await;

    let asked = first.presses(&game.board, "Take back").await;
    assert_eq!(position(&asked), game.position());
    agree(second, &asked, "Take back").await;
    game.board = club.until(&asked, |board| board.text().contains("took back a move")).await;
    assert_eq!(game.position(), position(&start));
    // The position is the same again, but a late copy of the first click is still out of date.
    assert_eq!(position(&first.presses(&start, "A ·").await), position(&start));

    game.pass_turn().await;
    game.pass_turn().await;
    first.presses(&game.board, "Draw").await.assert_says("offers a draw");
}

#[tokio::test]
async fn rematches_keep_the_rules_swap_the_starter_and_count_the_series() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut game =
        Match::begin(ana, bo, &[("rules", "museum".into()), ("clock", "8h".into())]).await;
    let starter = game.mover().id();
    game.pass_turn().await;
    game.pass_turn().await;
    game.resign(bo).await;
    assert_private(&club.person("Cy").presses(&game.board, "Rematch").await, "someone else's game");

    let challenge = bo.presses(&game.board, "Rematch").await;
    assert_eq!(challenge.notified(), [ana.id()]);
    challenge
        .assert_says("**Museum**")
        .assert_says("8 hours a move")
        .assert_says("Series: **Bo** 0, **Ana** 1.");
    assert_private(&bo.presses(&game.board, "Rematch").await, &challenge.link());
    let mut second =
        Match { south: bo, north: ana, board: ana.presses(&challenge, "Accept").await };
    assert_ne!(second.mover().id(), starter);
    second.pass_turn().await;
    second.pass_turn().await;
    second.resign(bo).await;
    second.board.assert_says("Series: **Bo** 0, **Ana** 2.");

    // When both press Rematch, the second press accepts.
    ana.presses(&second.board, "Rematch").await;
    let third = Match { south: ana, north: bo, board: bo.presses(&second.board, "Rematch").await };
    third.board.assert_says("Series: **Ana** 2, **Bo** 0.");
    assert_eq!(third.mover().id(), starter);
    assert_eq!(club.count("SELECT count(*) FROM games").await, 3);
}

#[tokio::test]
async fn my_games_are_listed_with_links_and_those_waiting_for_me_come_first() {
    let club = Story::open().await;
    let ana = club.person("Ana").nicknamed(&"*".repeat(32));
    assert_private(&ana.types("games", &[]).await, "no open games");
    let sent = ana.types("challenge", &[]).await;
    let (mut hers, mut theirs) = (Vec::new(), vec![sent.link()]);
    for n in 0..6 {
        let game = Match::begin(
            ana.at(club.server()),
            club.person(&format!("Kid{n}")).nicknamed(&"_".repeat(32)),
            &[],
        )
        .await;
        if game.mover().id() == ana.id() { &mut hers } else { &mut theirs }.push(game.board.link());
    }
    let received = club.person("Bo").types("challenge", &[("opponent", ana.into())]).await;
    // This is answered only once the bot has noted where the challenge is.
    ana.presses(&received, "Withdraw").await;
    hers.push(received.link());

    let first = ana.types("games", &[]).await;
    let all = first.text() + &ana.presses(&first, "Next").await.text();
    let places =
        |links: &[String]| links.iter().map(|link| all.find(link).unwrap()).collect::<Vec<_>>();
    assert!(places(&hers).iter().max() < places(&theirs).iter().min(), "{all}");
}
