//! What the operator asks of the database.

mod census;
mod export;

pub use super::file::{back_up_while_open, is_current};
pub use export::{PersonalData, personal_data};
