//! What more than one feature shows: names, boards, games, rules and refusals.

mod board;
mod challenge;
mod game;
mod names;
mod narration;
mod paging;
mod refusal;
mod result;
pub mod rules;
mod units;

pub use board::{scene, theme, with_board, with_pits};
pub use game::{after_game_buttons, game_message};
pub use names::{Names, name_of, stored_name};
pub use narration::turns;
pub use paging::paging;
pub use refusal::refusal;
pub use result::{rating_changes, result};
pub use units::{date, duration, points, tally};
