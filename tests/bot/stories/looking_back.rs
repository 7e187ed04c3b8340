use mancala_bot::rules::*;

use crate::loopback::*;
use crate::story::*;

async fn finished<'a>(south: Person<'a>, north: Person<'a>) -> Match<'a> {
    let mut game = Match::begin(south, north, &[("rules", "quick".into())]).await;
    game.play_out().await;
    game
}

#[tokio::test]
async fn a_finished_game_is_replayed_by_button_and_by_command() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    assert_private(&ana.types("replay", &[]).await, "haven't finished a game");
    let game = finished(ana, bo).await;
    let by_button = club.person("Cy").presses(&game.board, "Replay").await;
    let by_command = ana.types("replay", &[]).await;
    let from_elsewhere = ana.at(club.server()).types("replay", &[]).await;
    assert_eq!(
        [&by_button, &by_command, &from_elsewhere].map(Message::is_private),
        [true, false, true]
    );
    assert!(
        by_button.files()[0].bytes.starts_with(b"GIF89a")
            && by_button.files()[0].alt_text.is_some()
    );
    assert_eq!(by_button.files()[0].bytes, by_command.files()[0].bytes);
}

#[tokio::test]
async fn a_review_shows_progress_then_the_turning_points_and_is_kept() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let game = finished(ana, bo).await;
    let progress = ana.presses(&game.board, "Review").await;
    assert_private(&progress, "Reviewing the game: 0 of");
    let review = club.until(&progress, |review| !review.files().is_empty()).await;
    review.assert_says("Accuracy: **Ana** ").assert_says("Moment 1, move ");
    assert!(!review.text().contains("estimate"));

    club.restart().await;
    let moment = ana.presses(&review, "Moment 1").await;
    moment.assert_says("was better, by ");
    assert!(
        club.history(&game.board)[1..]
            .iter()
            .any(|board| !board.files().is_empty() && position(board) == position(&moment))
    );
    let better = Pit::from_letter(
        moment.text().split("** was better").next().unwrap().chars().last().unwrap(),
    )
    .unwrap();
    let (before, rules) = (position(&moment), Preset::Quick.rules());
    let margin = async |position: Position| {
        let solved =
            club.run(&["solve", "--rules", "quick", "--json", &position.to_string()]).await;
        let margin = serde_json::from_str::<serde_json::Value>(&solved.stdout).unwrap()["margin"]
            .as_i64()
            .unwrap();
        if position.turn() == before.turn() { margin } else { -margin }
    };
    assert_eq!(margin(before.sow(rules, better).unwrap().after).await, margin(before).await);
    assert_eq!(ana.presses(&moment, "Chart").await.text(), review.text());
    assert_eq!(bo.types("review", &[]).await.text(), review.text());
}

#[tokio::test]
async fn too_many_reviews_at_once_are_told_that_the_bot_is_busy_while_play_goes_on() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut deep =
        Match::under_way(ana, bo, &[("rules", "young".into()), ("stones", 6.into())]).await;
    deep.resign(bo).await;
    let asked: Vec<_> = (0..12).map(|_| ana.press(&deep.board, "Review").send()).collect();
    let mut answers = Vec::new();
    for request in &asked {
        answers.push(request.answer().await);
    }
    assert!(answers.iter().any(|answer| answer.text().contains("I'm busy")));
    Match::won_by(bo, ana).await.board.assert_says("Bo wins");

    // A shutdown leaves no progress bar hanging.
    club.terminate().await;
    for answer in answers {
        assert!(!club.now(&answer).text().contains("Reviewing"), "{answer:?}");
    }
}

#[tokio::test]
async fn history_is_paged_and_gives_moves_that_the_command_line_plays() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let oldest = finished(bo, ana).await;
    for _ in 0..8 {
        Match::won_by(ana, club.person("Cy")).await;
    }
    let first = ana.types("history", &[]).await;
    assert_private(&first, "`8` Won against **Cy**, by resignation");
    let second = ana.presses(&first, "Next").await;
    let details = ana.picks(&second, "9.").await;
    assert_eq!(details.live_labels(), ["Replay", "Review", "Analyse"]);
    assert_eq!(ana.presses(&details, "Replay").await.files()[0].name, "replay.gif");

    let text = details.text();
    let command: Vec<_> = text.split('`').nth(1).unwrap().split(' ').skip(1).collect();
    assert_eq!(club.run(&command).await.stdout, format!("{}\n", oldest.position()));
    let pasted = format!("`mancala {}`", command.join(" ")).replace("--", "—");
    assert_eq!(
        position(&ana.types("analyse", &[("moves", pasted.into())]).await),
        oldest.position()
    );
    let board = ana.presses(&details, "Analyse").await;
    assert_eq!(position(&ana.presses(&board, "End").await), oldest.position());
}
