use std::{iter, mem};

use super::pit::{Hole, Pit};
use super::position::Position;
use super::rule_set::{Capture, Rules};
use super::side::{BySide, Side};

/// One move and everything that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sowing {
    /// Who moved.
    pub mover: Side,
    /// The pit that was emptied.
    pub from: Pit,
    /// How many stones were lifted.
    pub stones: u8,
    /// Where the last stone fell.
    pub landed: Hole,
    /// The capture, if any stone went to the store by one.
    pub capture: Option<Captured>,
    /// If the game ended, the stones that went from each row to its owner's store.
    pub sweep: Option<BySide<u8>>,
    /// The position after the capture and the sweep.
    pub after: Position,
}

/// The stones that a capture took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Captured {
    /// The column of the landing pit and of the pit opposite.
    pub column: Pit,
    /// Stones taken from the opponent's pit, which may be none.
    pub opposite: u8,
    /// Whether the landing stone went to the store too.
    pub landing_stone: bool,
}

impl Captured {
    /// All stones that reached the store.
    pub fn total(self) -> u8 {
        self.opposite + u8::from(self.landing_stone)
    }
}

impl Sowing {
    /// The holes that got a stone, in order. A long sowing names a hole more than once.
    pub fn drops(&self) -> impl Iterator<Item = Hole> + use<> {
        path(self.mover, self.from, self.stones, self.after.width)
    }

    /// Whether the mover moves again.
    pub fn extra_turn(&self) -> bool {
        self.after.turn == Some(self.mover)
    }
}

fn path(mover: Side, from: Pit, stones: u8, width: u8) -> impl Iterator<Item = Hole> {
    iter::successors(Some(Hole::Pit(mover, from)), move |hole| Some(hole.next(mover, width)))
        .skip(1)
        .take(usize::from(stones))
}

impl Position {
    /// Sows one of the mover's pits. The board's width is the position's own.
    pub fn sow(&self, rules: Rules, from: Pit) -> Result<Sowing, IllegalMove> {
        let mover = self.turn.ok_or(IllegalMove::GameOver)?;
        if from.index() >= usize::from(self.width) {
            return Err(IllegalMove::NoSuchPit(from));
        }
        let mut after = *self;
        let mut landed = Hole::Pit(mover, from);
        let stones = mem::take(after.stones_mut(landed));
        if stones == 0 {
            return Err(IllegalMove::EmptyPit(mover, from));
        }
        for hole in path(mover, from, stones, self.width) {
            *after.stones_mut(hole) += 1;
            landed = hole;
        }
        let capture = after.capture(rules.capture(), mover, landed);
        let sweep = after.sweep();
        after.turn = match sweep {
            Some(_) => None,
            None if rules.extra_turn() && landed == Hole::Store(mover) => Some(mover),
            None => Some(mover.opponent()),
        };
        Ok(Sowing { mover, from, stones, landed, capture, sweep, after })
    }

    fn capture(&mut self, rule: Capture, mover: Side, landed: Hole) -> Option<Captured> {
        let column = match landed {
            Hole::Pit(side, column) if side == mover && self.stones(landed) == 1 => column,
            _ => return None,
        };
        let across = Hole::Pit(mover.opponent(), column);
        let opposite = self.stones(across);
        let landing_stone = match rule {
            Capture::Always => true,
            Capture::WhenOpposite if opposite > 0 => true,
            Capture::OppositeOnly if opposite > 0 => false,
            _ => return None,
        };
        let captured = Captured { column, opposite, landing_stone };
        *self.stones_mut(across) = 0;
        *self.stones_mut(landed) -= u8::from(landing_stone);
        self.stores[mover] += captured.total();
        Some(captured)
    }

    fn sweep(&mut self) -> Option<BySide<u8>> {
        let left = BySide::from_fn(|side| self.rows[side].iter().sum::<u8>());
        if left.south > 0 && left.north > 0 {
            return None;
        }
        self.rows = BySide::default();
        self.stores = BySide::from_fn(|side| self.stores[side] + left[side]);
        Some(left)
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody is to move.
    #[error("the game is already over: leave out this move and the ones after it")]
    GameOver,
    /// The board is too short for this column.
    #[error("this board has no pit {0}: choose an earlier letter")]
    NoSuchPit(Pit),
    /// The pit holds no stones.
    #[error("{0}'s pit {1} is empty: choose a pit with stones in it")]
    EmptyPit(Side, Pit),
}
