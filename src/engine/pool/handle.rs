//! The engine as the bot uses it: each request becomes a job for the engine of the game's family.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use super::analysis_job::AnalysisJob;
use super::jobs::{BestMoveJob, Job, PonderJob, PuzzleJob, ShallowMoveJob};
use super::priority::Priority;
use super::queue::Kind;
use super::refutation_job::RefutationJob;
use super::review_job::ReviewJob;
use super::workers::{Submitted, Workers};
use crate::club::Level;
use crate::engine::coaching::analysis::Analysis;
use crate::engine::coaching::hint::Hint;
use crate::engine::coaching::puzzle::{Puzzle, PuzzleKind};
use crate::engine::coaching::reasons::explain;
use crate::engine::coaching::refutation::Refutation;
use crate::engine::coaching::review::Review;
use crate::engine::config::EngineConfig;
use crate::engine::declined::Declined;
use crate::engine::interface::SearchResult;
use crate::engine::registry::Registry;
use crate::rules::{Game, Pit, Rules};

const HINT_TIME: Duration = Duration::from_millis(1400);
const REFUTATION_TIME: Duration = Duration::from_secs(1);
const PUZZLE_TIME: Duration = Duration::from_millis(2500);
/// Kept back from a deadline for waking the task that waits.
const WAKING_TIME: Duration = Duration::from_millis(10);

/// A review under way. Dropping it cancels the review.
pub struct ReviewTicket {
    /// How many moves have been analysed.
    pub progress: watch::Receiver<usize>,
    result: oneshot::Receiver<Review>,
    _job: Submitted,
}

impl ReviewTicket {
    /// `None` if the engine stopped first.
    pub async fn finished(self) -> Option<Review> {
        self.result.await.ok()
    }
}

/// The bot's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chosen {
    pub pit: Pit,
    /// The master could not prove it best. The other levels never claim to.
    pub is_estimate: bool,
}

/// An `owner` is the person on whose behalf the pool thinks.
pub struct Pool {
    engines: Registry,
    workers: Arc<Workers>,
}

impl Pool {
    /// Starts the threads. Memory and tables come only when they are first needed.
    pub fn start(config: EngineConfig) -> io::Result<Pool> {
        Pool::with_engines(Registry::complete(&config))
    }

    pub(in crate::engine) fn with_engines(engines: Registry) -> io::Result<Pool> {
        // Made first, so that dropping it ends the threads if one of them cannot be started.
        let pool = Pool { engines, workers: Arc::default() };
        for engine in pool.engines.engines() {
            let engine = Arc::clone(engine);
            Priority::Lowest.spawn("engine-tables", move || engine.maintain_tables())?;
        }
        pool.workers.start()?;
        Ok(pool)
    }

    /// One move, by `deadline` at the latest; `None` only once the game is over. Never `Busy`.
    pub async fn choose(
        &self,
        owner: u64,
        game: &Game,
        level: Level,
        seed: u64,
        deadline: Instant,
    ) -> Result<Option<Chosen>, Declined> {
        let engine = self.engines.engine_for(game.rules())?;
        let deadline = deadline.checked_sub(WAKING_TIME).unwrap_or(deadline);
        let plain = |pit| Chosen { pit, is_estimate: false };
        let chosen = if game.position().legal_moves().count() <= 1 {
            game.position().legal_moves().next().map(plain)
        } else if level == Level::Master {
            let found = self.best_move(Kind::Move, owner, game, deadline).await.ok();
            found.map(|result| Chosen { pit: result.best, is_estimate: !result.exact })
        } else {
            let (engine, game) = (Arc::clone(engine), game.clone());
            let job = |answer| ShallowMoveJob { engine, game, level, seed, answer };
            self.ask(Kind::Move, owner, deadline, job).await.ok().map(plain)
        };
        // If the workers are swamped, a search of a few microseconds keeps the game going.
        Ok(chosen.or_else(|| {
            let pit = engine.shallow_move(game, level.min(Level::Medium), seed)?;
            Some(Chosen { pit, is_estimate: level == Level::Master })
        }))
    }

    /// Thinks on the person's time, if nothing else needs the workers.
    pub fn ponder(&self, owner: u64, game: &Game) {
        // Pondering is a luxury, so a refusal needs no answer.
        let _ = self.engines.engine_for(game.rules()).and_then(|engine| {
            let job = PonderJob::new(Arc::clone(engine), game);
            self.workers.submit(Kind::Ponder, owner, job).map(Submitted::detach)
        });
    }

    /// The best move with its reason. A finished game has none, and counts as busy.
    pub async fn hint(&self, owner: u64, game: &Game) -> Result<Hint, Declined> {
        let SearchResult { best: pit, margin, exact } =
            self.best_move(Kind::HintOrPuzzle, owner, game, Instant::now() + HINT_TIME).await?;
        Ok(Hint { pit, margin, exact, reason: explain(game, pit) })
    }

    /// Given an `earlier` review of the game, it tries harder on what that only estimated.
    pub fn review(
        &self,
        owner: u64,
        game: Game,
        earlier: Option<Review>,
    ) -> Result<ReviewTicket, Declined> {
        let engine = Arc::clone(self.engines.engine_for(game.rules())?);
        let ((report, progress), (deliver, result)) = (watch::channel(0), oneshot::channel());
        let job = ReviewJob::new(engine, game, earlier, report, deliver);
        let _job = self.workers.submit(Kind::Review, owner, job)?;
        Ok(ReviewTicket { progress, result, _job })
    }

    /// Publishes each improvement in what is known of the game's present position. Dropping the
    /// receiver cancels it. So does the person's next analysis, and then this one closes undone.
    pub fn analyse(&self, owner: u64, game: &Game) -> Result<watch::Receiver<Analysis>, Declined> {
        let engine = self.engines.engine_for(game.rules())?;
        let mover = game.position().turn();
        let (report, analysis) =
            watch::channel(Analysis { is_done: mover.is_none(), ..Analysis::default() });
        let team =
            mover.map(|mover| AnalysisJob::team(engine, game, mover, &report, Workers::count()));
        self.workers.replace(Kind::Analysis, owner, team.unwrap_or_default())?;
        Ok(analysis)
    }

    /// Why `played` is worse than `better`. An illegal move has no refutation, and counts as busy.
    pub async fn refutation(
        &self,
        owner: u64,
        before: &Game,
        played: Pit,
        better: Pit,
    ) -> Result<Refutation, Declined> {
        self.refutation_within(owner, before, [played, better], REFUTATION_TIME).await
    }

    /// The refutation of the first of `moves` by the second, with another limit of time.
    pub async fn refutation_within(
        &self,
        owner: u64,
        before: &Game,
        moves: [Pit; 2],
        time: Duration,
    ) -> Result<Refutation, Declined> {
        let engine = self.engines.engine_for(before.rules())?;
        let job = RefutationJob::prepare(engine, before, moves, time).ok_or(Declined::Busy)?;
        self.ask(Kind::Refutation, owner, Instant::now() + time, job).await
    }

    /// A puzzle in the game of `rules`. Kalah's are under the default rules.
    pub async fn puzzle(
        &self,
        owner: u64,
        rules: Rules,
        kind: PuzzleKind,
    ) -> Result<Puzzle, Declined> {
        let search = self.engines.engine_for(rules)?.puzzle_search(kind);
        let search = search.ok_or(Declined::UnknownGame)?;
        let job = |answer| PuzzleJob { search, answer };
        self.ask(Kind::HintOrPuzzle, owner, Instant::now() + PUZZLE_TIME, job).await
    }

    /// In a rush of clicks, thinking gets only the time that they leave. At other times it keeps a
    /// share, or any busy program on the machine would stop it.
    pub fn set_rush(&self, rush: bool) {
        self.workers.set_priority(if rush { Priority::Idle } else { Priority::Low });
    }

    /// Whether a proof of the game's present position stands a chance within a second or two.
    pub fn is_within_reach(&self, game: &Game) -> bool {
        let search = self.engines.engine_for(game.rules()).ok().and_then(|it| it.search(game));
        search.is_some_and(|search| search.is_within_reach())
    }

    /// How many jobs are queued or running.
    pub fn waiting(&self) -> usize {
        self.workers.jobs()
    }

    async fn best_move(
        &self,
        kind: Kind,
        owner: u64,
        game: &Game,
        deadline: Instant,
    ) -> Result<SearchResult, Declined> {
        let engine = self.engines.engine_for(game.rules())?;
        let search = engine.search(game).ok_or(Declined::Busy)?;
        if search.is_proven() {
            // The tables can be built while the book lasts.
            engine.request_tables(game.rules());
            return Ok(search.result());
        }
        let job = |answer| BestMoveJob { search, deadline, slices: 0, answer };
        self.ask(kind, owner, deadline, job).await
    }

    /// Queues a job, and returns the last thing that it published before it ended or time ran out.
    async fn ask<T: Clone, J: Job + 'static>(
        &self,
        kind: Kind,
        owner: u64,
        deadline: Instant,
        job: impl FnOnce(watch::Sender<Option<T>>) -> J,
    ) -> Result<T, Declined> {
        let (sender, mut answer) = watch::channel(None);
        let _job = self.workers.submit(kind, owner, job(sender))?;
        let ended = async { while answer.changed().await.is_ok() {} };
        let _ = tokio::time::timeout_at(deadline.into(), ended).await;
        answer.borrow().clone().ok_or(Declined::Busy)
    }
}

/// The threads end within a slice. Nobody waits for them, since a busy machine may starve them.
impl Drop for Pool {
    fn drop(&mut self) {
        self.workers.close();
        self.engines.engines().for_each(|engine| engine.close());
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::engine::interface::Stop;

    /// Reports each slice's scheduling policy, for as long as anybody listens.
    struct Probe(mpsc::SyncSender<i32>);

    impl Job for Probe {
        fn work(&mut self, _: Stop) -> bool {
            // The policy is field 41, and the thread's name in brackets is field 2.
            let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
            let policy = stat.rsplit_once(") ").unwrap().1.split(' ').nth(41 - 3).unwrap();
            self.0.send(policy.parse().unwrap()).is_ok()
        }
    }

    #[test]
    fn a_job_goes_on_in_idle_time_during_a_rush_and_comes_back_after_it() {
        let pool = Pool::with_engines(Registry::default()).unwrap();
        let (report, policies) = mpsc::sync_channel(0);
        pool.workers.submit(Kind::Review, 1, Probe(report)).unwrap().detach();
        let next = || policies.recv_timeout(Duration::from_secs(120)).unwrap();
        let usual = next();
        for (rush, policy) in [(true, libc::SCHED_IDLE), (false, usual)] {
            pool.set_rush(rush);
            let _slice_in_hand = next();
            assert_eq!(next(), policy);
        }
    }
}
