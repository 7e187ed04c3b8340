//! Oware behind the analysis interface.

use std::sync::{Arc, OnceLock};

use super::board::pit_of;
use super::endgame::manager::TableManager;
use super::levels;
use super::path::Path;
use super::puzzles::PuzzleGenerator;
use super::search::analysis::{Analysis, HashTables};
use crate::club::Level;
use crate::engine::coaching::puzzle::PuzzleKind;
use crate::engine::config::EngineConfig;
use crate::engine::interface::{Engine, PuzzleSearch, Search, SearchResult, Stop};
use crate::rules::{Family, Game, Pit, Rules};

pub struct OwareEngine(Arc<Shared>);

/// What all searches share.
struct Shared {
    tables: TableManager,
    hash_bytes: usize,
    hashes: OnceLock<HashTables>,
}

impl Shared {
    fn hashes(&self) -> &HashTables {
        self.hashes.get_or_init(|| HashTables::new(self.hash_bytes))
    }
}

impl OwareEngine {
    /// Memory and tables come only when they are first needed.
    pub fn new(config: &EngineConfig) -> OwareEngine {
        OwareEngine(Arc::new(Shared {
            tables: TableManager::new(config.oware_table_bytes()),
            hash_bytes: config.oware_hash_bytes(),
            hashes: OnceLock::new(),
        }))
    }
}

impl Engine for OwareEngine {
    fn plays(&self, family: Family) -> bool {
        family == Family::Oware
    }

    fn shallow_move(&self, game: &Game, level: Level, seed: u64) -> Option<Pit> {
        let (mut path, board) = Path::of(game)?;
        Some(pit_of(levels::shallow_move(level, &mut path, board, seed)?, game.position().turn()?))
    }

    fn search(&self, game: &Game) -> Option<Box<dyn Search>> {
        Some(Box::new(OwareSearch { shared: Arc::clone(&self.0), analysis: Analysis::new(game)? }))
    }

    fn puzzle_search(&self, kind: PuzzleKind) -> Option<Box<dyn PuzzleSearch>> {
        let (difficulty, seed) = kind.difficulty_and_seed();
        Some(Box::new(PuzzleGenerator::new(difficulty, seed)))
    }

    fn request_tables(&self, _: Rules) {
        self.0.tables.request();
    }

    fn maintain_tables(&self) {
        self.0.tables.maintain();
    }

    fn close(&self) {
        self.0.tables.close();
    }
}

struct OwareSearch {
    shared: Arc<Shared>,
    analysis: Analysis,
}

impl Search for OwareSearch {
    fn prove(&mut self, stop: Stop) {
        self.analysis.prove(self.shared.hashes(), self.shared.tables.request(), stop);
    }

    fn deepen(&mut self, stop: Stop) -> bool {
        self.analysis.deepen(self.shared.hashes(), self.shared.tables.request(), stop)
    }

    fn learn(&mut self, pit: Pit, margin: i8) {
        self.analysis.learn(pit, margin);
    }

    fn is_within_reach(&self) -> bool {
        self.analysis.is_within_reach()
    }

    fn result(&self) -> SearchResult {
        self.analysis.result()
    }

    fn nodes(&self) -> u64 {
        self.analysis.nodes()
    }
}
