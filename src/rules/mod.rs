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
//!
//! [`Sowing`], the constants and the calls that take no rules are Kalah's. Oware, Avalanche and Congkak
//! are played with [`Game::make_move`] and [`Game::make_moves`].
//!
//! ```
//! use mancala_bot::rules::{Game, Preset, Side};
//!
//! let mut game = Game::new(Preset::Oware.rules(), Side::South);
//! game.make_moves("Ff")?;
//! assert_eq!(game.position().to_string(), "5,5,5,5,4,0/0/0,4,5,5,5,5/0/south");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod errors;
mod events;
mod excerpt;
mod family;
mod game;
mod game_text;
mod limits;
mod move_list;
mod notation;
mod pit;
mod play;
mod position;
mod preset;
mod ring;
mod rule_set;
mod rules_error;
mod side;
mod sowing;
mod starts;
#[cfg(test)]
mod tests;
mod text_error;
mod typed;

pub use errors::{IllegalMove, PositionError};
pub(crate) use events::{Ending, Event, Move};
pub(crate) use family::Family;
pub use game::Game;
pub(crate) use game_text::{
    has_position, read_from_position, read_game, read_long_game, read_moves, write_game,
};
pub use limits::{MAX_PITS, MAX_STONES};
pub(crate) use limits::{MOST_CHARACTERS, MOST_COLUMNS, MOST_STONES};
pub use notation::{NotationError, format_moves, parse_moves};
pub use pit::{Hole, Pit};
pub use position::Position;
pub use preset::{Capture, Preset};
pub(crate) use ring::Ring;
pub use rule_set::Rules;
pub use rules_error::RulesError;
pub use side::{BySide, Side};
pub use sowing::{Captured, Sowing};
pub(crate) use text_error::{MoveFault, PositionFault, TextError};
