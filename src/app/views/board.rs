//! A position in a message: its picture, and the same in words.

use std::mem;

use super::names::Names;
use super::pits::columns_seen_from;
use crate::chat::{Body, File, Message, Text, body, say};
use crate::club::{Ending, Match, Preferences, Stage};
use crate::render::{self, Scene, Stop, Theme};
use crate::rules::{Hole, Pit, Ring, Side};

pub fn theme(preferences: Preferences) -> Theme {
    if preferences.high_contrast { Theme::HighContrast } else { Theme::Wood }
}

pub fn scene<'a>(game: &'a Match, names: &Names) -> Scene<'a> {
    let scene = names.scene(game.record());
    match game.stage() {
        Stage::Challenge | Stage::Playing | Stage::Over(Ending::PlayedOut) => scene,
        Stage::Over(ending) => scene.stopped(match game.can_be_lost().then_some(ending) {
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
    with_picture(message, picture(scene, names, preferences), preferences)
}

pub fn with_picture(message: Message, mut picture: File, preferences: Preferences) -> Message {
    let in_words = preferences.text_board.then(|| mem::take(&mut picture.in_words));
    message.and(in_words).with_file(picture)
}

pub fn picture(scene: Scene, names: &Names, preferences: Preferences) -> File {
    let (alt_text, in_words) = (alt_text(&scene, names), in_words(&scene, names));
    let png = render::board_png(&scene.theme(theme(preferences)));
    File { in_words, ..File::png("board", png, alt_text) }
}

/// The last turn being sown, if there is one, which comes to rest on the usual picture.
pub fn animation(scene: &Scene, names: &Names, preferences: Preferences) -> Option<File> {
    let themed = scene.clone().theme(theme(preferences));
    // It takes as long as dozens of stills, which other games should not wait behind.
    let gif = tokio::task::block_in_place(|| render::turn_gif(&themed))?;
    Some(File {
        in_words: in_words(scene, names),
        ..File::gif("board", gif, alt_text(scene, names))
    })
}

fn alt_text(scene: &Scene, names: &Names) -> Text {
    let turn = match scene.to_move() {
        Some(side) => Some(say!("board-to-move", name = names.name(side))),
        None => scene.is_over().then(|| say!("board-over")),
    };
    say!(
        "board-alt-text",
        board = Text::joined(sentences(scene, names).into_iter().chain(turn), " "),
        notation = Text::code(scene.position().to_string())
    )
}

/// The board as sentences, which a screen reader reads better than a grid.
pub fn in_words(scene: &Scene, names: &Names) -> Body {
    let [top, bottom, direction] = sentences(scene, names);
    body![top, bottom, direction.small()]
}

/// The two rows as the picture has them, and the way round.
fn sentences(scene: &Scene, names: &Names) -> [Text; 3] {
    let (position, viewer) = (scene.position(), names.viewer());
    let columns = columns_seen_from(position, viewer);
    let row = |side: Side| {
        let pit = |&pit: &Pit| format!("{pit} {}", position.stones(Hole::Pit(side, pit)));
        let pits = Text::symbols(columns.iter().map(pit).collect::<Vec<_>>().join(", "));
        let (name, store) = (names.text(side), position.store(side));
        say!("board-row", name = name, side = names.row(side), pits = pits, store = store)
    };
    let rules = scene.rules();
    let mut sown = Ring::of(rules).pits(viewer);
    let [first, last] =
        [sown.next(), sown.next_back()].map(|pit| Text::joined(pit.map(Text::from), ""));
    [
        row(viewer.opponent()),
        row(viewer),
        say!("board-direction", first = first, last = last, family = rules.family()),
    ]
}
