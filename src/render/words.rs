//! Every word that appears inside a picture.

use crate::rules::{Pit, Side};

pub const TO_PLAY: &str = "to play";
pub const EXTRA_TURN: &str = "extra turn";
pub const RESIGNED: &str = "resigned";
pub const OUT_OF_TIME: &str = "out of time";
pub const DRAW_AGREED: &str = "Draw agreed";
pub const CALLED_OFF: &str = "Game called off";
pub const STORE: &str = "Store";
pub const PROVEN: &str = "proven";
pub const ESTIMATE: &str = "estimate";
pub const MOVE: &str = "Move";
pub const RATING: &str = "Rating";
pub const NO_GAMES: &str = "No rated games yet";
pub const EARLIER: &str = "Earlier";
pub const NOW: &str = "Now";

/// The one name that changes the sentence around it.
const YOU: &str = "You";

pub fn side(side: Side) -> &'static str {
    match side {
        Side::South => "South",
        Side::North => "North",
    }
}

/// A run of sowings, such as "Sowed C, then F". A long run keeps its end.
pub fn sowed(run: &[Pit]) -> String {
    const LONGEST: usize = 5;
    let shown = &run[run.len().saturating_sub(LONGEST)..];
    let letters: Vec<String> = shown.iter().map(Pit::to_string).collect();
    let cut = if shown.len() < run.len() { "…" } else { "" };
    format!("Sowed {cut}{}", letters.join(if run.len() == 2 { ", then " } else { ", " }))
}

pub fn captured(stones: u8) -> String {
    format!("Captured {stones}")
}

pub fn gathered(stones: u8) -> String {
    format!("Kept the last {stones}")
}

pub fn suggestion(pit: Pit) -> String {
    format!("Try {pit}")
}

pub fn wins(name: &str) -> String {
    if name == YOU { "You win".to_owned() } else { format!("{name} wins") }
}

pub fn wins_by(name: &str, winner: u8, loser: u8) -> String {
    format!("{} {winner}–{loser}", wins(name))
}

pub fn draw(each: u8) -> String {
    format!("Draw {each}–{each}")
}

pub fn better_for(name: &str) -> String {
    format!("Better for {}", if name == YOU { "you" } else { name })
}

pub fn best_rating(rating: f32) -> String {
    format!("Best {rating:.0}")
}
