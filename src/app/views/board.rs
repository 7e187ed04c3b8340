//! A position in a message: its picture, the same in words, and its pits as buttons.

use super::names::Names;
use crate::app::action::Action;
use crate::chat::{Body, File, Message, Style, Text, body, say};
use crate::club::{Ending, Match, Preferences, Stage};
use crate::render::{self, Scene, Stop, Theme};
use crate::rules::{Hole, Pit, Position, Ring, Side};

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
    scene: Scene,
    names: &Names,
    preferences: Preferences,
) -> Message {
    let turn = match scene.to_move() {
        Some(side) => Some(say!("board-to-move", name = names.name(side))),
        None => scene.is_over().then(|| say!("board-over")),
    };
    let alt_text = say!(
        "board-alt-text",
        board = Text::joined(sentences(&scene, names).into_iter().chain(turn), " "),
        notation = Text::code(scene.position().to_string())
    );
    let in_words = in_words(&scene, names);
    let file = File::png("board", render::board_png(&scene.theme(theme(preferences))), alt_text);
    if preferences.text_board {
        message.and(in_words).with_file(file)
    } else {
        message.with_file(File { in_words, ..file })
    }
}

/// The board as sentences, which a screen reader reads better than a grid.
pub fn in_words(scene: &Scene, names: &Names) -> Body {
    let [top, bottom, direction] = sentences(scene, names);
    body![top, bottom, direction.small()]
}

/// The two rows as the picture has them, and the way round.
fn sentences(scene: &Scene, names: &Names) -> [Text; 3] {
    let (position, viewer) = (scene.position(), scene.viewer());
    let mut columns: Vec<Pit> = position.columns().collect();
    if viewer == Side::North {
        columns.reverse();
    }
    // The catalogue calls the bottom row `south`, whoever is seen to sit there.
    let row = |side: Side, seen_as: Side| {
        let pit = |&pit: &Pit| format!("{pit} {}", position.stones(Hole::Pit(side, pit)));
        let pits = Text::symbols(columns.iter().map(pit).collect::<Vec<_>>().join(", "));
        let (name, store) = (names.text(side), position.store(side));
        say!("board-row", name = name, side = seen_as, pits = pits, store = store)
    };
    let rules = scene.rules();
    let mut sown = Ring::of(rules).pits(viewer);
    let [first, last] =
        [sown.next(), sown.next_back()].map(|pit| Text::joined(pit.map(Text::from), ""));
    [
        row(viewer.opponent(), Side::North),
        row(viewer, Side::South),
        say!("board-direction", first = first, last = last, family = rules.family()),
    ]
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
