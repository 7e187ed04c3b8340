//! Short messages, the animated turn, one device for two, and a member's menu.

use mancala_bot::rules::*;

use crate::loopback::*;
use crate::story::*;

/// The mean and the most words in the messages of three seeded games' moves. Any run of signs
/// between spaces counts as a word.
async fn words_a_move(ana: Person<'_>, bo: Person<'_>) -> (f64, usize) {
    let (mut dice, mut counts) = (fastrand::Rng::with_seed(13), Vec::new());
    for _ in 0..3 {
        let mut game = Match::begin(ana, bo, &[]).await;
        while let Some(pit) = dice.choice(game.position().legal_moves().collect::<Vec<_>>()) {
            game.sow(pit).await;
            let text = game.board.text();
            counts.push(text.split("\nBo, top row").next().unwrap().split_whitespace().count());
        }
    }
    (counts.iter().sum::<usize>() as f64 / counts.len() as f64, counts.into_iter().max().unwrap())
}

#[tokio::test]
async fn a_moves_message_beside_a_picture_is_half_of_the_one_that_stands_in_for_it() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let (mean, most) = words_a_move(ana, bo).await;
    let ana = ana.at(club.server());
    ana.presses(&ana.types("preferences", &[]).await, "Turn the text board on").await;
    let (full_mean, full_most) = words_a_move(ana, bo).await;
    println!(
        "words a move: {mean:.1}, at most {most}; in full {full_mean:.1}, at most {full_most}"
    );
    assert!(mean <= 16.0 && most <= 36 && 2.0 * mean <= full_mean);
}

#[tokio::test]
async fn an_animated_turn_is_a_choice_and_only_a_move_brings_one() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let kind =
        |board: &Message| (board.files()[0].name.clone(), board.files()[0].bytes[..3].to_vec());
    let [still, animated] = [("board.png", b"\x89PN"), ("board.gif", b"GIF")]
        .map(|(name, start)| (name.to_owned(), start.to_vec()));
    let mut game = Match::under_way(ana, bo, &[]).await;
    assert_eq!(kind(&game.board), still);
    bo.presses(&bo.types("preferences", &[]).await, "Turn animation on")
        .await
        .assert_says("Animation: **on**");
    club.restart().await;
    game.pass_turn().await;
    assert_eq!(kind(&game.board), animated);
    assert_eq!(kind(&ana.presses(&game.board, "Flip").await), still);
    assert_eq!(kind(&bo.presses(&game.board, "Flip").await), animated);
    assert_eq!(kind(&ana.presses(&game.board, "Draw").await), still);

    let board = bo.types("play", &[("rules", "quick".into()), ("level", "hard".into())]).await;
    let end = club.play_the_bot(bo, &board, |it| it.legal_moves().next().unwrap()).await;
    assert_eq!(kind(&end), animated);
}

#[tokio::test]
async fn one_account_plays_both_sides_for_no_rating_or_record() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let one_device = ("one-device", true.into());
    let with_bo = ana.types("challenge", &[one_device.clone(), ("opponent", bo.into())]).await;
    assert_private(&with_bo, "leave out `opponent`");
    let board = ana.types("challenge", &[one_device, ("rules", "quick".into())]).await;
    board.assert_says("**Ana** vs **Guest**").assert_says("Not rated");
    assert_private(&bo.presses(&board, "A ·").await, "someone else's game");

    let mut game = Match { south: ana, north: ana, board };
    game.pass_turn().await;
    club.restart().await;
    let before = game.position();
    game.sow(before.legal_moves().next().unwrap()).await;
    game.board = ana.presses(&game.board, "Take back").await;
    assert_eq!(game.position(), before);
    ana.types("games", &[]).await.assert_says("Your turn");
    let mover = if before.turn() == Some(Side::South) { "Ana" } else { "Guest" };
    ana.presses(&game.board, "Resign").await.assert_says(&format!("Does **{mover}** give up?"));
    club.skip(2 * DAY);
    club.until_nothing_is_due().await;
    game.play_out().await;
    assert!(club.notifications(ana).is_empty() && !game.board.text().contains("Ratings"));
    assert_eq!(
        club.count("SELECT (SELECT count(*) FROM records) + (SELECT count(*) FROM standings)")
            .await,
        0
    );

    ana.types("history", &[]).await.assert_says("**Guest**");
    let again = ana.presses(&game.board, "Rematch").await;
    assert_eq!(live_pits(again.assert_says("Series")).len(), 6);
    let own = ana.presses(&again, "Flip").await;
    let turned = ana.presses(&own, "C ·").await;
    assert_ne!(own.buttons()[0].label[..1], turned.buttons()[0].label[..1]);
}

#[tokio::test]
async fn a_members_menu_challenges_them_wherever_the_command_does() {
    const ENTRY: &str = "Challenge to Mancala";
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    club.restart().await;
    club.until_logged("commands registered").await;
    for place in [club.home(), club.dm()] {
        let challenge = ana.at(place).chooses_on(bo, ENTRY).await;
        assert_eq!(challenge.assert_says("challenges you").notified(), [bo.id()]);
        assert_eq!(position(&bo.presses(&challenge, "Accept").await).row(Side::South), [4; 6]);
    }
    assert_private(&ana.chooses_on(ana, ENTRY).await, "can't challenge yourself");
    ana.chooses_on(club.the_bot(), ENTRY).await.assert_says("Easy bot");
    assert_eq!(club.commands().len(), 3);
}
