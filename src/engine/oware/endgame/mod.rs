//! What the seeds in play are worth when there are few of them.

mod build;
mod layout;
pub mod manager;
pub mod tables;
