//! What the bot says of rules, boards and endings is true.

use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn changed_rules_are_not_described_or_filed_as_their_preset() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    for (options, untrue, file) in [
        (vec![("stones", 2.into())], "48 stones", "mancala-traditional-stones-2.pdf"),
        (
            vec![("rules", "chakot".into()), ("pits", 6.into())],
            "ten holes",
            "mancala-chakot-pits-6.pdf",
        ),
    ] {
        assert!(!ana.types("rules", &options).await.text().contains(untrue));
        ana.types("rules", &options[..options.len() - 1]).await.assert_says(untrue);
        assert_eq!(ana.types("print", &options).await.files()[0].name, file);
    }
}

#[tokio::test]
async fn a_game_that_was_cut_short_has_nobody_to_move_and_a_void_one_is_not_rated() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut void = Match::begin(ana, bo, &[]).await;
    assert!(alt_text(void.board.assert_says("Rated")).contains("To move"));
    void.resign(bo).await;
    assert!(!void.board.text().contains("Rated"), "{:?}", void.board);
    for board in [void.board, Match::won_by(ana, bo).await.board] {
        assert!(
            alt_text(&board).contains("The game is over") && !alt_text(&board).contains("To move")
        );
    }
}

#[tokio::test]
async fn a_loss_on_time_is_told_to_both_players_once() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let game = Match::under_way(ana, bo, &[("clock", "1d".into())]).await;
    club.skip(DAY + MINUTE);
    let is_notice = |message: &Message| message.text().contains("your game is over");
    let notice = club.until_message_in(club.home(), is_notice).await;
    notice.assert_says("ran out of time").assert_says(&game.board.link());
    assert_eq!(notice.notified(), [ana.id(), bo.id()]);

    club.restart().await;
    club.skip(DAY);
    club.until_nothing_is_due().await;
    assert_eq!(club.messages_in(club.home()).iter().filter(|it| is_notice(it)).count(), 1);
}

#[tokio::test]
async fn menus_tell_games_apart_and_say_whose_turn_it_is() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut expected = Vec::new();
    for number in 1..=3 {
        let game = Match::begin(ana, bo, &[]).await;
        let turn = if game.mover().id() == ana.id() { "your turn" } else { "their turn" };
        expected.push(format!("Against Bo (game {number}) · {turn}"));
    }
    for command in ["board", "resign"] {
        let menu = ana.types(command, &[]).await.menus().remove(0);
        let mut labels: Vec<_> = menu.options.into_iter().map(|option| option.label).collect();
        labels.sort();
        assert_eq!(labels, expected);
    }
}

#[tokio::test]
async fn replay_finds_this_channels_game_behind_many_others() {
    let club = Story::open().await;
    let (ana, elsewhere) = (club.person("Ana"), club.channel_beside(club.home()));
    Match::won_by(ana, club.person("Bo")).await;
    for _ in 0..11 {
        Match::won_by(ana.at(elsewhere), club.person("Cy").at(elsewhere)).await;
    }
    ana.types("replay", &[]).await.assert_says("**Ana** vs **Bo**");
}
