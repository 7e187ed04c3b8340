//! `mancala review`: what best play makes of each move of a game.

mod command;
mod page;
mod report;

pub(super) use command::{Args, run};
