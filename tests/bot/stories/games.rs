use mancala_bot::rules::*;

use crate::loopback::*;
use crate::story::*;

/// Plays seeded moves, and checks every board against the rules.
async fn play_and_check(club: &Story, rules: Rules, options: &[(&str, Argument)]) -> Message {
    let mut game = Match::begin(club.person("Ana"), club.person("Bo"), options).await;
    let mut truth = Game::new(rules, game.position().turn().unwrap());
    let (id, mut dice) = (game.board.id, fastrand::Rng::with_seed(3));
    let name = |side| if side == Side::South { "Ana" } else { "Bo" };
    while let Some(side) = truth.position().turn() {
        game.board.assert_says(&format!("{}'s turn", name(side)));
        let rows = game.board.rows();
        assert_eq!((rows.len(), rows[0].len()), (3, usize::from(rules.pits()).div_ceil(2)));
        let shown: Vec<_> =
            rows[..2].concat().into_iter().map(|button| (button.label, button.disabled)).collect();
        let row = Pit::ALL.iter().zip(truth.position().row(side));
        assert_eq!(
            shown,
            row.map(|(pit, &stones)| (format!("{pit} · {stones}"), stones == 0))
                .collect::<Vec<_>>()
        );

        let picture = game.board.files()[0].bytes.clone();
        let sowing = truth
            .play(dice.choice(truth.position().legal_moves().collect::<Vec<_>>()).unwrap())
            .unwrap();
        game.sow(sowing.from).await;
        let board = &game.board;
        assert_eq!((board.id, board.files().len(), game.position()), (id, 1, sowing.after));
        assert!(
            board.files()[0].bytes.starts_with(b"\x89PNG") && board.files()[0].bytes != picture
        );
        let earlier = truth.last_run().iter().rev().skip(1).rev();
        let earlier: String = earlier.map(|it| format!("{}, ", it.from)).collect();
        let then = if earlier.is_empty() { "" } else { "then " };
        board.assert_says(&format!("**{}** sowed {earlier}{then}{}", name(side), sowing.from));
        assert_eq!(board.text().contains("turn again"), sowing.extra_turn());
        assert_eq!(board.text().contains("so the game ends"), sowing.sweep.is_some());
        if let Some(captured) = sowing.capture.filter(|_| sowing.sweep.is_none()) {
            board.assert_says(&format!("captured {} by ending in an empty pit", captured.total()));
        }
    }
    let end = truth.position();
    game.board.assert_says(&match end.leader() {
        Some(side) => {
            format!("{} wins, {} to {}!", name(side), end.store(side), end.store(side.opponent()))
        }
        None => "It's a draw".to_owned(),
    });
    assert_eq!(game.board.live_labels(), ["Rematch", "Replay", "Review"]);
    game.board
}

#[tokio::test]
async fn two_friends_play_a_whole_rated_game_under_every_rule_set() {
    let club = Story::open().await;
    for preset in Preset::ALL {
        play_and_check(&club, preset.rules(), &[("rules", preset.name().into())])
            .await
            .assert_says("Ratings: **Ana** 1500 → ");
    }
}

#[tokio::test]
async fn overrides_change_the_game_and_make_it_unrated() {
    let club = Story::open().await;
    let options = [
        ("rules", "young".into()),
        ("stones", 6.into()),
        ("pits", 4.into()),
        ("extra-turn", true.into()),
        ("capture", "when-opposite".into()),
    ];
    let rules = "young,stones=6,pits=4,extra-turn=yes,capture=when-opposite".parse().unwrap();
    let end = play_and_check(&club, rules, &options).await;
    assert!(
        !end.assert_says("Not rated, because the rules are changed").text().contains("Ratings")
    );
}

#[tokio::test]
async fn onlookers_and_players_out_of_turn_change_nothing() {
    let club = Story::open().await;
    let game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    let cy = club.person("Cy");
    assert_private(&game.waiter().presses(&game.board, "A ·").await, "not your turn");
    for button in ["A ·", "Resign", "Draw"] {
        assert_private(&cy.presses(&game.board, button).await, "someone else's game");
    }
    assert_eq!(club.now(&game.board), game.board);
}

#[tokio::test]
async fn copies_of_one_click_make_one_move_even_on_an_extra_turn() {
    let club = Story::open().await;
    let game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    let pit = if game.position().turn() == Some(Side::South) { Pit::ALL[2] } else { Pit::ALL[3] };
    let sowing = game.position().sow(Rules::default(), pit).unwrap();
    assert!(sowing.extra_turn());

    let copies: Vec<_> =
        (0..3).map(|_| game.mover().press(&game.board, &label(pit)).send().send()).collect();
    for copy in &copies {
        assert_eq!(position(&copy.answer().await), sowing.after);
    }
    // Late, and on a pit that could be sown now, but from the board before.
    for player in [game.mover(), game.waiter()] {
        assert_eq!(position(&player.presses(&game.board, "A ·").await), sowing.after);
    }
    assert_eq!(club.count("SELECT length(moves) FROM games").await, 1);
}

#[tokio::test]
async fn a_slow_board_is_never_shown_after_a_newer_one() {
    let club = Story::open().await;
    let game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    let next_id =
        game.board.button("B ·").unwrap().custom_id.unwrap().replace(":sow:1:", ":sow:2:");
    let asked = club.requests(Route::Callback);
    club.fail_next(Route::Callback, Fault::Stall(std::time::Duration::from_millis(500)));
    let slow = game.mover().press(&game.board, "A ·").send();
    club.until_server(|server| server.requests(Route::Callback) > asked).await;
    let quick = game.waiter().forges(&game.board, &next_id).await;
    assert_ne!(position(&slow.answer().await), position(&quick));
    assert_eq!(club.now(&game.board), quick);
}

#[tokio::test]
async fn forged_buttons_are_refused_in_private() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let game = Match::begin(ana, bo, &[("rules", "chakot".into())]).await;
    let real = game.board.button("A ·").unwrap().custom_id.unwrap();
    let prefix = real.strip_suffix(":sow:1:A").unwrap();
    let near_misses = [
        "sow:1:F",
        "sow:1:Z",
        "sow:9:A",
        "sow:-1:A",
        "sow:99999999999:A",
        "rematch",
        "replay",
        "review:1",
        "",
    ];
    let strangers = [
        "x",
        "game:0:sow:1:A",
        "game:18446744073709551615:accept",
        "lesson:200",
        "lesson:5:A",
        "💥:::",
        "' OR 1=1 --",
    ];
    for id in near_misses
        .map(|tail| format!("{prefix}:{tail}"))
        .iter()
        .map(String::as_str)
        .chain(strangers)
    {
        assert_private(
            &game.mover().forges(&game.board, id).await,
            "That button doesn't work here",
        );
    }
    assert_private(
        &game.mover().forges(&game.board, &format!("{prefix}:hint:1")).await,
        "no hints in a rated game",
    );
    assert_private(
        &game.mover().forges(&game.board, &format!("{prefix}:offer:1:back")).await,
        "rated game",
    );

    let elsewhere = club.channel_beside(club.home());
    let other = Match::begin(ana.at(elsewhere), bo, &[]).await;
    assert_private(
        &game.mover().forges(&other.board, &real).await,
        "That button doesn't work here",
    );
    assert_eq!(club.now(&game.board), game.board);
}

#[tokio::test]
async fn every_posted_button_works_after_a_kill() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let challenge = ana.types("challenge", &[("opponent", bo.into())]).await;
    let mut game = Match::under_way(ana, bo, &[("rules", "quick".into())]).await;
    let resigning = Match::under_way(ana, bo, &[]).await;
    let question = bo.presses(&resigning.board, "Resign").await;
    club.restart().await;

    bo.presses(&challenge, "Accept").await.assert_says("goes first");
    bo.presses(&question, "Yes, resign").await.assert_says("You resigned");
    club.until(&resigning.board, |board| board.text().contains("Ana wins! Bo resigned.")).await;
    game.play_out().await;
    game.board.assert_says("Ratings:");
}

#[tokio::test]
async fn resigning_asks_first() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    assert_private(&ana.types("resign", &[]).await, "no game going in this channel");
    let game = Match::under_way(ana, bo, &[]).await;
    let question = ana.types("resign", &[]).await;
    assert_private(&question, "**Bo** will win, and your rating will go down");
    assert!(ana.presses(&question, "Keep playing").await.live_labels().is_empty());
    assert_eq!(club.now(&game.board), game.board);

    let other = Match::under_way(club.person("Cy"), ana, &[]).await;
    let menu = ana.types("resign", &[]).await;
    let question = ana.picks(&menu, "Against Bo").await;
    ana.presses(&question, "Yes, resign").await;
    let end = club.until(&game.board, |board| live_pits(board).is_empty()).await;
    end.assert_says("Bo wins! Ana resigned.")
        .assert_says("In the stores")
        .assert_says("**Bo** 1500 → 1662 (+162)");
    assert_private(&ana.presses(&question, "Yes, resign").await, "already over");
    assert_eq!(club.now(&other.board), other.board);
}

#[tokio::test]
async fn a_board_is_posted_again_and_its_old_copy_cannot_put_the_game_wrong() {
    let club = Story::open().await;
    let thread = club.thread_in(club.home());
    let (ana, bo) = (club.person("Ana").at(thread), club.person("Bo").at(thread));
    let mut game = Match::under_way(ana, bo, &[]).await;
    assert_private(&ana.at(club.home()).types("board", &[]).await, "no game going in this channel");

    let (old, old_mover) = (game.board.clone(), game.mover());
    game.board = bo.types("board", &[]).await;
    assert_eq!((game.position(), game.board.is_private()), (position(&old), false));
    club.until(&old, |copy| copy.buttons().is_empty()).await.assert_says(&game.board.link());
    game.pass_turn().await;
    assert_eq!(position(&old_mover.presses(&old, &live_pits(&old)[0]).await), game.position());

    club.delete(&game.board);
    let before = game.position();
    game.board = ana.types("board", &[]).await;
    assert_eq!(game.position(), before);
    game.play_out().await;
}

#[tokio::test]
async fn rules_and_help_explain_the_game() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let page = ana.types("rules", &[]).await;
    page.assert_says("Traditional rules").assert_says("Africa and Asia").assert_says("play again");
    ana.picks(&page, "Chakot")
        .await
        .assert_says("5 pits with 3 stones")
        .assert_says("no record of Main Chakot's own rules");
    ana.types("rules", &[("rules", "young".into())])
        .await
        .assert_says("no extra turns")
        .assert_says("Nobody captures");

    let help = ana.types("help", &[]).await;
    assert_private(&help, "What I store");
    for command in club.commands()[0]["options"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|command| command["name"] != "help")
    {
        help.assert_says(&format!("`/mancala {}`", command["name"].as_str().unwrap()));
    }
    let printed = ana.types("print", &[("rules", "museum".into())]).await;
    assert_eq!(printed.files()[0].name, "mancala-museum.pdf");
    assert!(printed.files()[0].bytes.starts_with(b"%PDF"));
}
