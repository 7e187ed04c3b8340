//! What is wrong with moves or a position that somebody typed.

use crate::chat::{Name, Text, say};
use crate::rules::{MOST_CHARACTERS, MoveFault, Position, PositionFault, Rules, Side, TextError};

pub fn bad_text(rules: Rules, why: &TextError) -> Text {
    match *why {
        TextError::TooLong => say!("typed-too-long", most = MOST_CHARACTERS),
        TextError::NoStart => say!("typed-no-start"),
        TextError::Move { number, typed, fault, .. } => {
            let (typed, why) = (quoted(&typed.to_string()), bad_move(rules, fault));
            say!("typed-bad-move", number = number, typed = typed, why = why)
        }
        TextError::Position(ref fault) => {
            let example = Text::code(Position::start(rules, Side::South).to_string());
            say!("typed-bad-position", why = bad_position(rules, fault), example = example)
        }
    }
}

/// The start of somebody's own text, on one line and as code, so that it stays text.
fn quoted(text: &str) -> Text {
    let shown = Name::new(text);
    Text::code(if shown.as_str().is_empty() { "…" } else { shown.as_str() })
}

fn bad_move(rules: Rules, fault: MoveFault) -> Text {
    match fault {
        MoveFault::NotAPit { last } => say!("typed-not-a-pit", last = last, pits = rules.pits()),
        MoveFault::EmptyPit(side, pit) => say!("typed-empty-pit", side = side, pit = pit),
        MoveFault::MustFeed(side, pit) => say!("typed-must-feed", side = side, pit = pit),
        MoveFault::GameOver => say!("typed-game-over"),
        MoveFault::WrongCase(side) => say!("typed-wrong-case", side = side),
        MoveFault::UnclearNumber => say!("typed-unclear-number"),
    }
}

fn bad_position(rules: Rules, fault: &PositionFault) -> Text {
    let seeds = rules.has_seeds();
    match *fault {
        PositionFault::Shape(_) => say!("typed-not-five-parts"),
        PositionFault::Count(ref text) => {
            say!("typed-not-a-count", typed = quoted(text), seeds = seeds)
        }
        PositionFault::Turn(ref text) => say!("typed-not-a-turn", typed = quoted(text)),
        PositionFault::Pits { south, north, wanted } => {
            say!("typed-wrong-pits", south = south, north = north, wanted = wanted)
        }
        PositionFault::TooManyStones { found, most } => {
            say!("typed-too-many-stones", count = found, most = most, seeds = seeds)
        }
        PositionFault::WrongTurn(_) => say!("typed-wrong-turn"),
    }
}
