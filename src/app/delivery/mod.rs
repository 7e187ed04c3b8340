//! Getting replies, boards and reminders to people, and the bot's own moves with them.

mod boards;
mod bot_player;
mod private_boards;
pub mod puzzle_posts;
mod reminders;
mod sender;
mod threads;
mod tournaments;

pub use bot_player::BotPlayer;
pub use sender::{Sender, Way};
