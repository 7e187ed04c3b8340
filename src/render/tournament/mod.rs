//! The pictures of a tournament's last post: its standings, or its bracket.

mod bracket;
mod panel;
mod standings;
#[cfg(test)]
mod tests;

pub(crate) use bracket::{BracketPairing, bracket_png};
pub(crate) use standings::{TableRow, standings_png};
