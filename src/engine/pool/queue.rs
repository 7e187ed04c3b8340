//! Who thinks next: the most urgent kind of job, and within a kind a fair turn for each person.

use std::time::Duration;

use super::jobs::Job;
use super::priority::Priority;
use crate::engine::Busy;

/// The kinds of job, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Move,
    /// A hint or a puzzle.
    Advice,
    Review,
    Ponder,
}

impl Kind {
    /// How many jobs may wait or run: in all, and for one person.
    const fn limits(self) -> (usize, usize) {
        match self {
            Kind::Move => (512, 16),
            Kind::Advice => (64, 3),
            Kind::Review => (32, 2),
            Kind::Ponder => (16, 1),
        }
    }
}

struct Ticket {
    number: u64,
    kind: Kind,
    owner: u64,
    served: Duration,
    /// `None` while a worker has it.
    job: Option<Box<dyn Job>>,
}

#[derive(Default)]
pub(super) struct Queue {
    tickets: Vec<Ticket>,
    issued: u64,
    /// Only the workers of this priority are given jobs.
    pub on_duty: Priority,
    pub closed: bool,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.tickets.len()
    }

    pub fn push(&mut self, kind: Kind, owner: u64, job: Box<dyn Job>) -> Result<(), Busy> {
        // Whatever a person does next makes the position that was being pondered a thing of the past.
        if matches!(kind, Kind::Move | Kind::Ponder) {
            self.tickets.retain(|ticket| (ticket.kind, ticket.owner) != (Kind::Ponder, owner));
        }
        let (in_all, each) = kind.limits();
        let alike = || self.tickets.iter().filter(|ticket| ticket.kind == kind);
        if alike().count() >= in_all || alike().filter(|t| t.owner == owner).count() >= each {
            return Err(Busy);
        }
        self.issued += 1;
        let number = self.issued;
        self.tickets.push(Ticket { number, kind, owner, served: Duration::ZERO, job: Some(job) });
        Ok(())
    }

    /// Lends out the job that should have the next slice, with its ticket's number.
    pub fn take(&mut self, worker: Priority) -> Option<(u64, Box<dyn Job>)> {
        if worker != self.on_duty {
            return None;
        }
        let waiting = || self.tickets.iter().enumerate().filter(|(_, ticket)| ticket.job.is_some());
        let kind = waiting().map(|(_, ticket)| ticket.kind).min()?;
        let turn = |ticket: &Ticket| {
            let own = self.tickets.iter().filter(|t| (t.kind, t.owner) == (kind, ticket.owner));
            match kind {
                // Reviews are long, so finishing one at a time serves everybody sooner. A person's
                // second waits for the others' first.
                Kind::Review => own.filter(|other| other.number < ticket.number).count() as u128,
                _ => ticket.served.as_micros() * own.count() as u128,
            }
        };
        let (index, _) = waiting().filter(|(_, t)| t.kind == kind).min_by_key(|(_, t)| turn(t))?;
        let ticket = &mut self.tickets[index];
        Some((ticket.number, ticket.job.take()?))
    }

    /// Takes back a job after a slice, or closes its ticket if there is none.
    pub fn give_back(&mut self, number: u64, job: Option<Box<dyn Job>>, spent: Duration) {
        let Some(index) = self.tickets.iter().position(|ticket| ticket.number == number) else {
            return;
        };
        if job.is_some() {
            self.tickets[index].served += spent;
            self.tickets[index].job = job;
        } else {
            self.tickets.remove(index);
        }
    }
}
