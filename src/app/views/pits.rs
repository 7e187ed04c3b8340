//! A row of pits as buttons.

use crate::app::action::Action;
use crate::chat::{Button, Message, Style, Text};
use crate::rules::{Hole, Pit, Position, Side};

/// From left to right, with this side's row at the bottom.
pub fn columns_seen_from(position: &Position, viewer: Side) -> Vec<Pit> {
    match viewer {
        Side::South => position.columns().collect(),
        Side::North => position.columns().rev().collect(),
    }
}

/// It shows the pit's stones, and can be pressed if the pit can be played.
pub fn pit_button(position: &Position, side: Side, pit: Pit, action: Action) -> Button {
    let enabled = position.turn() == Some(side) && position.legal_moves().any(|legal| legal == pit);
    let label = Text::symbols(format_args!("{pit} · {}", position.stones(Hole::Pit(side, pit))));
    let style = if enabled { Style::Primary } else { Style::Plain };
    action.button(label).styled(style).enabled(enabled)
}

/// Adds a button for each column in the picture's order, in two rows so that they fit a phone.
pub fn with_columns(
    message: Message,
    position: &Position,
    viewer: Side,
    button: impl Fn(Pit) -> Button,
) -> Message {
    let columns = columns_seen_from(position, viewer);
    let rows = columns.chunks(columns.len().div_ceil(2));
    rows.fold(message, |message, row| message.with_buttons(row.iter().copied().map(&button)))
}

/// Adds a side's pits under a picture that has them at the bottom.
pub fn with_pits(
    message: Message,
    position: &Position,
    side: Side,
    action: impl Fn(Pit) -> Action,
) -> Message {
    with_columns(message, position, side, |pit| pit_button(position, side, pit, action(pit)))
}
