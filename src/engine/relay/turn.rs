//! The ways in which a turn can go. Extra moves make a turn a tree of its own, with up to millions of
//! ends, so only its richest branches are followed at once.

use std::cmp::Reverse;

use super::board::{Board, Child};
use super::meter::Meter;
use super::variant::Variant;

/// Lists the ends of a turn, one layer of extra moves at a time.
#[derive(Default)]
pub struct TurnLister {
    layer: Vec<Child>,
    next_layer: Vec<Child>,
}

/// Which chains of extra moves to follow.
#[derive(Clone, Copy)]
pub struct Beam {
    /// So many of each length, the richest first.
    pub width: usize,
    /// Whether to list the others too, unfinished, as a proof must.
    pub keeps_rest: bool,
    /// A chain is listed unfinished once no more stones are left, since a table has its value.
    pub known_stones: u8,
}

impl TurnLister {
    /// Adds the turn's ends to `ends`, unless it comes on a chain that banks `need`, and returns that.
    pub fn list(
        &mut self,
        variant: &Variant,
        board: Board,
        need: u8,
        beam: Beam,
        ends: &mut Vec<Child>,
        meter: &mut Meter,
    ) -> Option<Child> {
        self.layer.clear();
        self.layer.push(Child { board, left: board.stones(), ..Child::default() });
        let mut is_first = true;
        while !self.layer.is_empty() {
            self.next_layer.clear();
            for chain in &self.layer {
                meter.nodes += 1;
                for slot in chain.board.moves() {
                    let mut child = variant.sow(chain.board, chain.left, slot);
                    child.score += chain.score;
                    child.slot = if is_first { slot } else { chain.slot };
                    if child.score >= need {
                        return Some(child);
                    }
                    // Moves against an empty row come in any order, so they are left to the hash.
                    let goes_on =
                        child.again && !child.board.is_solo() && child.left > beam.known_stones;
                    if goes_on { &mut self.next_layer } else { &mut *ends }.push(child);
                }
            }
            if self.next_layer.len() > beam.width {
                self.next_layer.select_nth_unstable_by_key(beam.width, |it| Reverse(it.score));
                if beam.keeps_rest {
                    ends.extend_from_slice(&self.next_layer[beam.width..]);
                }
                self.next_layer.truncate(beam.width);
            }
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            is_first = false;
        }
        None
    }
}

/// Rich ends first, and of those the ones that leave the opponent little to work with.
#[inline(always)]
pub fn priority(end: &Child) -> i32 {
    let prospects = match end.again {
        true => 2 * i32::from(end.left),
        false => -3 * i32::from(end.board.own_stones()) - 6 * i32::from(end.board.move_count()),
    };
    16 * i32::from(end.score) + prospects
}
