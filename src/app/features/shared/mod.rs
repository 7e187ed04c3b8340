//! What several features need.

pub mod coaching;
mod command;
pub mod finding;
pub mod options;
pub mod starting;

pub use command::{Command, managed_server};
