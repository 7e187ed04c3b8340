//! A move as the things that happen on the board. Whatever shows a move reads these, and so needs
//! to know no game's rules.

use std::iter;

use super::game::Game;
use super::pit::{Hole, Pit};
use super::position::Position;
use super::side::Side;
use super::sowing::Sowing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The mover picks up all that lies in a pit.
    Lift { from: Hole, stones: u8 },
    /// One stone leaves the hand.
    Drop { into: Hole },
    /// All that lies in a pit goes to the mover's store.
    Capture { from: Hole, stones: u8 },
    /// The game has ended, and all that lies in a pit goes to its owner's store.
    Sweep { owner: Side, pit: Pit, stones: u8 },
}

/// One move of any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub mover: Side,
    pub pit: Pit,
    /// In order, beginning with a lift.
    pub events: Vec<Event>,
    pub after: Position,
}

impl Move {
    fn of(before: &Position, sowing: &Sowing) -> Move {
        let (mover, mut board) = (sowing.mover, *before);
        let from = Hole::Pit(mover, sowing.from);
        let mut events = vec![Event::Lift { from, stones: std::mem::take(board.stones_mut(from)) }];
        for into in sowing.drops() {
            *board.stones_mut(into) += 1;
            events.push(Event::Drop { into });
        }
        if let Some(captured) = sowing.capture {
            let taken =
                [(mover.opponent(), captured.opposite > 0), (mover, captured.landing_stone)];
            for (side, _) in taken.into_iter().filter(|&(_, is_taken)| is_taken) {
                let from = Hole::Pit(side, captured.column);
                let stones = std::mem::take(board.stones_mut(from));
                events.push(Event::Capture { from, stones });
            }
        }
        for owner in Side::BOTH.into_iter().filter(|_| sowing.sweep.is_some()) {
            let left = iter::zip(board.columns(), board.row(owner)).filter(|(_, left)| **left > 0);
            events.extend(left.map(|(pit, &stones)| Event::Sweep { owner, pit, stones }));
        }
        Move { mover, pit: sowing.from, events, after: sowing.after }
    }

    /// The holes that got a stone, in order.
    pub fn drops(&self) -> impl DoubleEndedIterator<Item = Hole> {
        self.events.iter().filter_map(|event| match *event {
            Event::Drop { into } => Some(into),
            _ => None,
        })
    }

    /// Where the last stone fell.
    pub fn landed(&self) -> Hole {
        self.drops().next_back().unwrap_or(Hole::Pit(self.mover, self.pit))
    }

    /// Each pit that was captured, with its stones.
    pub fn captures(&self) -> impl Iterator<Item = (Hole, u8)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Capture { from, stones } => Some((from, stones)),
            _ => None,
        })
    }

    /// The stones that the end of the game took from `side`'s row to its store.
    pub fn swept(&self, side: Side) -> u8 {
        let stones = self.events.iter().map(|event| match *event {
            Event::Sweep { owner, stones, .. } if owner == side => stones,
            _ => 0,
        });
        stones.sum()
    }

    pub fn moves_again(&self) -> bool {
        self.after.turn() == Some(self.mover)
    }
}

impl Game {
    /// Every move so far.
    pub(crate) fn history(&self) -> Vec<Move> {
        let befores = iter::once(self.start()).chain(self.sowings().iter().map(|it| &it.after));
        iter::zip(befores, self.sowings()).map(|(before, it)| Move::of(before, it)).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::rule_set::{Capture, Rules};

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn the_events_alone_lead_from_each_position_to_the_next(
            pits in Rules::PITS,
            stones in Rules::STONES,
            capture in prop::sample::select(Capture::ALL),
            extra_turn: bool,
            choices: [prop::sample::Index; 32],
        ) {
            let rules = Rules::default().with_pits(pits)?.with_stones(stones)?;
            let mut game =
                Game::new(rules.with_capture(capture).with_extra_turn(extra_turn), Side::South);
            for choice in choices.iter().cycle() {
                let legal: Vec<Pit> = game.position().legal_moves().collect();
                if legal.is_empty() {
                    break;
                }
                game.play(*choice.get(&legal))?;
            }
            let (mut board, mut hand) = (*game.start(), 0);
            for played in game.history() {
                for &event in &played.events {
                    let (from, stones, store) = match event {
                        Event::Drop { into } => {
                            hand -= 1;
                            *board.stones_mut(into) += 1;
                            continue;
                        }
                        Event::Lift { from, stones } => (from, stones, None),
                        Event::Capture { from, stones } => (from, stones, Some(played.mover)),
                        Event::Sweep { owner, pit, stones } => {
                            (Hole::Pit(owner, pit), stones, Some(owner))
                        }
                    };
                    prop_assert!(stones > 0);
                    prop_assert_eq!(std::mem::take(board.stones_mut(from)), stones);
                    *store.map_or(&mut hand, |side| &mut board.stores[side]) += stones;
                }
                prop_assert_eq!((hand, board.rows, board.stores), (0, played.after.rows, played.after.stores));
            }
        }
    }
}
