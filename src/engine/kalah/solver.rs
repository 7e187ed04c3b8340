//! The solver as scripts and other programs use it: one position at a time, on the caller's thread.

use std::io;
use std::time::{Duration, Instant};

use super::board::Variant;
use super::endgame::build::Progress;
use super::endgame::cache::Cache;
use super::endgame::layout::Layout;
use super::endgame::manager::TableManager;
use super::endgame::tables::Endgame;
use super::search::analysis::{Analysis, HashTables, SearchContext};
use crate::engine::config::EngineConfig;
use crate::engine::declined::Declined;
use crate::engine::solution::{Allowance, Solution};
use crate::rules::{Family, Position, PositionError, Rules};

/// Roughly how long one thread takes to build a byte of a table.
const BUILD_TIME_A_BYTE: Duration = Duration::from_nanos(40);
/// Most proofs fit a hash of this size, and the system takes long to clear the full one.
const FIRST_HASH_BYTES: usize = 4 << 20;

/// Finds the final margin of a position of Kalah under best play.
///
/// It needs nothing prepared: while a proof drags on, it builds ever larger endgame tables to
/// shorten it. It keeps what it has learnt from one position to the next, in about 220 MiB at most.
///
/// ```
/// use mancala_bot::engine::Solver;
/// use mancala_bot::rules::{Position, Preset, Side};
///
/// let rules = Preset::Quick.rules();
/// let solution = Solver::new(rules)?.solve(&Position::start(rules, Side::South))?;
/// assert_eq!((solution.margin, solution.exact), (10, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rules: Rules,
    hashes: HashTables,
    /// The size that the hash has yet to grow to.
    full_hash_bytes: Option<usize>,
    endgame: Endgame,
    cache: Cache,
    most_stones: u8,
    threads: usize,
    book: bool,
    time_limit: Option<Duration>,
}

impl Solver {
    /// A solver with one thread, which writes no files. Fails if the rules are not Kalah's, or
    /// if memory is refused.
    pub fn new(rules: Rules) -> io::Result<Solver> {
        let config = EngineConfig { cache_dir: Default::default(), memory_mib: 512 };
        Ok(Solver { cache: Cache::none(), ..Solver::cached(rules, &config)? })
    }

    /// A solver that shares the bot's cache folder and keeps to its memory setting.
    pub(crate) fn cached(rules: Rules, config: &EngineConfig) -> io::Result<Solver> {
        if rules.family() != Family::Kalah {
            return Err(io::Error::new(io::ErrorKind::Unsupported, Declined::UnknownGame));
        }
        Ok(Solver {
            rules,
            full_hash_bytes: Some(config.hash_bytes()),
            hashes: HashTables::starting_at(FIRST_HASH_BYTES, config.hash_bytes()).map_err(
                |cause| {
                    io::Error::new(
                        cause.kind(),
                        format!("no memory for the solver's hash: {cause}"),
                    )
                },
            )?,
            endgame: Endgame::empty(Variant::of(rules)),
            cache: Cache::new(config),
            most_stones: TableManager::stones_alone(config, rules),
            threads: 1,
            book: true,
            time_limit: None,
        })
    }

    /// Searches and builds with this many threads, from 1 to 64.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Solver {
        Solver { threads: threads.clamp(1, 64), ..self }
    }

    /// Settles for an estimate of a position that is not proven in about this time. Without a limit
    /// a proof runs to its end, but one that is hopeless, as with six stones a pit, is not pursued.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Solver {
        Solver { time_limit: Some(limit), ..self }
    }

    /// Whether to take answers from the opening book, as it does at first.
    #[must_use]
    pub fn with_book(self, book: bool) -> Solver {
        Solver { book, ..self }
    }

    /// Solves a position on the rules' board.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, PositionError> {
        position.check_fits(self.rules)?;
        Ok(self.solve_within(position, self.allowance(position)))
    }

    pub(in crate::engine) fn allowance(&self, position: &Position) -> Allowance {
        let reach = i32::from(self.most_stones.max(20)) + self.endgame.variant().reach() * 3 / 2;
        match self.time_limit {
            None if i32::from(position.stones_in_play()) > reach => Allowance::HOPELESS,
            limit => Allowance { limit, proof_tenths: 9 },
        }
    }

    pub(in crate::engine) fn solve_within(
        &mut self,
        position: &Position,
        allowance: Allowance,
    ) -> Solution {
        let Allowance { limit, proof_tenths } = allowance;
        let Some(analysis) = Analysis::new(self.rules, *position) else {
            return Solution::of_finished(position);
        };
        let mut analysis = if self.book { analysis.with_book() } else { analysis };
        let started = Instant::now();
        let past = |tenths| limit.is_some_and(|all| started.elapsed() > all / 10 * tenths);
        let mut useful = self.most_stones.min(position.stones_in_play());
        while !analysis.is_proven() && !past(proof_tenths) {
            while self.endgame.stones() < useful
                && !past(proof_tenths)
                && self.cache.load_next(&mut self.endgame)
            {}
            // Searching for as long as the next layer would take, before building it, wastes at
            // most half of the time whichever turns out to be needed.
            let build_at = (self.endgame.stones() < useful).then(|| {
                let bytes = Layout::new(self.rules.pits(), self.endgame.stones() + 1).bytes();
                Instant::now() + BUILD_TIME_A_BYTE.mul_f64(bytes as f64 / self.threads as f64)
            });
            let stop = || {
                past(proof_tenths)
                    || self.is_hash_cramped()
                    || build_at.is_some_and(|end| Instant::now() > end)
            };
            let context =
                SearchContext { hashes: &self.hashes, endgame: &self.endgame, stop: &stop };
            analysis.prove_in_parallel(context, self.threads);
            if self.is_hash_cramped() {
                self.grow_hash();
            } else if !analysis.is_proven()
                && build_at.is_some()
                && self
                    .cache
                    .grow(&mut self.endgame, self.threads, &|_| !past(proof_tenths))
                    .is_err()
            {
                useful = 0;
            }
        }
        analysis.deepen(SearchContext {
            hashes: &self.hashes,
            endgame: &self.endgame,
            stop: &|| past(10),
        });
        Solution::of_search(analysis.result(), analysis.nodes)
    }

    fn is_hash_cramped(&self) -> bool {
        self.full_hash_bytes.is_some() && self.hashes.proofs.far.is_half_full()
    }

    /// Gives the hash its full size. If memory is refused, proofs make do with the small one.
    pub(super) fn grow_hash(&mut self) {
        if let Some(bytes) = self.full_hash_bytes.take()
            && let Err(error) = self.hashes.proofs.far.grow(bytes)
        {
            tracing::warn!(%error, "no memory for the solver's hash: lower MANCALA_MEMORY_MIB");
        }
    }

    /// The most stones that this solver's tables will cover, and their size in bytes.
    pub(crate) fn table_size(&self) -> (u8, usize) {
        let layers = (2..=self.most_stones).map(|stones| Layout::new(self.rules.pits(), stones));
        (self.most_stones, layers.map(|layout| layout.bytes()).sum())
    }

    /// Loads or builds all of the tables now. Fails if one cannot be saved.
    pub(crate) fn build_tables(&mut self, progress: Progress) -> io::Result<()> {
        while self.endgame.stones() < self.most_stones {
            if self.cache.load_next(&mut self.endgame) {
                progress(Layout::new(self.rules.pits(), self.endgame.stones()).bytes());
            } else {
                self.endgame.build_next(self.threads, progress)?;
                self.cache.save_last(&self.endgame)?;
            }
        }
        Ok(())
    }

    pub(super) fn endgame(&self) -> &Endgame {
        &self.endgame
    }

    pub(super) fn hashes(&self) -> &HashTables {
        &self.hashes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Preset, Side};

    #[test]
    fn a_proof_that_fills_the_hash_goes_on_in_a_larger_one() {
        let rules = Preset::Kalah.rules().with_stones(3).unwrap();
        let hashes = HashTables::new(0).unwrap();
        let mut solver = Solver { hashes, most_stones: 4, ..Solver::new(rules).unwrap() };
        let solution = solver.solve(&Position::start(rules, Side::South)).unwrap();
        assert_eq!((solution.margin, solution.exact, solver.full_hash_bytes), (2, true, None));
    }

    #[test]
    fn the_moves_of_a_hopeless_position_share_its_five_seconds() {
        let rules = Preset::Kalah.rules().with_stones(6).unwrap();
        let all = Solver::new(rules).unwrap().allowance(&Position::start(rules, Side::South));
        let share = |spent, left| all.share(Duration::from_secs(spent), left).limit.unwrap();
        assert_eq!(share(0, 5), Duration::from_secs(1));
        assert_eq!(share(1, 2), Duration::from_secs(2));
        assert_eq!(share(6, 1), Duration::ZERO);
    }
}
