//! A server's leaderboards. Each is kept up to date as games end, so reading one is an index walk.

mod boards;
mod reading;
mod writing;

pub use reading::Standing;
pub(super) use writing::{Entry, add, rating, set_streak, take_back};
