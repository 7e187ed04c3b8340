use mancala_bot::rules::*;

use crate::loopback::*;
use crate::operation::get;
use crate::story::*;

fn leftmost(position: &Position) -> Pit {
    position.legal_moves().next().unwrap()
}

async fn own_turn(club: &Story, board: &Message) -> Message {
    club.until(board, |board| position(board).turn() == Some(Side::South)).await
}

#[tokio::test]
async fn a_whole_game_shows_every_sowing_and_leaves_the_leaderboard_alone() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let options = [("level", "master".into()), ("stones", 2.into()), ("pits", 4.into())];
    let board = ana.types("play", &options).await;
    board.assert_says("**Ana** vs **Master bot**");
    club.play_the_bot(ana, &board, leftmost).await.assert_says("Master bot wins");

    let mut shown: Vec<_> =
        club.history(&board).iter().filter(|board| !board.is_loading()).map(position).collect();
    shown.dedup();
    for pair in shown.windows(2) {
        let follows = pair[0]
            .legal_moves()
            .any(|pit| pair[0].sow(Rules::default(), pit).unwrap().after == pair[1]);
        assert!(follows, "{} to {}", pair[0], pair[1]);
    }
    ana.types("leaderboard", &[]).await.assert_says("Nobody is here yet");
    ana.types("profile", &[])
        .await
        .assert_says("0 won, 0 lost")
        .assert_says("Best bot beaten: none yet");
    ana.presses(&club.now(&board), "Rematch")
        .await
        .assert_says("Series: **Ana** 0, **Master bot** 1.");
}

#[tokio::test]
async fn the_players_move_shows_at_once_and_the_bot_answers_after_a_kill() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let board = ana
        .types("challenge", &[("opponent", club.the_bot().into()), ("rules", "young".into())])
        .await;
    let board = own_turn(&club, &board).await;
    let sowing = position(&board).sow(Preset::Young.rules(), Pit::ALL[0]).unwrap();
    let moved = ana.presses(&board, "A ·").await;
    club.kill().await;
    assert_eq!(
        (position(moved.assert_says("Easy bot is thinking")), live_pits(&moved)),
        (sowing.after, vec![])
    );

    club.expire_tokens();
    club.start().await;
    own_turn(&club, &board).await.assert_says("**Ana** sowed A").assert_says("**Easy bot** sowed");
}

#[tokio::test]
async fn the_bot_lets_a_move_be_taken_back_at_once_even_while_it_thinks() {
    let club = Story::with(Club::builder().env("MANCALA_LISTEN", "127.0.0.1:0")).await;
    let ana = club.person("Ana");
    // Master cannot prove this start, so it searches for as long as it may.
    let options = [("level", "master".into()), ("rules", "young".into()), ("stones", 6.into())];
    let board = ana.types("play", &options).await;
    let before = own_turn(&club, &board).await;
    let mut back = before.clone();
    for attempt in 1.. {
        let thinking = ana.presses(&back, "A ·").await;
        thinking.assert_says("Master bot is thinking");
        let is_searching = !get(&club, "/metrics").await.1.contains("\nmancala_engine_jobs 0\n");
        back = ana.presses(&thinking, "Take back").await;
        if !back.text().contains("took back") {
            // A busy machine let the bot move first, so that click was on an outdated board.
            back = ana.presses(&back, "Take back").await;
        } else if is_searching {
            break;
        }
        assert!(attempt < 5, "no move was taken back while the bot thought");
    }
    assert_eq!(position(&back), position(&before));

    // The answer to the move that was taken back is thrown away.
    let moved = position(&ana.presses(&back, "B ·").await);
    let answered = own_turn(&club, &board).await;
    let rules = Preset::Young.rules().with_stones(6).unwrap();
    assert!(
        moved.legal_moves().any(|pit| moved.sow(rules, pit).unwrap().after == position(&answered))
    );
    assert_eq!(position(&ana.presses(&answered, "Take back").await), position(&before));
}

#[tokio::test]
async fn hints_are_private_give_a_reason_and_beat_the_beginner() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let board = ana
        .types("play", &[("level", "beginner".into()), ("stones", 2.into()), ("pits", 4.into())])
        .await;
    loop {
        let board = club.until(&board, |board| position(board).turn() != Some(Side::North)).await;
        if position(&board).turn().is_none() {
            board.assert_says("Ana wins");
            break;
        }
        let hint = ana.presses(&board, "Hint").await;
        assert_private(&hint, "Try **");
        assert!(
            hint.text().lines().next().unwrap().len() > "💡 Try **C**. It".len(),
            "no reason in {hint:?}"
        );
        hint.assert_says("play perfectly");
        let pit = hint.text().split("**").nth(1).unwrap().to_owned();
        ana.presses(&board, &format!("{pit} ·")).await;
    }
    ana.types("profile", &[]).await.assert_says("Best bot beaten: Beginner");
}

#[tokio::test]
async fn hints_are_for_the_mover_in_an_unrated_game_and_call_a_guess_a_guess() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    assert!(Match::begin(ana, bo, &[]).await.board.button("Hint").is_none());
    let game = Match::begin(ana, bo, &[("rules", "young".into()), ("stones", 6.into())]).await;
    assert_private(&game.waiter().presses(&game.board, "Hint").await, "not your turn");
    assert_private(&game.mover().presses(&game.board, "Hint").await, "My guess");
}

#[tokio::test]
async fn one_persons_hardest_games_leave_room_for_everyone_elses_puzzles_and_hints() {
    let club = Story::with(crate::faults::patient_club()).await;
    let (hog, ana, bo) = (club.person("Hog"), club.person("Ana"), club.person("Bo"));
    let friendly = Match::under_way(ana, bo, &[("rated", false.into())]).await;
    let options = [("level", "master".into()), ("rules", "young".into()), ("stones", 6.into())];
    let keep_master_thinking = async || {
        let board = hog.at(club.server()).types("play", &options).await;
        club.play_the_bot(hog, &board, |position| position.legal_moves().next().unwrap()).await
    };
    let bystanders = async {
        club.until_server(|_| club.versions(|it| it.text().contains("is thinking")).len() >= 6)
            .await;
        let puzzle = ana.types("puzzle", &[("practice", "easy".into())]).await;
        for answer in [puzzle, friendly.mover().presses(&friendly.board, "Hint").await] {
            assert_eq!(answer.files().len(), 1, "{answer:?}");
        }
    };
    tokio::select! {
        () = bystanders => {}
        _ = futures_util::future::join_all((0..6).map(|_| keep_master_thinking())) => panic!("too short"),
    }
}
