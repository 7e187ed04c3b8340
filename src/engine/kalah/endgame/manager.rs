//! Keeps in memory the tables of the variants in use, as large as the budget allows.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::cache::Cache;
use super::layout::Layout;
use super::tables::Endgame;
use crate::engine::config::EngineConfig;
use crate::engine::kalah::board::Variant;
use crate::locks::locked;
use crate::rules::Rules;

/// A variant that nobody has played for this long gives way to the others.
const IDLE: Duration = Duration::from_secs(900);
/// How long to wait after the system refused memory.
const RETRY: Duration = Duration::from_secs(60);

/// One variant's tables.
struct Loaded {
    endgame: Endgame,
    /// The most stones that are worth having.
    wanted: u8,
    used: Instant,
}

pub struct TableManager {
    cache: Cache,
    budget: AtomicUsize,
    most_stones: u8,
    loaded: Mutex<Vec<Loaded>>,
    changed: Condvar,
    closed: AtomicBool,
}

impl TableManager {
    pub fn new(config: &EngineConfig) -> TableManager {
        TableManager {
            cache: Cache::new(config),
            budget: AtomicUsize::new(config.table_bytes()),
            most_stones: config.table_stones(),
            loaded: Mutex::default(),
            changed: Condvar::new(),
            closed: AtomicBool::new(false),
        }
    }

    /// The tables that are ready now. Asking has more of them made.
    pub fn request(&self, rules: Rules) -> Endgame {
        let (variant, wanted) = (Variant::of(rules), worthwhile(rules, self.most_stones));
        let mut loaded = locked(&self.loaded);
        let known = loaded.iter().position(|tables| tables.endgame.variant == variant);
        let index = known.unwrap_or_else(|| {
            loaded.push(Loaded { endgame: Endgame::empty(variant), wanted, used: Instant::now() });
            loaded.len() - 1
        });
        let tables = &mut loaded[index];
        if known.is_none() || wanted > tables.wanted || tables.used.elapsed() > IDLE {
            self.changed.notify_all();
        }
        (tables.wanted, tables.used) = (tables.wanted.max(wanted), Instant::now());
        tables.endgame.clone()
    }

    /// Frees what no longer fits at once, since the thread that maintains the tables may be starved.
    pub fn shrink_budget(&self, bytes: usize) {
        let mut loaded = locked(&self.loaded);
        self.budget.store(self.budget.load(Relaxed).saturating_sub(bytes), Relaxed);
        let _unwanted = self.rebalance(&mut loaded);
        drop(loaded);
    }

    /// The most stones that these rules get when they have the budget to themselves.
    pub fn stones_alone(config: &EngineConfig, rules: Rules) -> u8 {
        let wish = (rules.pits(), worthwhile(rules, config.table_stones()));
        plan(&[wish], config.table_bytes())[0]
    }

    /// Loads and builds layers, the smallest first, until `close` is called.
    pub fn maintain(&self) {
        let mut loaded = locked(&self.loaded);
        while !self.closed.load(Relaxed) {
            let (unwanted, next) = self.rebalance(&mut loaded);
            let (mut pause, budget) = (IDLE, self.budget.load(Relaxed));
            if !unwanted.is_empty() || next.is_some() {
                drop(loaded);
                drop(unwanted);
                match next.map_or(Ok(()), |(index, endgame)| self.grow(index, endgame, budget)) {
                    Ok(()) => pause = Duration::ZERO,
                    Err(_) if self.budget.load(Relaxed) != budget => pause = Duration::ZERO,
                    Err(error) => {
                        tracing::debug!(%error, "a table was left unbuilt");
                        pause = RETRY;
                    }
                }
                loaded = locked(&self.loaded);
            }
            if !self.closed.load(Relaxed) {
                let woken = self.changed.wait_timeout(loaded, pause);
                loaded = woken.unwrap_or_else(PoisonError::into_inner).0;
            }
        }
    }

    /// Cuts each variant to its share. Returns what to free outside the lock, and what to grow next.
    fn rebalance(&self, loaded: &mut [Loaded]) -> (Vec<Endgame>, Option<(usize, Endgame)>) {
        let latest = loaded.iter().map(|tables| tables.used).max();
        let wish = |tables: &Loaded| {
            let idle = latest.is_some_and(|latest| latest - tables.used > IDLE);
            (tables.endgame.variant.width, if idle { 1 } else { tables.wanted })
        };
        let shares = plan(&loaded.iter().map(wish).collect::<Vec<_>>(), self.budget.load(Relaxed));
        let mut unwanted = Vec::new();
        for (tables, &share) in loaded.iter_mut().zip(&shares) {
            if tables.endgame.stones() > share {
                unwanted.push(tables.endgame.clone());
                tables.endgame.truncate(share);
            }
        }
        let short = (0..loaded.len()).filter(|&at| loaded[at].endgame.stones() < shares[at]);
        let next = short.min_by_key(|&at| loaded[at].endgame.stones());
        (unwanted, next.map(|at| (at, loaded[at].endgame.clone())))
    }

    /// Gives up if the `budget` that the layer was planned in shrinks.
    fn grow(&self, index: usize, mut endgame: Endgame, budget: usize) -> std::io::Result<()> {
        let is_wanted = |_| !self.closed.load(Relaxed) && self.budget.load(Relaxed) == budget;
        self.cache.grow(&mut endgame, 1, &is_wanted)?;
        locked(&self.loaded)[index].endgame = endgame;
        Ok(())
    }

    pub fn close(&self) {
        let _loaded = locked(&self.loaded);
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

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::rules::Preset;

    #[test]
    fn a_smaller_budget_frees_the_largest_layers_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let config = EngineConfig { cache_dir: folder.path().into(), memory_mib: 128 };
        let (manager, rules) = (TableManager::new(&config), Preset::Quick.rules());
        thread::scope(|scope| {
            scope.spawn(|| manager.maintain());
            while manager.request(rules).stones() < 12 {
                thread::sleep(Duration::from_millis(10));
            }
            manager.close();
        });
        let kept: usize = (2..=10).map(|stones| Layout::new(6, stones).bytes()).sum();
        manager.shrink_budget(config.table_bytes() - kept);
        assert_eq!(manager.request(rules).stones(), 10);
    }
}
