//! A position in a message: its picture, the same in words, and its pits as buttons.

use super::names::Names;
use crate::app::action::Action;
use crate::chat::{Body, File, Message, Style, Text, say};
use crate::club::{Ending, Match, Preferences, Stage};
use crate::render::{self, Scene, Stop, Theme};
use crate::rules::{Hole, Pit, Position, Side};

pub fn theme(preferences: Preferences) -> Theme {
    if preferences.high_contrast { Theme::HighContrast } else { Theme::Wood }
}

pub fn scene<'a>(game: &'a Match, names: &Names) -> Scene<'a> {
    let scene = names.scene(game.record());
    match game.stage() {
        Stage::Challenge | Stage::Playing | Stage::Over(Ending::PlayedOut) => scene,
        Stage::Over(ending) => scene.stopped(match game.outcome().map(|_| ending) {
            Some(Ending::Resigned(loser)) => Stop::Resigned(loser),
            Some(Ending::OutOfTime(loser)) => Stop::OutOfTime(loser),
            Some(Ending::DrawAgreed) => Stop::DrawAgreed,
            _ => Stop::CalledOff,
        }),
    }
}

/// Attaches the picture, and spells the board out for those who have asked for that.
pub fn with_board(
    message: Message,
    position: &Position,
    scene: Scene,
    names: &Names,
    preferences: Preferences,
) -> Message {
    let rows = rows(position, names);
    let turn = match position.turn() {
        Some(side) => say!("board-to-move", name = names.name(side)),
        None => say!("board-over"),
    };
    let alt_text = say!(
        "board-alt-text",
        rows = Text::joined(rows.clone(), " "),
        turn = turn,
        notation = Text::code(position.to_string())
    );
    let file = File::png("board", render::board_png(&scene.theme(theme(preferences))), alt_text);
    if preferences.text_board {
        message.and(Body::from_iter(rows)).with_file(file)
    } else {
        message.with_file(File { in_words: Body::from_iter(rows), ..file })
    }
}

/// The board as sentences, which a screen reader reads better than a grid.
pub fn rows(position: &Position, names: &Names) -> [Text; 2] {
    [Side::North, Side::South].map(|side| {
        let pit = |pit| format!("{pit} {}", position.stones(Hole::Pit(side, pit)));
        let pits = Text::symbols(position.columns().map(pit).collect::<Vec<_>>().join(", "));
        say!(
            "board-row",
            name = names.text(side),
            side = side,
            pits = pits,
            store = position.store(side)
        )
    })
}

/// Adds one side's pits in the picture's order, in two rows so that they fit a phone.
pub fn with_pits(
    message: Message,
    position: &Position,
    side: Side,
    action: impl Fn(Pit) -> Action,
) -> Message {
    let button = |pit: Pit| {
        let enabled =
            position.turn() == Some(side) && position.legal_moves().any(|legal| legal == pit);
        let label =
            Text::symbols(format_args!("{pit} · {}", position.stones(Hole::Pit(side, pit))));
        action(pit)
            .button(label)
            .styled(if enabled { Style::Primary } else { Style::Plain })
            .enabled(enabled)
    };
    let top_row = position.columns().len().div_ceil(2);
    message
        .with_buttons(position.columns().take(top_row).map(button))
        .with_buttons(position.columns().skip(top_row).map(button))
}
