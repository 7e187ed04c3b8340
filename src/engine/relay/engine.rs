//! Avalanche and Congkak behind the analysis interface.

use std::sync::Arc;

use super::analysis::Analysis;
use super::levels;
use super::tables::Tables;
use crate::club::Level;
use crate::engine::coaching::puzzle::PuzzleKind;
use crate::engine::config::EngineConfig;
use crate::engine::interface::{Engine, PuzzleSearch, Search};
use crate::rules::{Family, Game, Pit, Rules};

pub struct RelayEngine(Arc<Tables>);

impl RelayEngine {
    /// Memory comes only when it is first needed.
    pub fn new(config: &EngineConfig) -> RelayEngine {
        RelayEngine(Arc::new(Tables::new(config.relay_bytes())))
    }
}

/// Proofs fill the tables as they go, so there are none to request, maintain or close.
impl Engine for RelayEngine {
    fn plays(&self, family: Family) -> bool {
        family.is_relay()
    }

    fn shallow_move(&self, game: &Game, level: Level, seed: u64) -> Option<Pit> {
        levels::shallow_move(level, game, seed)
    }

    fn search(&self, game: &Game) -> Option<Box<dyn Search>> {
        Some(Box::new(Analysis::new(Arc::clone(&self.0), game.rules(), game.position())?))
    }

    fn puzzle_search(&self, _: PuzzleKind) -> Option<Box<dyn PuzzleSearch>> {
        None
    }

    fn request_tables(&self, _: Rules) {}

    fn maintain_tables(&self) {}

    fn close(&self) {}
}
