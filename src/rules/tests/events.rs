//! Properties of the events, which are not public. `tests/rules.rs` has the rest.

use std::mem;

use proptest::prelude::*;
use proptest::sample::Index;

use super::support::any_rules;
use crate::rules::*;

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn the_events_alone_lead_from_each_position_to_the_next(rules in any_rules(), choices: [Index; 32]) {
        let mut game = Game::new(rules, Side::South);
        for choice in choices.iter().cycle() {
            let legal: Vec<Pit> = game.position().legal_moves().collect();
            if legal.is_empty() {
                break;
            }
            game.make_move(*choice.get(&legal))?;
        }
        let (mut board, mut hand) = (*game.start(), 0);
        for (played, after) in game.history().into_iter().zip(&game.positions()[1..]) {
            for &event in &played.events {
                let (from, stones, store) = match event {
                    Event::Drop { into } => {
                        hand -= 1;
                        *board.stones_mut(into) += 1;
                        continue;
                    }
                    Event::Lift { from, stones } => (from, stones, None),
                    Event::Capture { from, stones } => (from, stones, Some(played.mover)),
                    Event::Sweep { owner, pit, stones } => (Hole::Pit(owner, pit), stones, Some(owner)),
                    Event::Skip { .. } | Event::GrandSlam | Event::Pass(_) | Event::End(_) => continue,
                };
                prop_assert!(stones > 0);
                prop_assert_eq!(mem::take(board.stones_mut(from)), stones);
                *store.map_or(&mut hand, |side| &mut board.stores[side]) += stones;
            }
            prop_assert_eq!((hand, board.rows, board.stores), (0, after.rows, after.stores));
            prop_assert_eq!((&played.after, played.ending().is_some()), (after, after.turn().is_none()));
        }
    }
}

#[test]
fn each_move_of_the_reference_yields_the_events_that_it_is_said_to_show() {
    for line in include_str!("../../../tests/data/family-moves.tsv").lines().skip(1) {
        let row: Vec<&str> = line.split('\t').collect();
        let rules: Rules = row[0].parse().unwrap();
        let before = rules.position(row[1]).unwrap();
        let pit = row[3].chars().find_map(Pit::of_any_board).unwrap();
        let played = Move::after(rules, &[before], pit).unwrap();
        let is_oware = rules.family() == Family::Oware;
        let facts = [
            ("relay", played.lifts().count() > 1),
            ("pass", played.passed().is_some()),
            ("chain", is_oware && played.captures().count() > 1),
            ("grand-slam", played.events.contains(&Event::GrandSlam)),
            ("lap", played.events.iter().any(|event| matches!(event, Event::Skip { .. }))),
            ("must-feed", is_oware && before.has_an_empty_row()),
            ("majority", played.ending() == Some(Ending::Majority)),
            ("cannot-feed", matches!(played.ending(), Some(Ending::CannotFeed(_)))),
            ("end", played.ending() == Some(Ending::OutOfStones)),
        ];
        for (word, holds) in facts {
            assert_eq!(row[5].split(' ').any(|shown| shown == word), holds, "{word} in {line}");
        }
    }
}
