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
    let mistake =
        |index, cost| Mistake { index, better: best, cost, exact: index > 0, decided: index == 4 };
    assert_eq!(review.turning_points(&game), [mistake(0, 12), mistake(2, 12), mistake(4, 4)]);
    assert_eq!(Side::BOTH.map(|side| review.accuracy(&game, side)), [Some(17), Some(75)]);
    assert_eq!(review.accuracy(&Game::new(Rules::default(), Side::South), Side::South), None);
}

fn review(margins: &[i8]) -> Review {
    let verdict = |&south_margin| Verdict { south_margin, exact: true, best: Some(Pit::ALL[3]) };
    Review { verdicts: margins.iter().map(verdict).collect() }
}

#[test]
fn the_move_that_lost_is_a_turning_point_however_little_it_cost() {
    let game = game(Rules::default().with_extra_turn(false), "AFBECA");
    let points = review(&[20, -20, 18, -16, 1, -1, -1]).turning_points(&game);
    let found: Vec<_> = points.iter().map(|it| (it.index, it.decided)).collect();
    assert_eq!(found, [(0, false), (1, false), (4, true)]);
}

#[test]
fn a_game_is_lost_from_the_start_only_if_the_loser_never_had_a_draw() {
    assert_eq!(review(&[2, 2, 8]).lost_from_the_start(), Some(Side::North));
    assert_eq!(review(&[-2, -4]).lost_from_the_start(), Some(Side::South));
    assert_eq!(review(&[2, 0, 8]).lost_from_the_start(), None);
}

#[test]
fn an_estimate_yields_to_what_the_next_position_shows_and_a_proof_does_not() {
    let [a, b, ..] = Pit::ALL;
    let verdict = |south_margin, exact, best| Verdict { south_margin, exact, best: Some(best) };
    let corrected = |first: Verdict, next| first.corrected(Side::South, b, verdict(next, true, a));
    assert_eq!(corrected(verdict(2, false, a), -4), verdict(2, false, a));
    assert_eq!(corrected(verdict(2, false, a), 6), verdict(6, false, b));
    assert_eq!(corrected(verdict(2, false, b), -4), verdict(-4, false, b));
    assert_eq!(corrected(verdict(2, true, b), -4), verdict(2, true, b));
}
