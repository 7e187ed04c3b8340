//! Follows the best play after a mistake and after the better move, and compares the two.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::jobs::Job;
use super::line::LineSearch;
use crate::engine::coaching::contrast::contrast;
use crate::engine::coaching::refutation::Refutation;
use crate::engine::interface::{Engine, Stop};
use crate::rules::{Game, Pit};

/// A proven line is followed to the game's end, since its later moves cost next to nothing.
const MOST_MOVES: usize = 200;
/// An estimated line goes beyond this only to finish the turn and its reply.
const MOST_ESTIMATED_MOVES: usize = 14;

pub struct RefutationJob {
    before: Game,
    /// After the move that was played, and after the better one.
    lines: [LineSearch; 2],
    /// The lines take turns, so that neither is left empty when time runs out.
    steps: usize,
    answer: watch::Sender<Option<Refutation>>,
}

impl RefutationJob {
    /// `None` if either move is illegal. Proofs get most of the `time`, and estimates the rest.
    pub fn prepare(
        engine: &Arc<dyn Engine>,
        before: &Game,
        [played, better]: [Pit; 2],
        time: Duration,
    ) -> Option<impl FnOnce(watch::Sender<Option<Refutation>>) -> RefutationJob + use<>> {
        let proofs_end = Instant::now() + time * 3 / 4;
        let line = |first| LineSearch::new(Arc::clone(engine), before, first, proofs_end);
        let (before, lines) = (before.clone(), [line(played)?, line(better)?]);
        Some(move |answer| RefutationJob { before, lines, steps: 0, answer })
    }
}

fn is_whole(line: &LineSearch) -> bool {
    let estimated = line.moves().len() - line.proven_moves().len();
    let is_long_enough = estimated >= MOST_ESTIMATED_MOVES && line.turns() >= 2;
    line.has_ended() || line.moves().len() >= MOST_MOVES || is_long_enough
}

impl Job for RefutationJob {
    fn work(&mut self, stop: Stop) -> bool {
        let known = self.lines.each_ref().map(|line| line.moves().len());
        while !(self.lines.iter().all(is_whole) || stop()) {
            self.steps += 1;
            let line = &mut self.lines[self.steps % 2];
            if !is_whole(line) {
                line.advance(stop);
            }
        }
        let [played, better] = &self.lines;
        let has_grown = known != [played.moves().len(), better.moves().len()];
        if has_grown || self.answer.borrow().is_none() {
            // A line that has not yet left its first move proves nothing.
            let is_proven =
                |line: &LineSearch| line.is_exact() && (line.has_ended() || line.moves().len() > 1);
            let exact = is_proven(played) && is_proven(better);
            self.answer.send_replace(contrast(&self.before, played.moves(), better.moves(), exact));
        }
        !self.lines.iter().all(is_whole)
    }
}
