//! A tournament's messages.

mod entrants;
mod last_post;
mod message;
mod refusal;
mod table;

pub use entrants::Entrants;
pub use last_post::last_post;
pub use message::{in_a_line, message};
pub use refusal::refusal;
pub use table::whole_table;
