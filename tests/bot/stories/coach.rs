//! What reviews, hints and the master say is true, and what is a guess is called one.

use mancala_bot::engine::Solver;
use mancala_bot::rules::*;

use crate::loopback::*;
use crate::story::*;

/// A game of Quick in which every pit is known to win, draw or lose.
struct Known<'a> {
    game: Match<'a>,
    solver: Solver,
    moves: usize,
}

impl<'a> Known<'a> {
    async fn begin(club: &'a Story) -> Known<'a> {
        let game =
            Match::begin(club.person("Ana"), club.person("Bo"), &[("rules", "quick".into())]).await;
        Known { game, solver: Solver::new(Preset::Quick.rules()).unwrap(), moves: 0 }
    }

    /// The mover's final margin after each pit, the worst first.
    fn margins(&mut self) -> Vec<(i8, Pit)> {
        let mut margins = margins(&mut self.solver, Preset::Quick.rules(), self.game.position());
        margins.sort();
        margins
    }

    async fn sow(&mut self, pit: Pit) {
        self.moves += 1;
        self.game.sow(pit).await;
    }

    async fn sow_best(&mut self) {
        let (_, best) = self.margins().pop().unwrap();
        self.sow(best).await;
    }
}

async fn review(club: &Story, game: &Match<'_>) -> Message {
    reviewed(club, &game.south.presses(&game.board, "Review").await).await
}

#[tokio::test]
async fn the_move_that_lost_is_named_however_often_the_game_changed_hands() {
    let club = Story::open().await;
    let mut known = Known::begin(&club).await;
    let mut blunders = Vec::new();
    while known.game.position().turn().is_some() {
        let margins = known.margins();
        let (best, narrowest_loss) =
            (margins[margins.len() - 1], margins.iter().rfind(|it| it.0 < 0));
        match narrowest_loss.filter(|_| best.0 > 0) {
            Some(&(_, pit)) => {
                known.sow(pit).await;
                blunders.push((known.moves, pit));
            }
            None => known.sow(best.1).await,
        }
    }
    assert!(blunders.len() > 3, "{blunders:?}");
    let (chart, (ply, pit)) = (review(&club, &known.game).await, blunders.pop().unwrap());
    let text = chart.text();
    let line = text.lines().find(|line| line.contains("This move lost the game")).unwrap();
    assert!(
        line.contains(&format!("Moment 3, move {ply}:")) && line.contains(&format!("sowed {pit}"))
    );
    known.game.south.presses(&chart, "Moment 3").await.assert_says("This move lost the game");
}

#[tokio::test]
async fn a_review_says_when_a_win_was_given_up_and_when_there_never_was_one() {
    let club = Story::open().await;
    for winner_resigns in [true, false] {
        let mut known = Known::begin(&club).await;
        let (winner, loser) = (known.game.mover(), known.game.waiter());
        for person in [winner, loser] {
            while known.game.mover().id() == person.id() {
                known.sow_best().await;
            }
        }
        let resigner = if winner_resigns { winner } else { loser };
        known.game.resign(resigner).await;
        let name = if resigner.id() == known.game.south.id() { "Ana" } else { "Bo" };
        let chart = review(&club, &known.game).await;
        chart.assert_says(&match winner_resigns {
            true => format!(
                "**{name}** resigned in a winning position: perfect play from there wins by 10"
            ),
            false => format!("For **{name}**, this game was lost from the start"),
        });
        assert_eq!(chart.text().contains("Well played"), !winner_resigns);
    }
}

#[tokio::test]
async fn an_estimated_review_is_improved_when_it_is_asked_for_again() {
    let club = Story::open().await;
    let mut game = Known::begin(&club).await.game;
    game.play_out().await;
    let proven = review(&club, &game).await;
    let sql = "UPDATE reviews SET verdicts = json_set(verdicts, '$[0][0]', -20, '$[0][1]', json('false'))";
    sqlx::query(sql).execute(&mut club.database().await).await.unwrap();

    let meanwhile = game.south.presses(&game.board, "Review").await;
    meanwhile.assert_says("Their numbers are estimates").assert_says("I'm looking deeper");
    assert!(meanwhile.live_labels().is_empty());
    club.until(&meanwhile, |chart| chart.text() == proven.text()).await;
    assert_eq!(game.north.types("review", &[]).await.text(), proven.text());
}

#[tokio::test]
async fn the_master_says_when_its_move_is_an_estimate() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let options = [("level", "master".into()), ("rules", "young".into()), ("stones", 6.into())];
    let board =
        club.until(&ana.types("play", &options).await, |it| !live_pits(it).is_empty()).await;
    let thinking = ana.presses(&board, &live_pits(&board)[0]).await;
    assert!(!thinking.text().contains("estimate"));
    let answered = club.until(&thinking, |board| !live_pits(board).is_empty()).await;
    answered.assert_says("couldn't see to the end, so its move is an estimate");
}

#[tokio::test]
async fn a_hint_between_two_people_shows_on_the_board_once_for_each_position() {
    let club = Story::open().await;
    let options = [("rated", false.into()), ("rules", "quick".into())];
    let mut game = Match::begin(club.person("Ana"), club.person("Bo"), &options).await;
    for _ in 0..2 {
        assert_private(
            &game.mover().presses(&game.board, "Hint").await,
            "can see that you took a hint",
        );
    }
    club.until(&game.board, |board| board.text().contains("took a hint")).await;
    game.play_out().await;
    game.board.assert_says("took a hint");
}
