//! What each family of games implements. The pool makes moves, hints, reviews and puzzles of this
//! alone, and so knows no game's rules.

use super::coaching::puzzle::{Puzzle, PuzzleKind};
use crate::club::Level;
use crate::rules::{Family, Game, Pit, Rules};

/// Asked now and then whether to pause.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Analyses the games of some families, and is given no others. It gets whole games, since a
/// position's value can depend on the moves that led to it.
pub trait Engine: Send + Sync {
    fn plays(&self, family: Family) -> bool;

    /// A level's move by a search of fixed depth; `None` once the game is over. Up to `medium` it
    /// takes microseconds, since a swamped pool calls it on the async runtime.
    fn shallow_move(&self, game: &Game, level: Level, seed: u64) -> Option<Pit>;

    /// Sets up a search of the game's present position, and does none of it yet; `None` once the
    /// game is over. An answer from an opening book is proven from the start.
    fn search(&self, game: &Game) -> Option<Box<dyn Search>>;

    /// `None` if these games have no puzzles.
    fn puzzle_search(&self, kind: PuzzleKind) -> Option<Box<dyn PuzzleSearch>>;

    /// Has `maintain_tables` make the tables for these rules, without waiting for them.
    fn request_tables(&self, rules: Rules);

    /// Loads and builds tables until `close` is called. It has a thread to itself.
    fn maintain_tables(&self);

    /// Gives up this much memory for good, if its tables grow to fill whatever is free.
    fn make_room(&self, _bytes: usize) {}

    fn close(&self);
}

/// The search of one position, which can pause and go on later, on any thread.
pub trait Search: Send {
    /// Works on the proof until it is done or stopped.
    fn prove(&mut self, stop: Stop);

    /// Improves the estimate until stopped. Returns whether it could still be improved.
    fn deepen(&mut self, stop: Stop) -> bool;

    /// Notes that playing `pit` is proven to end with `margin`.
    fn learn(&mut self, pit: Pit, margin: i8);

    /// Whether a proof stands a chance within a second or two.
    fn is_within_reach(&self) -> bool;

    fn result(&self) -> SearchResult;

    /// How many positions have been searched.
    fn nodes(&self) -> u64;

    fn is_proven(&self) -> bool {
        self.result().exact
    }
}

/// The best that is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Pit,
    /// The mover's final margin, stores included.
    pub margin: i8,
    pub exact: bool,
}

pub trait PuzzleSearch: Send {
    /// Looks at one more candidate, which takes far less than a slice of the pool's time.
    fn try_next(&mut self) -> Option<Puzzle>;
}
