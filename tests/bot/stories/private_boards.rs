//! Flip: a player's own board.

use mancala_bot::rules::*;

use crate::faults::until_count;
use crate::loopback::*;
use crate::story::*;

fn letters(board: &Message) -> String {
    board.rows()[..2].concat().iter().map(|button| &button.label[..1]).collect()
}

#[tokio::test]
async fn a_whole_game_is_played_on_two_private_boards_through_a_restart() {
    let club = Story::open().await;
    let game =
        Match::begin(club.person("Ana"), club.person("Bo"), &[("rules", "quick".into())]).await;
    let people = BySide { south: game.south, north: game.north };
    let south = game.south.presses(&game.board, "Flip").await;
    let north = game.north.presses(&game.board, "Flip").await;
    assert_private(&north, "Your own board");
    assert_eq!([letters(&south), letters(&north)], ["ABCDEF", "FEDCBA"]);
    assert_eq!(club.now(&game.board), game.board);
    for words in ["Ana, top row: F ", "Bo, bottom row: F ", "along the bottom row from F to A"] {
        assert!(alt_text(&north).contains(words), "{north:?}");
    }
    until_count(&club, "SELECT count(*) FROM private_boards", 2).await;
    club.restart().await;

    let (boards, mut now) = (BySide { south, north }, game.position());
    while let Some(side) = now.turn() {
        let own = club.until(&boards[side], |it| position(it) == now).await;
        let waiting = club.until(&boards[side.opponent()], |it| position(it) == now).await;
        assert!(live_pits(&waiting).is_empty());
        let pit = now.legal_moves().last().unwrap();
        let answer = people[side].presses(&own, &label(pit)).await;
        now = now.sow(Preset::Quick.rules(), pit).unwrap().after;
        assert_eq!((answer.id, position(&answer)), (own.id, now));
        let shared = club.until(&game.board, |it| position(it) == now).await;
        assert_eq!(letters(&shared), "ABCDEF");
    }
    let empty_row = |board: &Message| board.text().contains("bottom row is empty");
    let [south, north] =
        [&boards.south, &boards.north].map(|it| club.until(it, |it| position(it) == now));
    let (south, north) = (south.await, north.await);
    assert_ne!(empty_row(&south), empty_row(&north));
    assert_eq!(north.assert_says("Ratings:").live_labels(), ["Rematch", "Replay", "Review"]);
}

#[tokio::test]
async fn it_follows_the_shared_board_until_its_key_expires_and_again_after_a_press() {
    let club = Story::open().await;
    let mut game = Match::under_way(club.person("Ana"), club.person("Bo"), &[]).await;
    let own = game.north.presses(&game.board, "Flip").await;
    game.pass_turn().await;
    let followed = club.until(&own, |it| position(it) == game.position()).await;

    club.skip(16 * MINUTE);
    club.expire_tokens();
    game.pass_turn().await;
    until_count(&club, "SELECT count(*) FROM private_boards", 0).await;
    assert_eq!(club.now(&own), followed);
    // The loopback's keys are dated by the real clock.
    club.skip(-16 * MINUTE);
    assert_eq!(position(&game.north.presses(&followed, "Refresh").await), game.position());
    game.pass_turn().await;
    let own = club.until(&own, |it| position(it) == game.position()).await;

    game.north.presses(&own, "Draw").await.assert_says("**Bo** offers a draw");
    let shared = club.until(&game.board, |it| it.text().contains("offers a draw")).await;
    agree(game.south, &shared, "Draw").await;
    club.until(&own, |it| it.text().contains("a draw, by agreement")).await;
}

#[tokio::test]
async fn an_onlooker_gets_a_picture_and_an_outdated_board_is_redrawn() {
    let club = Story::open().await;
    let mut game = Match::under_way(club.person("Ana"), club.person("Bo"), &[]).await;
    let cy = club.person("Cy");
    let view = cy.presses(&game.board, "Flip").await;
    assert_private(&view, "from **Bo**'s side");
    assert!(view.buttons().is_empty() && alt_text(&view).contains("Bo, bottom row: F "));
    let pit = game.board.button(&live_pits(&game.board)[0]).unwrap().custom_id.unwrap();
    assert_private(&cy.forges(&view, &format!("{pit}:private")).await, "someone else's game");

    let outdated = game.board.clone();
    game.pass_turn().await;
    assert_eq!(game.north.presses(&outdated, "Flip").await.text(), game.board.text());
}

#[tokio::test]
async fn it_is_in_words_where_pictures_are_refused_and_the_shared_board_returns_if_deleted() {
    let club = Story::open().await;
    let game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    club.trouble(club.home(), Trouble::CannotAttachAtAll);
    let own = game.north.presses(&game.board, "Flip").await;
    assert!(own.assert_says("Bo, bottom row: F 4").files().is_empty());
    club.mend(club.home());

    let own = game.mover().presses(&game.board, "Flip").await;
    club.delete(&game.board);
    let moved = game.mover().presses(&own, "B ·").await;
    let shared =
        club.until_message_in(club.home(), |it| !it.is_private() && !it.rows().is_empty()).await;
    assert_eq!(position(&shared), position(&moved));
}
