//! Which engine plays which family of games.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::config::EngineConfig;
use super::declined::Declined;
use super::interface::Engine;
use super::{kalah, oware, relay};
use crate::rules::Rules;

#[derive(Default)]
pub struct Registry(Vec<Entry>);

struct Entry {
    engine: Arc<dyn Engine>,
    /// The memory that the others must give up when this engine is first used, and zero after that.
    claim: AtomicUsize,
}

impl Registry {
    /// Every engine that there is. A new family adds its line here.
    pub fn complete(config: &EngineConfig) -> Registry {
        let entry = |engine, bytes| Entry { engine, claim: AtomicUsize::new(bytes) };
        let oware_bytes = config.oware_hash_bytes() + config.oware_table_bytes();
        Registry(vec![
            entry(Arc::new(kalah::KalahEngine::new(config)), 0),
            entry(Arc::new(oware::OwareEngine::new(config)), oware_bytes),
            entry(Arc::new(relay::RelayEngine::new(config)), config.relay_bytes()),
        ])
    }

    pub fn engines(&self) -> impl Iterator<Item = &Arc<dyn Engine>> {
        self.0.iter().map(|entry| &entry.engine)
    }

    pub fn engine_for(&self, rules: Rules) -> Result<&Arc<dyn Engine>, Declined> {
        let entry = self.0.iter().find(|entry| entry.engine.plays(rules.family()));
        let Entry { engine, claim } = entry.ok_or(Declined::UnknownGame)?;
        if let bytes @ 1.. = claim.swap(0, Relaxed) {
            self.engines().for_each(|other| other.make_room(bytes));
        }
        Ok(engine)
    }
}
