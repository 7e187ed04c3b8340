//! Thinking off the async runtime: a few low-priority threads serve bounded jobs in short slices.

mod jobs;
mod priority;
mod queue;

use std::io;
use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use super::board::Variant;
use super::endgame::{Endgame, Library};
use super::inquiry::{Desk, Finding, Inquiry, Memory};
use super::puzzle::Setter;
use super::{Hint, Level, Puzzle, PuzzleKind, Resources, Review};
use crate::locks::locked;
use crate::rules::{Game, Pit, Position, Rules};
use jobs::{Glance, Job, Ponder, Reviewing, SetPuzzle, Think};
use priority::Priority;
use queue::{Kind, Queue};

/// How long a job runs before the queue is consulted again.
const SLICE: Duration = Duration::from_millis(15);
const HINT_TIME: Duration = Duration::from_millis(1400);
const PUZZLE_TIME: Duration = Duration::from_millis(2500);
/// Kept back from a deadline for waking the task that waits.
const WAKING_TIME: Duration = Duration::from_millis(10);
const MOST_WORKERS: usize = 4;

/// Too much is being asked, by everybody or by this person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Busy;

/// A review under way. Dropping `result` cancels it.
pub(crate) struct ReviewTicket {
    /// How many sowings have been analysed.
    pub progress: watch::Receiver<usize>,
    pub result: oneshot::Receiver<Review>,
}

/// The engine as the bot uses it. An `owner` is the person on whose behalf it thinks.
pub(crate) struct Pool(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    wake: Condvar,
    library: Library,
    hash_bytes: usize,
    memory: OnceLock<io::Result<Memory>>,
}

impl Pool {
    /// Starts the threads. Memory and tables come only when they are first needed.
    pub fn start(resources: Resources) -> io::Result<Pool> {
        let pool = Pool(Arc::new(Shared {
            queue: Mutex::default(),
            wake: Condvar::new(),
            library: Library::new(&resources),
            hash_bytes: resources.hash_bytes(),
            memory: OnceLock::new(),
        }));
        pool.spawn("engine-tables", Priority::Lowest, |shared| shared.library.tend())?;
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS) {
            pool.spawn("engine", Priority::Low, |shared| shared.serve(Priority::Low))?;
            pool.spawn("engine-rush", Priority::Idle, |shared| shared.serve(Priority::Idle))?;
        }
        Ok(pool)
    }

    fn spawn(&self, name: &str, priority: Priority, run: fn(&Shared)) -> io::Result<()> {
        let shared = Arc::clone(&self.0);
        let thread = thread::Builder::new().name(name.to_owned()).spawn(move || {
            priority.apply();
            run(&shared);
        });
        thread.map(drop)
    }

    /// One sowing, by `answer_by` at the latest; `None` only once the game is over.
    pub async fn choose(
        &self,
        owner: u64,
        rules: Rules,
        position: Position,
        level: Level,
        seed: u64,
        answer_by: Instant,
    ) -> Option<Pit> {
        let deadline = answer_by.checked_sub(WAKING_TIME).unwrap_or(answer_by);
        let chosen = if position.legal_moves().count() <= 1 {
            position.legal_moves().next()
        } else if level == Level::Master {
            let finding = self.think(Kind::Move, owner, rules, position, deadline).await;
            finding.ok().map(|finding| finding.best)
        } else {
            let job = |answer| Glance { rules, position, level, seed, answer };
            self.ask(Kind::Move, owner, deadline, job).await.ok()
        };
        // If the workers are swamped, a look of a few microseconds keeps the game going.
        chosen.or_else(|| level.min(Level::Medium).glance(rules, &position, seed))
    }

    /// Thinks on the person's time, if nothing else needs the workers.
    pub fn ponder(&self, owner: u64, rules: Rules, position: Position) {
        // Pondering is a luxury, so a refusal needs no answer.
        let _ = self.submit(Kind::Ponder, owner, Ponder::new(rules, position));
    }

    /// The best move with its reason. A finished position has none, and counts as busy.
    pub async fn hint(&self, owner: u64, rules: Rules, position: Position) -> Result<Hint, Busy> {
        let deadline = Instant::now() + HINT_TIME;
        let finding = self.think(Kind::Advice, owner, rules, position, deadline).await?;
        Ok(Hint::new(rules, &position, finding))
    }

    pub fn review(&self, owner: u64, game: Game) -> Result<ReviewTicket, Busy> {
        let ((report, progress), (deliver, result)) = (watch::channel(0), oneshot::channel());
        self.submit(Kind::Review, owner, Reviewing::new(game, report, deliver))?;
        Ok(ReviewTicket { progress, result })
    }

    pub async fn puzzle(&self, owner: u64, kind: PuzzleKind) -> Result<Puzzle, Busy> {
        let job = |answer| SetPuzzle { setter: Setter::new(kind), answer };
        self.ask(Kind::Advice, owner, Instant::now() + PUZZLE_TIME, job).await
    }

    /// In a rush of clicks, thinking gets only the time that they leave. At other times it keeps a
    /// share, or any busy program on the machine would stop it.
    pub fn set_rush(&self, rush: bool) {
        let priority = if rush { Priority::Idle } else { Priority::Low };
        if mem::replace(&mut locked(&self.0.queue).on_duty, priority) != priority {
            self.0.wake.notify_all();
        }
    }

    /// How many jobs are queued or running.
    pub fn waiting(&self) -> usize {
        locked(&self.0.queue).len()
    }

    async fn think(
        &self,
        kind: Kind,
        owner: u64,
        rules: Rules,
        position: Position,
        deadline: Instant,
    ) -> Result<Finding, Busy> {
        let inquiry = Inquiry::new(rules, position).ok_or(Busy)?.with_book();
        if inquiry.is_proven() {
            // The tables can be built while the book lasts.
            self.0.library.tables(rules);
            return Ok(inquiry.finding());
        }
        self.ask(kind, owner, deadline, |answer| Think {
            rules,
            inquiry,
            deadline,
            slices: 0,
            answer,
        })
        .await
    }

    /// Queues a job, and returns the last thing that it published before it ended or time ran out.
    async fn ask<T: Clone, J: Job + 'static>(
        &self,
        kind: Kind,
        owner: u64,
        deadline: Instant,
        job: impl FnOnce(watch::Sender<Option<T>>) -> J,
    ) -> Result<T, Busy> {
        let (sender, mut answer) = watch::channel(None);
        self.submit(kind, owner, job(sender))?;
        let ended = async { while answer.changed().await.is_ok() {} };
        let _ = tokio::time::timeout_at(deadline.into(), ended).await;
        answer.borrow().clone().ok_or(Busy)
    }

    fn submit(&self, kind: Kind, owner: u64, job: impl Job + 'static) -> Result<(), Busy> {
        locked(&self.0.queue).push(kind, owner, Box::new(job))?;
        self.0.wake.notify_all();
        Ok(())
    }
}

/// The threads end within a slice. Nobody waits for them, since a busy machine may starve them.
impl Drop for Pool {
    fn drop(&mut self) {
        locked(&self.0.queue).closed = true;
        self.0.wake.notify_all();
        self.0.library.close();
    }
}

impl Shared {
    fn serve(&self, priority: Priority) {
        let mut queue = locked(&self.queue);
        while !queue.closed {
            let Some((number, mut job)) = queue.take(priority) else {
                queue = self.wake.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(queue);
            let started = Instant::now();
            // A job that panics is dropped, which its caller notices; the worker lives on.
            let more = catch_unwind(AssertUnwindSafe(|| self.run_slice(job.as_mut())));
            let job = more.unwrap_or(false).then_some(job);
            queue = locked(&self.queue);
            queue.give_back(number, job, started.elapsed());
            if queue.on_duty != priority {
                self.wake.notify_all();
            }
        }
    }

    fn run_slice(&self, job: &mut dyn Job) -> bool {
        let memory = self.memory.get_or_init(|| {
            Memory::new(self.hash_bytes).or_else(|error| {
                tracing::warn!(%error, "no memory for the engine's hash: lower MANCALA_MEMORY_MIB");
                Memory::new(1 << 20)
            })
        });
        let Ok(memory) = memory else { return false };
        let endgame = match job.tables() {
            Some(rules) => self.library.tables(rules),
            None => Endgame::empty(Variant::of(Rules::default())),
        };
        let end = Instant::now() + SLICE;
        job.work(Desk { memory, endgame: &endgame, stop: &|| Instant::now() >= end })
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// Reports each slice's scheduling policy, for as long as anybody listens.
    struct Probe(mpsc::SyncSender<i32>);

    impl Job for Probe {
        fn tables(&self) -> Option<Rules> {
            None
        }

        fn work(&mut self, _: Desk) -> bool {
            // SAFETY: the call takes no pointers.
            self.0.send(unsafe { libc::sched_getscheduler(0) }).is_ok()
        }
    }

    #[test]
    fn a_job_goes_on_in_idle_time_during_a_rush_and_comes_back_after_it() {
        let pool = Pool::start(Resources { cache_dir: "unused".into(), memory_mib: 128 }).unwrap();
        let (report, policies) = mpsc::sync_channel(0);
        pool.submit(Kind::Review, 1, Probe(report)).unwrap();
        let next = || policies.recv_timeout(Duration::from_secs(120)).unwrap();
        let usual = next();
        for (rush, policy) in [(true, libc::SCHED_IDLE), (false, usual)] {
            pool.set_rush(rush);
            let _slice_in_hand = next();
            assert_eq!(next(), policy);
        }
    }
}
