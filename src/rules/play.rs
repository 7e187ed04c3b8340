//! What a move does, in each family of games.

use std::mem;

use super::errors::IllegalMove;
use super::events::{Ending, Event};
use super::family::Family;
use super::pit::{Hole, Pit};
use super::position::Position;
use super::preset::Capture;
use super::ring::Ring;
use super::rule_set::Rules;
use super::side::Side;

/// Plays one move and gives the position after it. `earlier` are the game's positions so far.
pub(super) fn play(
    rules: Rules,
    before: &Position,
    earlier: &[Position],
    pit: Pit,
    report: impl FnMut(Event),
) -> Result<Position, IllegalMove> {
    let (mover, family) = (before.check_move(pit)?, rules.family());
    let ring = Ring::new(family, before.width);
    let mut hand = Hand { family, ring, mover, board: *before, report };
    let mut landed = hand.sow(Hole::Pit(mover, pit));
    // Every lap leaves a stone in the store, so a relay comes to an end.
    while family.is_relay() && matches!(landed, Hole::Pit(..)) && hand.board.stones(landed) > 1 {
        landed = hand.sow(landed);
    }
    match family {
        Family::Oware => hand.capture_twos_and_threes(landed),
        _ => hand.capture_opposite(rules.capture(), landed),
    }
    let again = rules.extra_turn() && landed == Hole::Store(mover);
    let next = if again { mover } else { mover.opponent() };
    let after = hand.board.with_turn(family, next);
    Ok(match ending(family, &after, next, earlier) {
        Some(ending) => hand.end(ending),
        None if after.in_row(next) > 0 => after,
        None => {
            (hand.report)(Event::Pass(next));
            after.with_turn(family, next.opponent())
        }
    })
}

fn ending(family: Family, after: &Position, next: Side, earlier: &[Position]) -> Option<Ending> {
    // Stores never shrink, so nothing before the last capture can come round again.
    let mut since_capture = earlier.iter().rev().take_while(|it| it.stores == after.stores);
    match family {
        Family::Kalah | Family::Avalanche => {
            after.has_an_empty_row().then_some(Ending::OutOfStones)
        }
        Family::Congkak => (after.stones_in_play() == 0).then_some(Ending::OutOfStones),
        Family::Oware if after.has_a_majority() => Some(Ending::Majority),
        Family::Oware if after.legal_moves().next().is_none() => Some(Ending::CannotFeed(next)),
        Family::Oware => since_capture.any(|it| it == after).then_some(Ending::Repetition),
    }
}

/// Moves stones, and reports each thing that it does.
struct Hand<R> {
    family: Family,
    ring: Ring,
    mover: Side,
    board: Position,
    report: R,
}

impl<R: FnMut(Event)> Hand<R> {
    /// Lifts a pit and drops its stones. Returns where the last one fell.
    fn sow(&mut self, from: Hole) -> Hole {
        let mut stones = mem::take(self.board.stones_mut(from));
        (self.report)(Event::Lift { from, stones });
        let (mut path, mut landed) = (self.ring.after(from, self.mover), from);
        while let Some(hole) = path.next().filter(|_| stones > 0) {
            if hole == from && self.family == Family::Oware {
                (self.report)(Event::Skip { over: hole });
            } else {
                *self.board.stones_mut(hole) += 1;
                (self.report)(Event::Drop { into: hole });
                (stones, landed) = (stones - 1, hole);
            }
        }
        landed
    }

    fn capture_opposite(&mut self, rule: Capture, landed: Hole) {
        let across = match landed {
            Hole::Pit(side, column) if side == self.mover && self.board.stones(landed) == 1 => {
                Hole::Pit(side.opponent(), column)
            }
            _ => return,
        };
        let is_occupied = self.board.stones(across) > 0;
        if is_occupied && rule != Capture::None {
            self.capture(across);
        }
        if rule == Capture::Always || (is_occupied && rule == Capture::WhenOpposite) {
            self.capture(landed);
        }
    }

    fn capture_twos_and_threes(&mut self, landed: Hole) {
        let (opponent, board) = (self.mover.opponent(), self.board);
        let backwards = self.ring.pits(opponent).rev().map(|pit| Hole::Pit(opponent, pit));
        let chain = backwards
            .skip_while(|&hole| hole != landed)
            .take_while(|&hole| matches!(board.stones(hole), 2 | 3));
        match chain.clone().map(|hole| board.stones(hole)).sum::<u8>() {
            0 => {}
            all if all == board.in_row(opponent) => (self.report)(Event::GrandSlam),
            _ => chain.for_each(|hole| self.capture(hole)),
        }
    }

    fn capture(&mut self, from: Hole) {
        let stones = mem::take(self.board.stones_mut(from));
        self.board.stores[self.mover] += stones;
        (self.report)(Event::Capture { from, stones });
    }

    fn end(mut self, ending: Ending) -> Position {
        (self.report)(Event::End(ending));
        for owner in Side::BOTH {
            for pit in self.board.columns() {
                let stones = mem::take(self.board.stones_mut(Hole::Pit(owner, pit)));
                self.board.stores[owner] += stones;
                if stones > 0 {
                    (self.report)(Event::Sweep { owner, pit, stones });
                }
            }
        }
        self.board.finished()
    }
}
