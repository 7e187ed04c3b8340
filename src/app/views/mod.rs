//! What more than one feature shows: names, boards, games, rules and refusals.

mod board;
mod challenge;
mod controls;
mod game;
pub mod lessons;
mod likeness;
mod names;
mod narration;
mod paging;
mod puzzle;
mod question;
mod refusal;
pub mod refutation;
mod reminder;
mod result;
mod review;
pub mod rules;
mod units;

pub use board::{scene, theme, with_board, with_pits};
pub use controls::after_game_buttons;
pub use game::game_message;
pub use names::{Names, name_of, ranked_names};
pub use paging::paging;
pub use puzzle::{PuzzlePage, shared_puzzle};
pub use question::Question;
pub use refusal::refusal;
pub use reminder::reminder;
pub use result::{rating_changes, result, stakes};
pub use review::{ReviewPage, ReviewPages};
pub use units::{duration, points, tally};
