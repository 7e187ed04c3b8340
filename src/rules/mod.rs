//! The game itself: rule sets, positions, sowing and notation. Pure, with no I/O.
//!
//! ```
//! use mancala_bot::rules::{Game, Rules, Side, parse_moves};
//!
//! let mut game = Game::new(Rules::default(), Side::South);
//! for pit in parse_moves("C")? {
//!     game.play(pit)?;
//! }
//! assert_eq!(game.position().to_string(), "4,4,0,5,5,5/1/4,4,4,4,4,4/0/south");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod events;
mod game;
mod notation;
mod pit;
mod position;
mod rule_set;
mod side;
mod sowing;

pub(crate) use events::{Event, Move};
pub use game::Game;
pub use notation::{NotationError, format_moves, parse_moves};
pub use pit::{Hole, Pit};
pub use position::{Position, PositionError};
pub use rule_set::{Capture, Preset, Rules, RulesError};
pub use side::{BySide, Side};
pub use sowing::{Captured, IllegalMove, Sowing};

/// The most pits in one row.
pub const MAX_PITS: usize = 6;
/// The most stones in one game.
pub const MAX_STONES: u8 = 72;

/// Quotes what somebody typed for an error message, short and free of control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("'{}{more}'", shown.escape_debug())
}
