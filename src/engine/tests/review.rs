use super::support::game;
use crate::engine::coaching::review::{Mistake, Review, Verdict};
use crate::rules::{Game, Pit, Rules, Side};

#[test]
fn a_review_ranks_a_changed_result_above_a_dearer_mistake() {
    let game = game(Rules::default().with_extra_turn(false), "AFBECA");
    let movers: Vec<Side> = game.sowings().iter().map(|sowing| sowing.mover).collect();
    assert_eq!(movers, Side::BOTH.repeat(3));
    let best = Pit::ALL[3];
    let verdict =
        |(index, south_margin)| Verdict { south_margin, exact: index > 0, best: Some(best) };
    let verdicts = [20, 8, 14, 2, 2, -2, -2].into_iter().enumerate().map(verdict).collect();
    let review = Review { verdicts };
    let mistake = |sowing, cost| Mistake { sowing, better: best, cost, exact: sowing > 0 };
    assert_eq!(review.turning_points(&game), [mistake(0, 12), mistake(2, 12), mistake(4, 4)]);
    assert_eq!(Side::BOTH.map(|side| review.accuracy(&game, side)), [Some(17), Some(75)]);
    assert_eq!(review.accuracy(&Game::new(Rules::default(), Side::South), Side::South), None);
}
