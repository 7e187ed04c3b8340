//! Every word that players read in chat, a file a subject, so that a translation touches nothing else.

pub mod challenge;
pub mod club;
pub mod coach;
pub mod commands;
pub mod fallback;
pub mod game;
pub mod guide;
pub mod labels;
pub mod learn;
pub mod lists;
mod names;
pub mod position;
pub mod puzzle;

pub use names::Names;

use crate::store::{DAY, HOUR, MINUTE, Timestamp};

pub const APOLOGY: &str =
    "Sorry, something went wrong on my side. Your games are safe. Please try again in a moment.";
pub const BUSY: &str =
    "I'm busy with a lot of thinking right now. Please try again in half a minute.";
pub const TOO_FAST: &str = "That's too fast for me! Wait a second, then try again.";
pub const BAD_BUTTON: &str = "That button doesn't work here. Type `/mancala board` for a fresh copy of your game, or `/mancala help`.";

/// "1 stone", "2 stones".
fn count(number: impl Into<i64>, thing: &str) -> String {
    let number = number.into();
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

fn stones(number: impl Into<i64>) -> String {
    count(number, "stone")
}

pub fn duration(seconds: i64) -> String {
    match seconds {
        DAY.. => count(seconds / DAY, "day"),
        HOUR.. => count(seconds / HOUR, "hour"),
        _ => count(seconds / MINUTE, "minute"),
    }
}

/// Each reader sees it as "in 5 minutes" or "2 days ago".
fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0)
}

/// Half points as "2", "½" or "2½".
fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

/// "A", "A and B", "A, B and C".
fn and_list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
