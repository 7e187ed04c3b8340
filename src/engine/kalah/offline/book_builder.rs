//! Writes the opening book: every hard position that `master` can meet while it follows the book.

use std::collections::HashSet;
use std::io;

use crate::engine::config::EngineConfig;
use crate::engine::kalah::endgame::tables::Endgame;
use crate::engine::kalah::search::analysis::{Analysis, HashTables, SearchContext};
use crate::engine::kalah::search::book::Book;
use crate::engine::kalah::solver::Solver;
use crate::rules::{Position, Preset, Rules, Side};

/// The rule sets that have a book. `young` is too deep to prove, and the rest need none.
pub const PRESETS: [Preset; 3] = [Preset::Museum, Preset::Traditional, Preset::Kalah];
const HASH_BYTES: usize = 16 << 20;

/// Given the file's bytes and its number of positions, after each new one.
pub type SaveBook<'a> = &'a mut dyn FnMut(&[u8], usize) -> io::Result<()>;

/// Adds to the book in `begun` the positions whose proof takes at least `hard` nodes, and counts it.
pub fn write_book(
    config: &EngineConfig,
    begun: Option<&[u8]>,
    hard: u64,
    save: SaveBook,
) -> io::Result<usize> {
    let unsound = || io::Error::new(io::ErrorKind::InvalidData, "the file is not a sound book");
    let mut book = begun.map_or(Some(Book::default()), Book::parse).ok_or_else(unsound)?;
    for rules in PRESETS.map(Preset::rules) {
        let mut solver = Solver::cached(rules, config)?;
        solver.build_tables(&|_| true)?;
        let (endgame, seen) = (solver.endgame(), HashSet::new());
        let mut writer = Writer { rules, endgame, hard, book: &mut book, save, seen };
        for first in Side::BOTH {
            writer.visit(Position::start(rules, first))?;
        }
    }
    save(&book.to_bytes(), book.len())?;
    Ok(book.len())
}

struct Writer<'a> {
    rules: Rules,
    endgame: &'a Endgame,
    hard: u64,
    book: &'a mut Book,
    save: SaveBook<'a>,
    seen: HashSet<Position>,
}

impl Writer<'_> {
    /// Follows every move of North, and the best move of South for as long as it is hard to prove.
    fn visit(&mut self, position: Position) -> io::Result<()> {
        let Some(mut analysis) = Analysis::new(self.rules, position) else { return Ok(()) };
        if !self.seen.insert(position) {
            return Ok(());
        }
        let mut moves: Vec<_> = position.legal_moves().collect();
        if position.turn() == Some(Side::South) {
            analysis = analysis.with(self.book);
            if !analysis.is_proven() {
                // A fresh hash measures what the proof would cost in a game.
                let hashes = &HashTables::new(HASH_BYTES)?;
                analysis.prove(SearchContext { hashes, endgame: self.endgame, stop: &|| false });
                if analysis.nodes < self.hard {
                    return Ok(());
                }
                analysis.add_to(self.book);
                (self.save)(&self.book.to_bytes(), self.book.len())?;
            }
            moves = vec![analysis.result().best];
        }
        let rules = self.rules;
        let mut sowings = moves.into_iter().flat_map(|pit| position.sow(rules, pit));
        sowings.try_for_each(|sowing| self.visit(sowing.after))
    }
}
