use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn running_out_of_time_loses_and_each_move_winds_the_clock() {
    let club = Story::open().await;
    let began = club.time();
    let mut game =
        Match::under_way(club.person("Ana"), club.person("Bo"), &[("clock", "1h".into())]).await;
    assert!((began..=club.time()).contains(&(timestamp(&game.board) - 60 * MINUTE)));
    club.skip(50 * MINUTE);
    game.pass_turn().await;
    club.skip(50 * MINUTE);
    club.until_nothing_is_due().await;
    assert_eq!(club.now(&game.board), game.board);

    club.expire_tokens();
    club.skip(11 * MINUTE);
    let end = club.until(&game.board, |board| live_pits(board).is_empty()).await;
    let loser = if game.mover().id() == game.south.id() { "Ana" } else { "Bo" };
    end.assert_says(&format!("{loser} ran out of time"))
        .assert_says(&format!("**{loser}** 1500 → 1338"));
}

#[tokio::test]
async fn time_during_which_the_bot_was_down_is_not_charged() {
    let club = Story::open().await;
    let mut game =
        Match::under_way(club.person("Ana"), club.person("Bo"), &[("clock", "5m".into())]).await;
    club.kill().await;
    club.skip(2 * DAY);
    club.start().await;
    club.until_nothing_is_due().await;
    game.board = game.mover().types("board", &[]).await;
    assert!(timestamp(&game.board) > club.time() + 3 * MINUTE, "{:?}", game.board);

    club.skip(6 * MINUTE);
    club.until(&game.board, |board| board.text().contains("ran out of time")).await;
}

#[tokio::test]
async fn a_result_that_cannot_be_shown_stands_and_appears_at_the_next_click() {
    let club = Story::open().await;
    let game =
        Match::under_way(club.person("Ana"), club.person("Bo"), &[("clock", "1h".into())]).await;
    club.expire_tokens();
    club.trouble(club.home(), Trouble::Hidden);
    club.skip(61 * MINUTE);
    club.until_nothing_is_due().await;
    assert_eq!(club.now(&game.board), game.board);
    assert_eq!(club.count("SELECT count(*) FROM results").await, 2);

    let end = game.mover().presses(&game.board, &live_pits(&game.board)[0]).await;
    assert_eq!((end.id, position(&end)), (game.board.id, game.position()));
    end.assert_says("ran out of time");
}

#[tokio::test]
async fn a_player_who_seems_to_have_left_is_called_once_and_the_call_is_tidied_away() {
    let club = Story::open().await;
    let mut game = Match::under_way(club.person("Ana"), club.person("Bo"), &[]).await;
    let reminders = || club.versions(|message| message.text().contains("your turn against"));
    for _ in 0..3 {
        club.skip(MINUTE);
        club.until_nothing_is_due().await;
        game.pass_turn().await;
    }
    assert_eq!(reminders(), [], "brisk play needs none");

    club.skip(6 * MINUTE);
    let reminder = club
        .until_message_in(club.home(), |message| message.text().contains("your turn against"))
        .await;
    assert_eq!(reminder.assert_says(&game.board.link()).notified(), [game.mover().id()]);
    club.restart().await;
    club.skip(DAY);
    club.until_nothing_is_due().await;
    assert!(club.exists(&reminder));
    assert_eq!(reminders().len(), 1);

    let quiet = game.waiter();
    quiet.presses(&quiet.types("preferences", &[]).await, "Turn reminders off").await;
    game.pass_turn().await;
    club.until_deleted(&reminder).await;
    club.skip(DAY);
    club.until_nothing_is_due().await;
    assert_eq!(reminders().len(), 1);
}

/// The seconds that a board shows for one player on a whole-game clock.
fn time_left(board: &Message, name: &str) -> i64 {
    let text = board.text();
    let shown = text.split_once('⏱').unwrap().1.split_once(&format!("{name} **")).unwrap().1;
    let (minutes, rest) = shown.split_once(':').unwrap();
    minutes.parse::<i64>().unwrap() * MINUTE + rest[..2].parse::<i64>().unwrap()
}

#[tokio::test]
async fn a_whole_game_clock_runs_down_gains_its_increment_and_loses_at_zero() {
    let club = Story::open().await;
    let mut game =
        Match::under_way(club.person("Ana"), club.person("Bo"), &[("clock", "3+2".into())]).await;
    let name = if game.mover().id() == game.south.id() { "Ana" } else { "Bo" };
    let (before, began) = (time_left(&game.board, name), std::time::SystemTime::now());
    club.restart().await;
    game.board = game.mover().types("board", &[]).await;
    club.skip(100);
    game.sow(game.position().legal_moves().next().unwrap()).await;
    let charged = before + 2 - time_left(&game.board, name);
    let passed = club.seconds_between(began, std::time::SystemTime::now());
    assert!((98..=passed + 5).contains(&charged), "{charged} of {passed}");

    club.until_nothing_is_due().await;
    club.skip(4 * MINUTE);
    club.until(&game.board, |board| board.text().contains("ran out of time")).await;
}

#[tokio::test]
async fn a_slow_board_and_a_slow_click_are_not_charged_to_the_player() {
    let (club, slow) = (Story::open().await, std::time::Duration::from_secs(8));
    let game =
        Match::begin(club.person("Ana"), club.person("Bo"), &[("clock", "3+2".into())]).await;
    let (mover, name) =
        (game.mover(), if game.mover().id() == game.south.id() { "Ana" } else { "Bo" });
    let extra_turn = game.position().legal_moves().find(|&pit| {
        game.position().sow(Default::default(), pit).unwrap().after.turn() == game.position().turn()
    });
    let click = mover.press(&game.board, &label(extra_turn.unwrap()));
    club.fail_next(Route::Callback, Fault::Stall(slow / 4));
    click.send_late(slow).await.answer().await;
    let board = club.until(&game.board, |it| position(it) != game.position()).await;
    let board = mover.presses(&board, &live_pits(&board)[0]).await;
    assert!(time_left(&board, name) >= 3 * MINUTE, "{board:?}");
}
