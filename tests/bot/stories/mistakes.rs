//! "Learn from my mistakes".

use mancala_bot::engine::Solver;
use mancala_bot::rules::*;

use crate::story::*;

#[tokio::test]
async fn a_players_own_mistakes_are_puzzles_that_any_best_move_solves() {
    let club = Story::open().await;
    let (rules, bo) = (Preset::Quick.rules(), club.person("Bo"));
    let mut game = Match::begin(club.person("Ana"), bo, &[("rules", "quick".into())]).await;
    game.play_out().await;
    let mut solver = Solver::new(rules).unwrap();
    let mut costs = |position| {
        let margins = margins(&mut solver, rules, position);
        let best = margins.iter().max().unwrap().0;
        margins.into_iter().map(|(margin, pit)| (best - margin, pit)).collect::<Vec<_>>()
    };
    // Each player always took the leftmost pit.
    let positions = club.history(&game.board)[1..].iter().map(position).collect::<Vec<_>>();
    let own = positions.into_iter().filter(|it| it.turn() == Some(Side::North));
    let mistakes: Vec<Position> = own.filter(|&it| costs(it)[0].0 > 0).collect();
    assert!(mistakes.len() > 1, "{mistakes:?}");

    let chart = reviewed(&club, &bo.presses(&game.board, "Review").await).await;
    let mut page = bo.presses(&chart, "Learn from my mistakes").await;
    for (number, &mistake) in (1..).zip(&mistakes) {
        assert_private(&page, &format!("Mistake {number} of {}", mistakes.len()));
        assert_eq!(position(&page), mistake);
        assert!(page.buttons()[0].label.starts_with('F') && alt_text(&page).contains("Bo, bottom"));
        for (place, (cost, pit)) in costs(mistake).into_iter().enumerate() {
            bo.presses(&page, &label(pit)).await.assert_says(&match (place, cost) {
                (0, _) => "is the move from the game".to_owned(),
                (_, 0) => format!("Yes! **{pit}** is best"),
                _ => format!("ends {cost} stones worse"),
            });
        }
        let shown = bo.presses(&page, "Show me").await;
        assert!(live_pits(shown.assert_says("**Why not ")).is_empty());
        page = bo.presses(&shown, if number < mistakes.len() { "Next" } else { "Chart" }).await;
    }
    assert_eq!(page.text(), chart.text());
    let onlookers = club.person("Cy").presses(&game.board, "Review").await;
    assert!(onlookers.button("Learn from the mistakes").is_some());
}
