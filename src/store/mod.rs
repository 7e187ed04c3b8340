//! All SQL, one file a subject. Every change is one transaction, synced before it returns.

mod analyses;
mod columns;
mod companions;
mod database;
mod error;
mod file;
mod forget;
mod game_row;
mod games;
mod open_error;
mod players;
mod private_boards;
mod prune;
mod puzzles;
mod records;
mod results;
mod reviews;
mod saving;
mod series;
mod standings;
mod unshown;
mod uptime;
mod wipe;
mod writer;

pub use analyses::ANALYSES_LAST;
pub use database::Store;
pub use error::{Result, StoreError};
pub use file::{back_up, inspect};
pub use game_row::StoredGame;
pub use open_error::OpenError;
pub use players::PlayerStats;
pub use puzzles::{Attempt, PuzzleId};
pub use records::Record;
pub use reviews::Subject;
pub use standings::Standing;
pub use uptime::StoredUptime;
