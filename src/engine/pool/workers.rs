//! The threads that take jobs from the queue, a slice at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, LazyLock, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use super::jobs::Job;
use super::priority::Priority;
use super::queue::{Kind, Queue};
use crate::engine::declined::Declined;
use crate::locks::locked;

/// How long a job runs before the queue is consulted again.
const SLICE: Duration = Duration::from_millis(15);
const MOST_WORKERS: usize = 4;

#[derive(Default)]
pub struct Workers {
    queue: Mutex<Queue>,
    wake: Condvar,
}

/// A job that is wanted. Dropping this ends it and frees its place at once, even in mid-slice.
#[must_use]
pub struct Submitted {
    workers: Weak<Workers>,
    number: u64,
}

impl Submitted {
    /// Lets the job run to its end with nobody waiting.
    pub fn detach(mut self) {
        self.workers = Weak::new();
    }
}

impl Drop for Submitted {
    fn drop(&mut self) {
        if let Some(workers) = self.workers.upgrade() {
            locked(&workers.queue).give_back(self.number, None, Duration::ZERO);
        }
    }
}

impl Workers {
    /// How many jobs can run at once.
    pub fn count() -> usize {
        static COUNT: LazyLock<usize> = LazyLock::new(|| {
            thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS)
        });
        *COUNT
    }

    /// Starts two threads a core, one for each priority, since a thread cannot raise its own.
    pub fn start(self: &Arc<Workers>) -> io::Result<()> {
        for _ in 0..Workers::count() {
            for (name, priority) in [("engine", Priority::Low), ("engine-rush", Priority::Idle)] {
                let workers = Arc::clone(self);
                priority.spawn(name, move || workers.serve(priority))?;
            }
        }
        Ok(())
    }

    pub fn submit(
        self: &Arc<Workers>,
        kind: Kind,
        owner: u64,
        job: impl Job + 'static,
    ) -> Result<Submitted, Declined> {
        let number = locked(&self.queue).push(kind, owner, Box::new(job))?;
        self.wake.notify_all();
        Ok(Submitted { workers: Arc::downgrade(self), number })
    }

    /// Submits jobs in place of the person's others of that kind.
    pub fn replace(&self, kind: Kind, owner: u64, team: Vec<Box<dyn Job>>) -> Result<(), Declined> {
        locked(&self.queue).replace(kind, owner, team)?;
        self.wake.notify_all();
        Ok(())
    }

    /// Gives all further slices to the threads of this priority.
    pub fn set_priority(&self, priority: Priority) {
        if mem::replace(&mut locked(&self.queue).active, priority) != priority {
            self.wake.notify_all();
        }
    }

    pub fn jobs(&self) -> usize {
        locked(&self.queue).len()
    }

    pub fn close(&self) {
        locked(&self.queue).closed = true;
        self.wake.notify_all();
    }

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
            let more = catch_unwind(AssertUnwindSafe(|| job.work(&|| started.elapsed() >= SLICE)));
            let job = more.unwrap_or(false).then_some(job);
            queue = locked(&self.queue);
            queue.give_back(number, job, started.elapsed());
            if queue.active != priority {
                self.wake.notify_all();
            }
        }
    }
}
