//! What several features need.

mod command;
pub mod finding;
pub mod options;
pub mod starting;

pub use command::Command;
