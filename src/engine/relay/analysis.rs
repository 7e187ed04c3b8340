//! What is known of one position between slices: proven bounds on the mover's gain, and an estimate.

use std::sync::Arc;

use super::board::{Board, pits};
use super::horizon::Horizon;
use super::meter::{Meter, Paused};
use super::question::{Answer, Question};
use super::tables::{Context, Tables};
use super::variant::Variant;
use crate::engine::interface::{Search, SearchResult, Stop};
use crate::rules::{Pit, Position, Rules};

/// A proof begins with an estimate of so many turns, since it may be cut short with no move to show.
const FIRST_TURNS: u8 = 2;
const MOST_TURNS: u8 = 24;

/// Closes in on the mover's gain by halving, since a question far from the truth is soon answered.
struct Bisection {
    horizon: Horizon,
    lower: u8,
    upper: u8,
    /// A move that gains at least `lower`.
    slot: u8,
    asking: Option<Question>,
}

impl Bisection {
    fn new(board: Board, horizon: Horizon) -> Bisection {
        let slot = board.moves().next().unwrap_or(0);
        Bisection { horizon, lower: 0, upper: board.stones(), slot, asking: None }
    }

    fn finish(&mut self, board: Board, context: Context, meter: &mut Meter) -> Result<(), Paused> {
        while self.lower < self.upper {
            let middle = (self.lower + self.upper).div_ceil(2);
            let question =
                self.asking.get_or_insert_with(|| Question::new(board, middle, self.horizon));
            let Answer { gain, slot } = question.answer(context, meter)?;
            // The answers of an estimate can contradict each other.
            if gain >= question.need() {
                (self.lower, self.slot) = (gain.min(self.upper), slot);
            } else {
                self.upper = gain.max(self.lower);
            }
            self.asking = None;
        }
        Ok(())
    }
}

pub struct Analysis {
    tables: Arc<Tables>,
    rules: Rules,
    variant: &'static Variant,
    board: Board,
    /// The mover's pits, by slot.
    pits: Vec<Pit>,
    /// The mover's lead in the stores.
    lead: i8,
    proof: Bisection,
    estimate: Answer,
    /// How many turns `estimate` looked ahead.
    turns: u8,
    next_estimate: Bisection,
    nodes: u64,
}

impl Analysis {
    /// `None` once the game is over.
    pub fn new(tables: Arc<Tables>, rules: Rules, position: &Position) -> Option<Analysis> {
        let (variant, mover) = (Variant::of(rules)?, position.turn()?);
        let board = Board::of(rules, position, mover);
        let proof = Bisection::new(board, Horizon::End);
        Some(Analysis {
            tables,
            rules,
            variant,
            board,
            pits: pits(rules, mover).collect(),
            lead: position.lead(mover),
            estimate: Answer { gain: variant.likely_gain(board.stones()), slot: proof.slot },
            proof,
            turns: 0,
            next_estimate: Bisection::new(board, Horizon::Turns(1)),
            nodes: 0,
        })
    }

    /// Estimates up to `turns` ahead and then, if asked to, proves.
    fn work(&mut self, turns: u8, proves: bool, stop: Stop) {
        let (tables, board) = (Arc::clone(&self.tables), self.board);
        let endgame = &tables.endgame(self.rules, self.variant);
        let context = Context { variant: self.variant, hashes: tables.hashes(), endgame };
        let mut meter = Meter::new(self.nodes, &|| false);
        // One turn takes a few milliseconds at worst, and without it there is no move worth playing.
        let _never_paused = self.estimate_up_to(1, context, &mut meter);
        meter = Meter::new(meter.nodes, stop);
        if self.estimate_up_to(turns, context, &mut meter).is_ok() && proves {
            let _goes_on_later = self.proof.finish(board, context, &mut meter);
        }
        self.nodes = meter.nodes;
    }

    fn estimate_up_to(
        &mut self,
        turns: u8,
        context: Context,
        meter: &mut Meter,
    ) -> Result<(), Paused> {
        while self.turns < turns && !self.is_proven() {
            self.next_estimate.finish(self.board, context, meter)?;
            self.estimate =
                Answer { gain: self.next_estimate.lower, slot: self.next_estimate.slot };
            self.turns += 1;
            self.next_estimate = Bisection::new(self.board, Horizon::Turns(self.turns + 1));
        }
        Ok(())
    }
}

impl Search for Analysis {
    fn prove(&mut self, stop: Stop) {
        self.work(FIRST_TURNS, true, stop);
    }

    fn deepen(&mut self, stop: Stop) -> bool {
        self.work(MOST_TURNS, false, stop);
        self.turns < MOST_TURNS && !self.is_proven()
    }

    fn learn(&mut self, pit: Pit, margin: i8) {
        let gain = (i16::from(margin) - i16::from(self.lead) + i16::from(self.board.stones())) / 2;
        let slot = self.board.moves().find(|&slot| self.pits[usize::from(slot)] == pit);
        let is_news = (self.proof.lower.into()..=self.proof.upper.into()).contains(&gain);
        if let Some(slot) = slot.filter(|_| is_news) {
            self.proof = Bisection { lower: gain as u8, slot, asking: None, ..self.proof };
        }
    }

    fn is_within_reach(&self) -> bool {
        self.board.stones() <= self.variant.reach()
    }

    fn result(&self) -> SearchResult {
        let Bisection { lower, upper, slot, .. } = self.proof;
        let gain = self.estimate.gain.clamp(lower, upper);
        // A move that is proven to reach the estimate is better than one that is thought to.
        let slot = if lower == gain && gain > 0 { slot } else { self.estimate.slot };
        let margin = i16::from(self.lead) + 2 * i16::from(gain) - i16::from(self.board.stones());
        SearchResult {
            best: self.pits[usize::from(slot)],
            margin: margin as i8,
            exact: lower == upper,
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
