//! The analysis board.

use mancala_bot::engine::Solver;
use mancala_bot::rules::*;

use crate::faults::until_count;
use crate::loopback::*;
use crate::story::*;

const QUICK: Preset = Preset::Quick;

async fn analyse(club: &Club, person: Person<'_>, moves: &str) -> Message {
    let options = [("moves", moves.into()), ("rules", "quick".into())];
    analysed(club, &person.types("analyse", &options).await).await
}

fn after(moves: &str) -> Position {
    let mut game = Game::new(QUICK.rules(), Side::South);
    game.make_moves(moves).unwrap();
    *game.position()
}

/// The leftmost pit each time, to the end.
fn whole_game() -> Game {
    let mut game = Game::new(QUICK.rules(), Side::South);
    while let Some(pit) = game.position().legal_moves().next() {
        game.make_move(pit).unwrap();
    }
    game
}

#[tokio::test]
async fn every_pit_shows_its_true_margin_and_the_best_moves_reach_it() {
    let club = Story::open().await;
    let (ana, mut solver) = (club.person("Ana"), Solver::new(QUICK.rules()).unwrap());
    let mut board = analyse(&club, ana, "A").await;
    assert_private(&board, "Best line: North **");
    let promised = solver.solve(&after("A")).unwrap().margin;
    while position(&board).turn().is_some() {
        let expected = margins(&mut solver, QUICK.rules(), position(&board));
        let label = |&(margin, pit): &(i8, Pit)| match margin {
            0 => format!("{pit}: draw"),
            _ => format!("{pit}: {margin:+}").replace('-', "−"),
        };
        let shown: Vec<_> = board.live_labels().into_iter().filter(|it| it.contains(':')).collect();
        assert_eq!(shown, expected.iter().map(label).collect::<Vec<_>>());
        assert_eq!(shape(&board), [3, 3, 4, 3]);
        board = analysed(&club, &ana.presses(&board, "Best move").await).await;
    }
    assert_eq!(position(board.assert_says("The game is over")).lead(Side::North), promised);
}

#[tokio::test]
async fn back_and_forward_survive_a_restart_and_an_unused_board_expires() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let mut board = analyse(&club, ana, "ABC").await;
    let id = board.id;
    for (label, moves) in [
        ("Back", "AB"),
        ("Back", "A"),
        ("D:", "AD"),
        ("Undo tries", "A"),
        ("Forward", "AB"),
        ("Start", ""),
        ("End", "ABC"),
    ] {
        if label == "Undo tries" {
            board.assert_says("what if?");
            club.restart().await;
            club.skip(6 * DAY);
        }
        board = analysed(&club, &ana.presses(&board, label).await).await;
        assert_eq!((board.id, position(&board)), (id, after(moves)), "{label}");
    }
    let back = board.button("Back").unwrap().custom_id.unwrap();
    let bo = club.person("Bo");
    assert_private(&bo.forges(&bo.types("help", &[]).await, &back).await, "has been put away");

    club.skip(7 * DAY + MINUTE);
    assert_private(&ana.presses(&board, "Back").await, "has been put away");
    until_count(&club, "SELECT count(*) FROM analyses", 0).await;
}

#[tokio::test]
async fn text_is_read_as_it_is_pasted_and_the_first_wrong_move_is_named() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let as_position = format!(" `{}` ", after("ABC"));
    for typed in ["`A B C`", "“a–b—c”", "\u{a0}A,\u{200b} B, C.", "1-5-4", &as_position] {
        assert_eq!(position(&analyse(&club, ana, typed).await), after("ABC"), "{typed}");
    }
    for (typed, words) in [
        (
            "A D A Z",
            "Move 3, `A`, can't be played. South (the bottom row) is to move, and their pit A is empty",
        ),
        ("A · 2", "Move 2, `2`, can't be played. I can't tell whether that number means a pit"),
        ("A @everyone", "Move 2, `@`, can't be played. Write one letter from A to F"),
        ("2,2,2/0/2,2,2/0/south", "Its rows have 3 and 3 pits, but these rules need 6"),
        ("2,2,2,2,2,2/0/2,2,2,2,2,2/0", "It needs five parts"),
        ("2,2,2,2,2,2/0/2,2,2,2,2,2/0/east", "`east` must be `south`"),
    ] {
        assert_private(&analyse(&club, ana, typed).await, words);
    }
    let ended = format!("{} A", format_moves(whole_game().moves()));
    assert_private(&analyse(&club, ana, &ended).await, "already over by then");
    assert_eq!(club.count("SELECT count(*) FROM analyses").await, 5);
}

#[tokio::test]
async fn what_cannot_be_proven_is_marked_and_a_press_is_never_overtaken_by_older_thoughts() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let first = ana.types("analyse", &[("rules", "oware".into())]).await;
    let first = club.until(&first, |it| it.live_labels()[0].starts_with("A: ≈")).await;
    first.assert_says("Best guess").assert_says("≈ marks an estimate");
    let second = ana.presses(&first, "F:").await;
    let done = analysed(&club, &second).await;
    done.assert_says("Likely best line").assert_says("after move 1 of 1");
    let since = club.history(&first).into_iter().filter(|it| it.edits() >= second.edits());
    assert!(since.into_iter().all(|it| position(&it) == position(&second)));
}

#[tokio::test]
async fn a_game_from_a_real_board_is_typed_in_and_reviewed_and_a_moment_opens_for_trying() {
    let club = Story::open().await;
    let (ana, game) = (club.person("Ana"), whole_game());
    let board = analyse(&club, ana, &format_moves(game.moves())).await;
    let chart = reviewed(&club, &ana.presses(&board, "Review").await).await;
    chart.assert_says("Accuracy: **South** ");
    club.restart().await;
    let moment = ana.presses(&chart, "Moment 1").await;
    moment.assert_says("**Why not ");
    let tried = analysed(&club, &ana.presses(&moment, "Analyse").await).await;
    assert!(tried.id != moment.id && position(&tried) == position(&moment));
    let other = position(&tried).legal_moves().last().unwrap();
    ana.presses(&tried, &format!("{other}:")).await.assert_says("what if?");
    assert_eq!(ana.presses(&moment, "Chart").await.text(), chart.text());
}

#[tokio::test]
async fn either_side_plays_on_against_the_bot_for_no_record() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let board = analyse(&club, ana, "0,0,1,0,2,1/2/1,0,0,0,0,3/14/north").await;
    let game = ana.picks(&board, "Play as North, against Master").await;
    assert_private(&game, "starts from your analysis board");
    let start: Position = "3,0,0,0,0,1/14/1,2,0,1,0,0/2/south".parse().unwrap();
    assert_eq!(position(&game), start);
    club.restart().await;
    let end = club.play_the_bot(ana, &game, |it| it.legal_moves().next().unwrap()).await;
    assert_eq!(position(&ana.presses(end.assert_says("Ana wins"), "Rematch").await), start);
    assert_eq!(club.count("SELECT count(*) FROM records").await, 0);
    ana.picks(&board, "Play as South, against Easy").await.assert_says("Easy bot is thinking");
}
