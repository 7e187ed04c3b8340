//! Values every move of a position, and then follows the best. Several workers share one analysis,
//! each searching a different move.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::jobs::Job;
use super::line::LineSearch;
use crate::engine::coaching::analysis::{Analysis, PitValue};
use crate::engine::interface::{Engine, Search, Stop};
use crate::locks::locked;
use crate::rules::{Game, Pit, Side};

/// From the request until the values stand, and until the line's proofs give up.
const VALUES_TIME: Duration = Duration::from_millis(8500);
const WHOLE_TIME: Duration = Duration::from_millis(9700);
const FIRST_ESTIMATE: Duration = Duration::from_millis(2);
/// All the thinking that a move gets if its proof is out of reach.
const HOPELESS_TIME: Duration = Duration::from_millis(500);
/// How long one proof goes on before the others get their turn.
const PROOF_TURN: Duration = Duration::from_millis(500);
/// A proof that outlasts its first turn gives one slice in so many to its estimate.
const ESTIMATE_SHARE: u32 = 8;
const LINE_MOVES: usize = 12;

/// The search of the position after one move.
struct Branch {
    pit: Pit,
    search: Box<dyn Search>,
    /// The move keeps the turn, so the search's margin is the mover's own.
    moves_again: bool,
    spent: Duration,
    slices: u32,
}

impl Branch {
    fn think(&mut self, stop: Stop) {
        let started = Instant::now();
        let is_long = self.spent > PROOF_TURN && self.slices.is_multiple_of(ESTIMATE_SHARE);
        if self.slices == 0 {
            self.search.deepen(&|| started.elapsed() >= FIRST_ESTIMATE);
        } else if (self.search.is_within_reach() && !is_long) || !self.search.deepen(stop) {
            self.search.prove(stop);
        }
        self.spent += started.elapsed();
        self.slices += 1;
    }

    fn value(&self) -> PitValue {
        let result = self.search.result();
        let margin = if self.moves_again { result.margin } else { -result.margin };
        PitValue { pit: self.pit, margin, exact: result.exact }
    }

    fn is_settled(&self) -> bool {
        self.search.is_proven() || (self.spent >= HOPELESS_TIME && !self.search.is_within_reach())
    }
}

/// What the workers share.
struct Study {
    /// The branches that want more thought, and that no worker has in hand.
    waiting: Vec<Branch>,
    in_hand: usize,
    /// In column order; `None` until the pit's first estimate.
    values: Vec<(Pit, Option<PitValue>)>,
    is_line_claimed: bool,
}

impl Study {
    fn new(engine: &dyn Engine, game: &Game, mover: Side) -> Study {
        let (mut waiting, mut values) = (Vec::new(), Vec::new());
        for pit in game.position().legal_moves() {
            let mut next = game.clone();
            if next.make_move(pit).is_err() {
                continue;
            }
            let (after, search) = (next.position(), engine.search(&next));
            let ended = PitValue { pit, margin: after.lead(mover), exact: true };
            values.push((pit, search.is_none().then_some(ended)));
            let (moves_again, spent) = (after.turn() == Some(mover), Duration::ZERO);
            waiting.extend(search.map(|search| Branch {
                pit,
                search,
                moves_again,
                spent,
                slices: 0,
            }));
        }
        Study { waiting, in_hand: 0, values, is_line_claimed: false }
    }

    /// First estimates come first, and then the most promising move of those that have waited longest.
    fn lend(&mut self, is_late: bool) -> Option<Branch> {
        self.waiting.retain(|branch| !is_late || branch.slices == 0);
        let rank = |branch: &Branch| {
            let turn = if branch.search.is_within_reach() { PROOF_TURN } else { HOPELESS_TIME / 4 };
            let turns = branch.spent.as_millis() / turn.as_millis();
            (branch.slices > 0, turns, Reverse(branch.value().margin), branch.pit)
        };
        let next = (0..self.waiting.len()).min_by_key(|&at| rank(&self.waiting[at]))?;
        self.in_hand += 1;
        Some(self.waiting.swap_remove(next))
    }

    fn take_back(&mut self, branch: Branch) {
        self.in_hand -= 1;
        if let Some((_, value)) = self.values.iter_mut().find(|(pit, _)| *pit == branch.pit) {
            *value = Some(branch.value());
        }
        if !branch.is_settled() {
            self.waiting.push(branch);
        }
    }

    /// Every pit's value, once each has one.
    fn values(&self) -> Option<Vec<PitValue>> {
        self.values.iter().map(|&(_, value)| value).collect()
    }
}

/// One worker's part in an analysis.
pub struct AnalysisJob {
    engine: Arc<dyn Engine>,
    game: Arc<Game>,
    asked: Instant,
    study: Arc<Mutex<Study>>,
    /// Only the job that settles the last value goes on to the line.
    line: Option<LineSearch>,
    report: watch::Sender<Analysis>,
}

impl AnalysisJob {
    /// So many jobs that share the analysis of a game in which `mover` is to move.
    pub fn team(
        engine: &Arc<dyn Engine>,
        game: &Game,
        mover: Side,
        report: &watch::Sender<Analysis>,
        size: usize,
    ) -> Vec<Box<dyn Job>> {
        let study = Arc::new(Mutex::new(Study::new(&**engine, game, mover)));
        let (game, asked) = (Arc::new(game.clone()), Instant::now());
        let job = |_| -> Box<dyn Job> {
            let (engine, game, study) = (Arc::clone(engine), Arc::clone(&game), Arc::clone(&study));
            Box::new(AnalysisJob { engine, game, asked, study, line: None, report: report.clone() })
        };
        (0..size).map(job).collect()
    }

    /// Thinks about one move. Returns whether anything is left for this job.
    fn value_a_move(&mut self, stop: Stop) -> bool {
        let mut study = locked(&self.study);
        if let Some(mut branch) = study.lend(self.asked.elapsed() >= VALUES_TIME) {
            drop(study);
            branch.think(stop);
            study = locked(&self.study);
            study.take_back(branch);
        }
        let Some(values) = study.values() else { return !study.waiting.is_empty() };
        self.report.send_if_modified(|analysis| {
            let is_news = analysis.values != values;
            analysis.values.clone_from(&values);
            is_news
        });
        if study.waiting.is_empty() && study.in_hand == 0 && !study.is_line_claimed {
            study.is_line_claimed = true;
            let best = values.iter().min_by_key(|value| Reverse((value.margin, value.exact)));
            self.line = best.and_then(|best| {
                let (engine, end) = (Arc::clone(&self.engine), self.asked + WHOLE_TIME);
                // A proof that has just run out of time would only do so again.
                let end = if best.exact { end } else { self.asked };
                Some(LineSearch::new(engine, &self.game, best.pit, end)?.after_proof(best.exact))
            });
        }
        !study.waiting.is_empty() || self.line.is_some()
    }
}

/// Lengthens the line, and publishes it once it is whole. Returns whether there is more to do.
fn follow(line: &mut LineSearch, report: &watch::Sender<Analysis>, stop: Stop) -> bool {
    let is_exact = report.borrow().values.iter().all(|value| value.exact);
    line.advance(stop);
    // Proven values get a proven line, even if that is a short one.
    let is_whole = line.has_ended() || line.moves().len() >= LINE_MOVES;
    if !is_whole && (line.is_exact() || !is_exact) {
        return true;
    }
    report.send_modify(|analysis| {
        analysis.line = if is_exact { line.proven_moves() } else { line.moves() }.to_vec();
        (analysis.is_line_exact, analysis.is_done) = (is_exact, true);
    });
    false
}

impl Job for AnalysisJob {
    fn work(&mut self, stop: Stop) -> bool {
        while !self.report.is_closed() {
            let goes_on = match &mut self.line {
                Some(line) => follow(line, &self.report, stop),
                None => self.value_a_move(stop),
            };
            if !goes_on || stop() {
                return goes_on;
            }
        }
        false
    }
}
