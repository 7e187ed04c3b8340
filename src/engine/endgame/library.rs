//! Keeps in memory the tables of the variants in use, as large as the budget allows.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Cache, Endgame, Layout};
use crate::engine::Resources;
use crate::engine::board::Variant;
use crate::locks::locked;
use crate::rules::Rules;

/// A variant that nobody has played for this long gives way to the others.
const IDLE: Duration = Duration::from_secs(900);
/// How long to wait after the system refused memory.
const RETRY: Duration = Duration::from_secs(60);

struct Shelf {
    endgame: Endgame,
    /// The most stones that are worth having.
    wanted: u8,
    used: Instant,
}

pub(in crate::engine) struct Library {
    cache: Cache,
    budget: usize,
    most_stones: u8,
    shelves: Mutex<Vec<Shelf>>,
    changed: Condvar,
    closed: AtomicBool,
}

impl Library {
    pub fn new(resources: &Resources) -> Library {
        Library {
            cache: Cache::new(resources),
            budget: resources.table_bytes(),
            most_stones: resources.table_stones(),
            shelves: Mutex::default(),
            changed: Condvar::new(),
            closed: AtomicBool::new(false),
        }
    }

    /// The tables that are ready now. Asking has more of them made.
    pub fn tables(&self, rules: Rules) -> Endgame {
        let (variant, wanted) = (Variant::of(rules), worthwhile(rules, self.most_stones));
        let mut shelves = locked(&self.shelves);
        let known = shelves.iter().position(|shelf| shelf.endgame.variant == variant);
        let index = known.unwrap_or_else(|| {
            shelves.push(Shelf { endgame: Endgame::empty(variant), wanted, used: Instant::now() });
            shelves.len() - 1
        });
        let shelf = &mut shelves[index];
        if known.is_none() || wanted > shelf.wanted || shelf.used.elapsed() > IDLE {
            self.changed.notify_all();
        }
        (shelf.wanted, shelf.used) = (shelf.wanted.max(wanted), Instant::now());
        shelf.endgame.clone()
    }

    /// The most stones that these rules get when they have the budget to themselves.
    pub fn stones_alone(resources: &Resources, rules: Rules) -> u8 {
        let wish = (rules.pits(), worthwhile(rules, resources.table_stones()));
        plan(&[wish], resources.table_bytes())[0]
    }

    /// Loads and builds layers, the smallest first, until `close` is called.
    pub fn tend(&self) {
        let mut shelves = locked(&self.shelves);
        while !self.closed.load(Relaxed) {
            let (unwanted, next) = self.rebalance(&mut shelves);
            let mut pause = IDLE;
            if !unwanted.is_empty() || next.is_some() {
                drop(shelves);
                drop(unwanted);
                match next.map_or(Ok(()), |(index, endgame)| self.grow(index, endgame)) {
                    Ok(()) => pause = Duration::ZERO,
                    Err(error) => {
                        tracing::debug!(%error, "a table was left unbuilt");
                        pause = RETRY;
                    }
                }
                shelves = locked(&self.shelves);
            }
            if !self.closed.load(Relaxed) {
                let woken = self.changed.wait_timeout(shelves, pause);
                shelves = woken.unwrap_or_else(PoisonError::into_inner).0;
            }
        }
    }

    /// Cuts each shelf to its share. Returns what to free outside the lock, and what to grow next.
    fn rebalance(&self, shelves: &mut [Shelf]) -> (Vec<Endgame>, Option<(usize, Endgame)>) {
        let latest = shelves.iter().map(|shelf| shelf.used).max();
        let wish = |shelf: &Shelf| {
            let idle = latest.is_some_and(|latest| latest - shelf.used > IDLE);
            (shelf.endgame.variant.width, if idle { 1 } else { shelf.wanted })
        };
        let shares = plan(&shelves.iter().map(wish).collect::<Vec<_>>(), self.budget);
        let mut unwanted = Vec::new();
        for (shelf, &share) in shelves.iter_mut().zip(&shares) {
            if shelf.endgame.stones() > share {
                unwanted.push(shelf.endgame.clone());
                shelf.endgame.truncate(share);
            }
        }
        let short = (0..shelves.len()).filter(|&at| shelves[at].endgame.stones() < shares[at]);
        let next = short.min_by_key(|&at| shelves[at].endgame.stones());
        (unwanted, next.map(|at| (at, shelves[at].endgame.clone())))
    }

    fn grow(&self, index: usize, mut endgame: Endgame) -> std::io::Result<()> {
        self.cache.grow(&mut endgame, 1, &|_| !self.closed.load(Relaxed))?;
        locked(&self.shelves)[index].endgame = endgame;
        Ok(())
    }

    pub fn close(&self) {
        let _shelves = locked(&self.shelves);
        self.closed.store(true, Relaxed);
        self.changed.notify_all();
    }
}

/// Tables for more than half of a game's stones cost more to build than they save.
fn worthwhile(rules: Rules, most_stones: u8) -> u8 {
    (rules.pits() * rules.stones()).min(most_stones).min(Layout::MOST_STONES)
}

/// Shares `budget` bytes among wishes of (width, stones), always granting the cheapest layer next.
fn plan(wishes: &[(u8, u8)], mut budget: usize) -> Vec<u8> {
    let mut shares = vec![Endgame::FEWEST_STONES - 1; wishes.len()];
    loop {
        let unmet = (0..wishes.len()).filter(|&at| shares[at] < wishes[at].1);
        match unmet.map(|at| (Layout::new(wishes[at].0, shares[at] + 1).bytes(), at)).min() {
            Some((bytes, at)) if bytes <= budget => {
                budget -= bytes;
                shares[at] += 1;
            }
            _ => return shares,
        }
    }
}
