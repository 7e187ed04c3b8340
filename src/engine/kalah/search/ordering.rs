//! The order in which a proof tries its moves: the one with the least effort first.

use super::claim::Claim;
use super::effort::Forecaster;
use super::slots::Slots;
use crate::engine::kalah::board::Child;
use crate::rules::MAX_PITS;

/// A mover who is expected to fall short by more stones than this is given up.
const HOPELESS_STONES: f32 = 3.0;
/// A proof of more effort than this repays a closer look at its first move.
const LARGE: f32 = 7.0;
/// The closer look is for the moves whose effort is within this of the least.
const RIVAL: f32 = 2.5;
/// For each unit of effort above `LARGE` it goes so many moves further, and its lines go on until
/// their effort is so much lower. That keeps it a small part of the proof.
const MOVES_AN_EFFORT: f32 = 0.7;
const FALL_AN_EFFORT: f32 = 0.3;
/// A search cannot pause while it looks, and looks again when it goes on.
const MOST_MOVES: u8 = 4;
/// A rank is this, less the effort in parts.
const EASIEST: i32 = 1 << 20;
const PARTS: f32 = 256.0;
/// So many parts favour each slot over the one before. A steady choice among like moves makes more
/// lines meet in the hash.
const SLOT_PARTS: i32 = 12;

/// What is expected of the mover's claim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    /// It may well hold.
    Open,
    /// Every move will have to be refuted, so their order hardly matters.
    Lost,
}

impl Outlook {
    /// The outlook of whoever moves next. One side's claim holds just if the other's is lost.
    #[inline(always)]
    pub fn after(self, child: &Child) -> Outlook {
        if child.again == (self == Outlook::Lost) { Outlook::Lost } else { Outlook::Open }
    }

    /// Lost only if the evaluator agrees, since a proof with its moves in any order is vast.
    #[inline(always)]
    pub fn checked(self, forecaster: &Forecaster, claim: Claim) -> Outlook {
        let lost = self == Outlook::Lost && forecaster.spare_stones(claim) < -HOPELESS_STONES;
        if lost { Outlook::Lost } else { Outlook::Open }
    }
}

/// For each slot, its rank and then its number in three bits; or zero if it is not to be tried.
pub struct MoveOrder([i32; 8]);

impl MoveOrder {
    /// Orders the `open` ones of the `children` of a mover's claim.
    #[inline(always)]
    pub fn new(
        forecaster: &Forecaster,
        claim: Claim,
        outlook: Outlook,
        children: &[Child; 8],
        open: Slots,
    ) -> MoveOrder {
        let mut order = MoveOrder([0; 8]);
        if outlook == Outlook::Lost || !open.has_several() {
            open.iter().for_each(|slot| order.set(slot, EASIEST + i32::from(children[slot].again)));
            return order;
        }
        let (mut efforts, mut least) = ([0.0; 8], f32::MAX);
        for slot in open.iter() {
            efforts[slot] = forecaster.effort(claim.after(&children[slot]));
            least = least.min(efforts[slot]);
            order.set(slot, rank(efforts[slot]) + SLOT_PARTS * slot as i32);
        }
        if least > LARGE * forecaster.scale() {
            let is_rival = |&slot: &usize| efforts[slot] < least + RIVAL;
            let rivals: Slots = open.iter().filter(is_rival).collect();
            if rivals.has_several() {
                order.look_closer(forecaster, claim, children, rivals, least);
            }
        }
        order
    }

    /// Orders the `rivals` by looking ahead. They all stay before the other moves.
    #[cold]
    fn look_closer(
        &mut self,
        forecaster: &Forecaster,
        claim: Claim,
        children: &[Child; 8],
        rivals: Slots,
        least: f32,
    ) {
        let excess = least - LARGE * forecaster.scale();
        let moves = ((1.0 + excess * MOVES_AN_EFFORT) as u8).min(MOST_MOVES);
        let floor = least - 1.0 - excess * FALL_AN_EFFORT;
        for slot in rivals.iter() {
            let effort = forecaster.look_ahead(claim.after(&children[slot]), moves, floor);
            self.set(slot, 2 * EASIEST + rank(effort));
        }
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, rank: i32) {
        self.0[slot] = rank << 3 | slot as i32;
    }

    /// Puts a slot back, behind all those that have not been tried.
    pub fn leave_for_last(&mut self, slot: usize) {
        self.set(slot, 1);
    }
}

/// It is positive however wild the forecast, since a move that was dropped would spoil the proof.
#[inline(always)]
fn rank(effort: f32) -> i32 {
    EASIEST - ((effort * PARTS) as i32).clamp(0, EASIEST / 2)
}

impl Iterator for MoveOrder {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = self.0[..MAX_PITS].iter().copied().fold(0, i32::max);
        let slot = first as usize & 7;
        self.0[slot] = 0;
        (first > 0).then_some(slot)
    }
}
