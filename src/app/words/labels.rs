//! What buttons say.

use crate::app::action::Preference;
use crate::engine::Difficulty;
use crate::rules::Pit;
use crate::store::Offer;

pub const ACCEPT: &str = "Accept";
pub const DECLINE: &str = "Decline";
pub const WITHDRAW: &str = "Withdraw";
pub const HINT: &str = "Hint";
pub const TAKE_BACK: &str = "Take back";
pub const OFFER_DRAW: &str = "Draw";
pub const NORTH_VIEW: &str = "Flip";
pub const RESIGN: &str = "Resign";
pub const CONFIRM_RESIGN: &str = "Yes, resign";
pub const PLAY_ON: &str = "Keep playing";
pub const REFUSE: &str = "No, play on";
pub const REMATCH: &str = "Rematch";
pub const REPLAY: &str = "Replay";
pub const REVIEW: &str = "Review";
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";
pub const CONFIRM_FORGET: &str = "Yes, forget me";
pub const KEEP_DATA: &str = "No, keep everything";
pub const NEXT_LESSON: &str = "Next lesson";
pub const FIRST_GAME: &str = "Play my first game";
pub const START_OVER: &str = "Start the lessons again";
pub const SHARE: &str = "Share my result";

pub fn pit(pit: Pit, stones: u8) -> String {
    format!("{pit} · {stones}")
}

pub fn agree(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "Yes, a draw",
        Offer::TakeBack => "Yes, take it back",
    }
}

pub fn review_page(page: u8) -> String {
    if page == 0 { "Chart".to_owned() } else { format!("Moment {page}") }
}

pub fn practice(difficulty: Difficulty) -> String {
    format!("{} puzzle", super::puzzle::difficulty(difficulty))
}

/// The button that sets a preference to `on`.
pub fn prefer(what: Preference, on: bool) -> &'static str {
    match (what, on) {
        (Preference::Reminders, true) => "Turn reminders on",
        (Preference::Reminders, false) => "Turn reminders off",
        (Preference::HighContrast, true) => "Use high contrast",
        (Preference::HighContrast, false) => "Use the wooden board",
        (Preference::TextBoard, true) => "Turn the text board on",
        (Preference::TextBoard, false) => "Turn the text board off",
    }
}
