//! What an organiser is in charge of: seasons, bars, and the log of what they did.

mod deed;
mod eligibility;
mod season;

pub use deed::Deed;
pub use eligibility::Eligibility;
pub use season::{FIRST_SEASON, Period, Season};
