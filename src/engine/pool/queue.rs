//! Who thinks next: every person gets an equal share of the time, whatever jobs they ask for.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::jobs::Job;
use super::priority::Priority;
use crate::engine::declined::Declined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    HintOrPuzzle,
    Analysis,
    Refutation,
    Review,
    Ponder,
}

impl Kind {
    /// How many jobs may wait or run: in all, and for one person.
    const fn limits(self) -> (usize, usize) {
        match self {
            Kind::Move => (512, 16),
            Kind::HintOrPuzzle => (64, 3),
            // One analysis is a team of jobs, which count as one.
            Kind::Analysis => (32, 1),
            Kind::Refutation => (96, 6),
            Kind::Review => (32, 2),
            Kind::Ponder => (16, 1),
        }
    }
}

/// Whose time a job uses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Share {
    /// A person's moves, hints, puzzles, analyses and refutations, all of which have a deadline.
    Person(u64),
    /// All reviews together. They have no deadline, so their share is a small one.
    Reviews,
    /// Only time that nobody else wants.
    Spare,
}

/// How many times a person's share is that of the reviews.
const REVIEWS_DIVISOR: u32 = 4;

struct Entry {
    number: u64,
    kind: Kind,
    owner: u64,
    served: Duration,
    /// `None` while a worker has it.
    job: Option<Box<dyn Job>>,
}

impl Entry {
    fn share(&self) -> Share {
        match self.kind {
            Kind::Move | Kind::HintOrPuzzle | Kind::Analysis | Kind::Refutation => {
                Share::Person(self.owner)
            }
            Kind::Review => Share::Reviews,
            Kind::Ponder => Share::Spare,
        }
    }
}

#[derive(Default)]
pub struct Queue {
    entries: Vec<Entry>,
    /// The time charged to each share that has an entry.
    used: HashMap<Share, Duration>,
    issued: u64,
    /// Only the workers of this priority are given jobs.
    pub active: Priority,
    pub closed: bool,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Gives the new entry's number.
    pub fn push(&mut self, kind: Kind, owner: u64, job: Box<dyn Job>) -> Result<u64, Declined> {
        // Whatever a person does next makes the position that was being pondered a thing of the past.
        if matches!(kind, Kind::Move | Kind::Ponder) {
            self.entries.retain(|entry| (entry.kind, entry.owner) != (Kind::Ponder, owner));
        }
        let (in_all, each) = kind.limits();
        let alike = || self.entries.iter().filter(|entry| entry.kind == kind);
        if alike().count() >= in_all || alike().filter(|entry| entry.owner == owner).count() >= each
        {
            return Err(Declined::Busy);
        }
        self.add(kind, owner, job);
        Ok(self.issued)
    }

    /// Queues the jobs that share one piece of work, in place of the person's others of that kind.
    pub fn replace(
        &mut self,
        kind: Kind,
        owner: u64,
        team: Vec<Box<dyn Job>>,
    ) -> Result<(), Declined> {
        let others = self.entries.iter().filter(|it| it.kind == kind && it.owner != owner);
        let others: HashSet<u64> = others.map(|entry| entry.owner).collect();
        if others.len() >= kind.limits().0 && !team.is_empty() {
            return Err(Declined::Busy);
        }
        self.entries.retain(|entry| (entry.kind, entry.owner) != (kind, owner));
        team.into_iter().for_each(|job| self.add(kind, owner, job));
        self.forget_if_idle(Share::Person(owner));
        Ok(())
    }

    fn add(&mut self, kind: Kind, owner: u64, job: Box<dyn Job>) {
        self.issued += 1;
        let number = self.issued;
        let entry = Entry { number, kind, owner, served: Duration::ZERO, job: Some(job) };
        // A newcomer starts level with whoever is next, so that no share can be saved up.
        let level = self.used.values().min().copied().unwrap_or_default();
        if entry.share() != Share::Spare {
            self.used.entry(entry.share()).or_insert(level);
        }
        self.entries.push(entry);
    }

    /// Lends out the job that should have the next slice, with its entry's number.
    pub fn take(&mut self, worker: Priority) -> Option<(u64, Box<dyn Job>)> {
        if worker != self.active {
            return None;
        }
        let turn = |entry: &Entry| {
            let used = self.used.get(&entry.share()).copied().unwrap_or(Duration::MAX);
            // Reviews are long, so finishing one at a time serves everybody sooner. A person's
            // second waits for the others' first.
            let is_ahead = |other: &&Entry| {
                (other.kind, other.owner) == (Kind::Review, entry.owner)
                    && other.number < entry.number
            };
            match entry.kind {
                Kind::Review => (used, true, self.entries.iter().filter(is_ahead).count() as u128),
                _ => (used, false, entry.served.as_micros()),
            }
        };
        let waiting = self.entries.iter().enumerate().filter(|(_, entry)| entry.job.is_some());
        let (index, _) = waiting.min_by_key(|(_, entry)| turn(entry))?;
        let entry = &mut self.entries[index];
        Some((entry.number, entry.job.take()?))
    }

    /// Takes back a job after a slice, or drops its entry if there is none.
    pub fn give_back(&mut self, number: u64, job: Option<Box<dyn Job>>, spent: Duration) {
        let Some(index) = self.entries.iter().position(|entry| entry.number == number) else {
            return;
        };
        let share = self.entries[index].share();
        if let Some(used) = self.used.get_mut(&share) {
            *used += if share == Share::Reviews { spent * REVIEWS_DIVISOR } else { spent };
        }
        if job.is_some() {
            self.entries[index].served += spent;
            self.entries[index].job = job;
        } else {
            self.entries.remove(index);
            self.forget_if_idle(share);
        }
    }

    fn forget_if_idle(&mut self, share: Share) {
        if self.entries.iter().all(|entry| entry.share() != share) {
            self.used.remove(&share);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::interface::Stop;

    struct Endless;

    impl Job for Endless {
        fn work(&mut self, _: Stop) -> bool {
            true
        }
    }

    #[test]
    fn people_share_the_time_equally_however_many_jobs_of_whatever_kind_they_have() {
        let mut queue = Queue::default();
        let serve = |queue: &mut Queue, slices| {
            let mut served = [0; 8];
            for _ in 0..slices {
                let (number, job) = queue.take(Priority::Low).unwrap();
                served[number as usize - 1] += 1;
                queue.give_back(number, Some(job), Duration::from_millis(15));
            }
            served
        };
        for _ in 0..4 {
            queue.push(Kind::Move, 1, Box::new(Endless)).unwrap();
        }
        assert_eq!(serve(&mut queue, 400), [100, 100, 100, 100, 0, 0, 0, 0]);
        for (kind, owner) in
            [(Kind::HintOrPuzzle, 2), (Kind::Review, 3), (Kind::Review, 4), (Kind::Ponder, 5)]
        {
            queue.push(kind, owner, Box::new(Endless)).unwrap();
        }
        assert_eq!(serve(&mut queue, 90), [10, 10, 10, 10, 40, 10, 0, 0]);
    }

    #[test]
    fn a_team_gets_one_persons_share_and_asking_again_gains_nothing() {
        let (mut queue, mut hints) = (Queue::default(), 0);
        queue.push(Kind::HintOrPuzzle, 1, Box::new(Endless)).unwrap();
        for _ in 0..100 {
            queue.replace(Kind::Analysis, 2, vec![Box::new(Endless), Box::new(Endless)]).unwrap();
            let (number, job) = queue.take(Priority::Low).unwrap();
            hints += usize::from(number == 1);
            queue.give_back(number, Some(job), Duration::from_millis(15));
        }
        assert_eq!((hints, queue.len()), (50, 3));
    }
}
