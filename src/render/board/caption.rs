//! The words beside a player's row, which say what a move did.

use crate::i18n::{Locale, tr};
use crate::rules::{Ending, Event, Move, Pit, Side};

/// The most moves that a caption names.
const LONGEST_RUN: usize = 5;

/// Which mark on the board a part of a caption explains.
#[derive(Clone, Copy)]
pub enum CaptionKind {
    Move,
    Lifts,
    Capture,
    Hint,
}

pub type Caption = Vec<(CaptionKind, String)>;

/// A run's caption, such as "Sowed C, then F". A long run keeps its end.
pub fn sowed(locale: Locale, run: &[Pit]) -> String {
    let shown = &run[run.len().saturating_sub(LONGEST_RUN)..];
    let pit = |nth: usize| shown.get(nth).map(Pit::to_string).unwrap_or_default();
    tr!(
        locale,
        "picture-sowed",
        moves = run.len(),
        first = pit(0),
        second = pit(1),
        third = pit(2),
        fourth = pit(3),
        fifth = pit(4),
    )
}

/// What came of a move, for `side`.
pub fn outcome(locale: Locale, played: &Move, side: Side) -> Caption {
    let mut caption = Caption::new();
    if side == played.mover {
        if let lifts @ 2.. = played.lifts().count() {
            caption.push((CaptionKind::Lifts, tr!(locale, "picture-lifts", lifts = lifts)));
        }
        if let stones @ 1.. = played.captured() {
            caption.push((CaptionKind::Capture, tr!(locale, "picture-captured", stones = stones)));
        }
        if played.events.contains(&Event::GrandSlam) {
            caption.push((CaptionKind::Capture, tr!(locale, "picture-grand-slam")));
        }
    }
    let reason = match played.ending() {
        Some(Ending::CannotFeed(it)) if it == side => Some(tr!(locale, "picture-cannot-feed")),
        Some(Ending::Repetition) if side != played.mover => Some(tr!(locale, "picture-repeated")),
        _ => None,
    };
    caption.extend(reason.map(|text| (CaptionKind::Move, text)));
    if let stones @ 1.. = played.swept(side) {
        caption.push((CaptionKind::Move, tr!(locale, "picture-swept", stones = stones)));
    }
    caption
}
