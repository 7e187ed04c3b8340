//! The coach is no help in a rated game.

use mancala_bot::rules::*;

use crate::loopback::*;
use crate::story::*;

const REFUSED: &str = "in a rated or tournament game that you're still playing";

async fn analyse(person: Person<'_>, text: impl ToString) -> Message {
    let options = [("moves", text.to_string().into()), ("rules", "quick".into())];
    person.types("analyse", &options).await
}

/// Ana and Bo's game of Quick after South, who is Ana, has begun with these moves.
async fn rated<'a>(club: &'a Story, moves: &str) -> Match<'a> {
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    loop {
        let mut game = Match::begin(ana, bo, &[("rules", "quick".into())]).await;
        if game.position().turn() == Some(Side::South) {
            for pit in parse_moves(moves).unwrap() {
                game.sow(pit).await;
            }
            return game;
        }
        game.resign(bo).await;
    }
}

#[tokio::test]
async fn a_running_rated_games_positions_are_refused_however_they_are_written() {
    let club = Story::open().await;
    let mut game = rated(&club, "ABCD").await;
    let (ana, now) = (game.south, game.position());
    let row = |side| now.row(side).iter().rev().map(u8::to_string).collect::<Vec<_>>().join(",");
    let other_turn = now.turn().unwrap().opponent().name();
    let turned_round = format!("{}/5/{}/0/{other_turn}", row(Side::North), row(Side::South));
    let next = now.sow(Preset::Quick.rules(), now.legal_moves().next().unwrap()).unwrap().after;
    for text in ["ABCD".into(), "AB".into(), now.to_string(), turned_round, next.to_string()] {
        for player in [ana, game.north] {
            let answer = analyse(player, &text).await;
            assert!(answer.assert_says(REFUSED).files().is_empty(), "{text}");
        }
    }
    analyse(club.person("Cy"), "ABCD").await.assert_says("to move");
    analyse(ana, "F").await.assert_says("to move");

    game.resign(ana).await;
    analyse(ana, "ABCD").await.assert_says("to move");
}

#[tokio::test]
async fn stepping_into_the_game_shows_no_values_and_no_other_door_is_open() {
    let club = Story::open().await;
    let game = rated(&club, "AB").await;
    let ana = game.south;
    let start = analysed(&club, &analyse(ana, "").await).await;
    let board = ana.presses(&ana.presses(&start, "A:").await, "B ·").await;
    assert_eq!(position(board.assert_says(REFUSED)), game.position());
    assert!(board.live_labels().iter().all(|it| !it.contains(':') && it != "Best move"));
    assert!(board.menus().is_empty());
    assert_private(&ana.presses(&board, "Review").await, REFUSED);
    let play =
        board.button("Back").unwrap().custom_id.unwrap().replace("back", "play:north:master");
    assert_private(&ana.forges(&board, &play).await, REFUSED);

    let options = [("one-device", true.into()), ("rules", "quick".into())];
    let mut copy = Match { south: ana, north: ana, board: ana.types("challenge", &options).await };
    let is_mirrored = copy.position().turn() == Some(Side::North);
    for pit in parse_moves(if is_mirrored { "FE" } else { "AB" }).unwrap() {
        copy.sow(pit).await;
    }
    assert_private(&ana.presses(&copy.board, "Hint").await, REFUSED);
    copy.resign(ana).await;
    assert_private(&ana.presses(&copy.board, "Review").await, REFUSED);
}

#[tokio::test]
async fn a_typed_game_with_the_same_opening_is_reviewed_from_where_it_parts() {
    let club = Story::open().await;
    let ana = rated(&club, "A").await.south;
    let mut typed = Game::new(Preset::Quick.rules(), Side::South);
    while let Some(pit) = typed.position().legal_moves().next() {
        typed.make_move(pit).unwrap();
    }
    let board = analyse(ana, format_moves(typed.moves())).await;
    let chart = reviewed(&club, &ana.presses(&board, "Review").await).await;
    chart.assert_says("left out the first 5 moves");
    assert_eq!(position(&ana.presses(&chart, "Analyse").await), typed.sowings()[4].after);
    let moment = position(&ana.presses(&chart, "Moment 1").await);
    assert!(typed.sowings()[4..].iter().any(|it| it.after == moment));
}

#[tokio::test]
async fn an_unrated_game_may_be_analysed() {
    let club = Story::open().await;
    let options = [("rules", "quick".into()), ("rated", false.into())];
    let game = Match::under_way(club.person("Ana"), club.person("Bo"), &options).await;
    analyse(game.south, game.position()).await.assert_says("to move");
}
