//! Kalah's view of a move, in which it is always one sowing.

use super::errors::IllegalMove;
use super::events::Event;
use super::family::Family;
use super::pit::{Hole, Pit};
use super::play::play;
use super::position::Position;
use super::ring::Ring;
use super::rule_set::Rules;
use super::side::{BySide, Side};

/// One move of Kalah and everything that came of it.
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
        let ring = Ring::new(Family::Kalah, self.after.width);
        ring.after(Hole::Pit(self.mover, self.from), self.mover).take(self.stones.into())
    }

    /// Whether the mover moves again.
    pub fn extra_turn(&self) -> bool {
        self.after.turn == Some(self.mover)
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Lift { stones, .. } => self.stones = stones,
            Event::Drop { into } => self.landed = into,
            Event::Capture { from: Hole::Pit(side, column), stones } => {
                let none = Captured { column, opposite: 0, landing_stone: false };
                let captured = self.capture.get_or_insert(none);
                match side == self.mover {
                    true => captured.landing_stone = true,
                    false => captured.opposite = stones,
                }
            }
            Event::End(_) => self.sweep = Some(BySide::default()),
            Event::Sweep { owner, stones, .. } => {
                self.sweep.get_or_insert_default()[owner] += stones
            }
            _ => {}
        }
    }
}

impl Position {
    /// Sows one of the mover's pits, under rules of Kalah. The board's width is the position's own.
    pub fn sow(&self, rules: Rules, from: Pit) -> Result<Sowing, IllegalMove> {
        if rules.family() != Family::Kalah {
            return Err(IllegalMove::NotKalah);
        }
        let mover = self.check_move(from)?;
        let (landed, after) = (Hole::Pit(mover, from), *self);
        let mut sowing =
            Sowing { mover, from, stones: 0, landed, capture: None, sweep: None, after };
        sowing.after = play(rules, self, &[], from, |event| sowing.note(event))?;
        Ok(sowing)
    }
}
