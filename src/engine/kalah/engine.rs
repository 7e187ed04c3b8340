//! Kalah behind the analysis interface.

use std::sync::{Arc, OnceLock};

use super::endgame::manager::TableManager;
use super::levels;
use super::puzzles::PuzzleGenerator;
use super::search::analysis::{Analysis, HashTables, SearchContext};
use crate::club::Level;
use crate::engine::coaching::puzzle::{Puzzle, PuzzleKind};
use crate::engine::config::EngineConfig;
use crate::engine::interface::{Engine, PuzzleSearch, Search, SearchResult, Stop};
use crate::rules::{Family, Game, Pit, Rules};

/// The hash to make do with if the system refuses the configured one.
const FALLBACK_HASH_BYTES: usize = 1 << 20;

pub struct KalahEngine(Arc<Shared>);

/// What all searches share.
struct Shared {
    tables: TableManager,
    hash_bytes: usize,
    hashes: OnceLock<HashTables>,
}

impl Shared {
    fn hashes(&self) -> &HashTables {
        self.hashes.get_or_init(|| {
            HashTables::new(self.hash_bytes).unwrap_or_else(|error| {
                tracing::warn!(%error, "no memory for the engine's hash: lower MANCALA_MEMORY_MIB");
                HashTables::new(FALLBACK_HASH_BYTES).expect("the system has a mebibyte to spare")
            })
        })
    }
}

impl KalahEngine {
    /// Memory and tables come only when they are first needed.
    pub fn new(config: &EngineConfig) -> KalahEngine {
        KalahEngine(Arc::new(Shared {
            tables: TableManager::new(config),
            hash_bytes: config.hash_bytes(),
            hashes: OnceLock::new(),
        }))
    }
}

impl Engine for KalahEngine {
    fn plays(&self, family: Family) -> bool {
        family == Family::Kalah
    }

    fn shallow_move(&self, game: &Game, level: Level, seed: u64) -> Option<Pit> {
        levels::shallow_move(level, game.rules(), game.position(), seed)
    }

    fn search(&self, game: &Game) -> Option<Box<dyn Search>> {
        let rules = game.rules();
        let analysis = Analysis::new(rules, *game.position())?.with_book();
        Some(Box::new(KalahSearch { shared: Arc::clone(&self.0), rules, analysis }))
    }

    fn puzzle_search(&self, kind: PuzzleKind) -> Option<Box<dyn PuzzleSearch>> {
        let generator = PuzzleGenerator::new(kind);
        Some(Box::new(KalahPuzzleSearch { shared: Arc::clone(&self.0), generator }))
    }

    fn request_tables(&self, rules: Rules) {
        self.0.tables.request(rules);
    }

    fn maintain_tables(&self) {
        self.0.tables.maintain();
    }

    fn make_room(&self, bytes: usize) {
        self.0.tables.shrink_budget(bytes);
    }

    fn close(&self) {
        self.0.tables.close();
    }
}

/// Asks for the tables at every step, so that it gains new layers and holds none while it waits.
struct KalahSearch {
    shared: Arc<Shared>,
    rules: Rules,
    analysis: Analysis,
}

impl Search for KalahSearch {
    fn prove(&mut self, stop: Stop) {
        let (hashes, endgame) = (self.shared.hashes(), &self.shared.tables.request(self.rules));
        self.analysis.prove(SearchContext { hashes, endgame, stop });
    }

    fn deepen(&mut self, stop: Stop) -> bool {
        let (hashes, endgame) = (self.shared.hashes(), &self.shared.tables.request(self.rules));
        self.analysis.deepen(SearchContext { hashes, endgame, stop })
    }

    fn learn(&mut self, pit: Pit, margin: i8) {
        self.analysis.learn(pit, margin);
    }

    fn is_within_reach(&self) -> bool {
        self.analysis.is_within_reach(&self.shared.tables.request(self.rules))
    }

    fn result(&self) -> SearchResult {
        self.analysis.result()
    }

    fn nodes(&self) -> u64 {
        self.analysis.nodes
    }
}

struct KalahPuzzleSearch {
    shared: Arc<Shared>,
    generator: PuzzleGenerator,
}

impl PuzzleSearch for KalahPuzzleSearch {
    fn try_next(&mut self) -> Option<Puzzle> {
        self.generator.try_game(&self.shared.hashes().proofs)
    }
}
