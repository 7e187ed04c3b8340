//! A server's settings, and the daily puzzle's post that they can ask for.

mod page;
mod puzzle_post;
mod refusal;

pub use page::settings_page;
pub use puzzle_post::puzzle_post;
pub use refusal::refusal;
