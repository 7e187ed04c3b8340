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
mod excerpt;
mod family;
mod game;
mod limits;
mod notation;
mod pit;
mod position;
mod rule_set;
mod side;
mod sowing;

pub(crate) use events::{Event, Move};
pub(crate) use family::Family;
pub use game::Game;
pub use limits::{MAX_PITS, MAX_STONES};
pub use notation::{NotationError, format_moves, parse_moves};
pub use pit::{Hole, Pit};
pub use position::{Position, PositionError};
pub use rule_set::{Capture, Preset, Rules, RulesError};
pub use side::{BySide, Side};
pub use sowing::{Captured, IllegalMove, Sowing};
