//! Which engine plays which family of games.

use std::sync::Arc;

use super::config::EngineConfig;
use super::declined::Declined;
use super::interface::Engine;
use super::{kalah, oware, relay};
use crate::rules::Rules;

pub struct Registry(pub Vec<Arc<dyn Engine>>);

impl Registry {
    /// Every engine that there is. A new family adds its line here.
    pub fn complete(config: &EngineConfig) -> Registry {
        Registry(vec![
            Arc::new(kalah::KalahEngine::new(config)),
            Arc::new(oware::OwareEngine::new(config)),
            Arc::new(relay::RelayEngine::new(config)),
        ])
    }

    pub fn engine_for(&self, rules: Rules) -> Result<&Arc<dyn Engine>, Declined> {
        self.0.iter().find(|engine| engine.plays(rules.family())).ok_or(Declined::UnknownGame)
    }
}
