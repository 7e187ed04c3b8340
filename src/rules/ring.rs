//! The way that stones travel round the board.

use std::iter;

use super::family::Family;
use super::pit::{Hole, Pit};
use super::rule_set::Rules;
use super::side::Side;

#[derive(Clone, Copy)]
pub(crate) struct Ring {
    family: Family,
    width: usize,
}

impl Ring {
    pub fn of(rules: Rules) -> Ring {
        Ring::new(rules.family(), rules.pits())
    }

    pub(super) fn new(family: Family, width: u8) -> Ring {
        Ring { family, width: width.into() }
    }

    /// Turns a column's number into its place in a side's sowing order, and back.
    fn turned(self, side: Side, number: usize) -> usize {
        let sows_rightward = (side == Side::South) != self.family.is_clockwise();
        if sows_rightward { number } else { self.width - 1 - number }
    }

    /// A side's pits in the order in which it sows them.
    pub fn pits(self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        (0..self.width).map(move |place| Pit::COLUMNS[self.turned(side, place)])
    }

    /// The holes that `mover` comes to after `from`, lap after lap. The opponent's store is not among
    /// them, and in Oware neither store is.
    pub fn after(self, from: Hole, mover: Side) -> impl Iterator<Item = Hole> + use<> {
        let pit = move |side, place| Hole::Pit(side, Pit::COLUMNS[self.turned(side, place)]);
        let next = move |hole: &Hole| {
            Some(match *hole {
                Hole::Pit(side, column) => match self.turned(side, column.index()) + 1 {
                    place if place < self.width => pit(side, place),
                    _ if side == mover && self.family != Family::Oware => Hole::Store(side),
                    _ => pit(side.opponent(), 0),
                },
                Hole::Store(side) => pit(side.opponent(), 0),
            })
        };
        iter::successors(Some(from), next).skip(1)
    }
}
