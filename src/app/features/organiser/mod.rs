//! `/mancala-admin member` and `season`, and the past seasons that every member may see.

mod accuracy;
mod clicks;
mod log;
mod member;
mod season;
mod voiding;

pub use clicks::click;

use super::shared::Command;

pub fn commands() -> Vec<Command> {
    vec![member::command(), season::command()]
}
