//! A position and a move, told in words.

use super::{Names, and_list, stones};
use crate::rules::{Captured, Hole, Position, Side, Sowing};

pub(super) fn row_name(side: Side) -> &'static str {
    match side {
        Side::South => "bottom row",
        Side::North => "top row",
    }
}

fn row(position: &Position, side: Side, name: &str) -> String {
    let pits: Vec<String> = position
        .columns()
        .map(|pit| format!("{pit} {}", position.stones(Hole::Pit(side, pit))))
        .collect();
    format!("{name}, {}: {}. Store: {}.", row_name(side), pits.join(", "), position.store(side))
}

/// The board as sentences, which a screen reader reads better than a grid.
pub fn spoken(position: &Position, names: &Names) -> String {
    [Side::North, Side::South].map(|side| row(position, side, &names.text(side))).join("\n")
}

pub fn alt_text(position: &Position, names: &Names) -> String {
    let rows =
        [Side::North, Side::South].map(|side| row(position, side, names.plain(side))).join(" ");
    let turn = position
        .turn()
        .map_or("The game is over.".to_owned(), |side| format!("To move: {}.", names.plain(side)));
    format!("Mancala board. {rows} {turn} Position {position}")
}

/// One player's unbroken run of sowings. All but the last must have ended in the store.
pub(super) fn run(run: &[Sowing], names: &Names) -> Option<String> {
    let (last, earlier) = run.split_last()?;
    let (name, pit) = (names.bold(last.mover), last.from);
    let sowed = if earlier.is_empty() {
        format!("{name} sowed {pit}")
    } else {
        let pits: Vec<String> = earlier.iter().map(|sowing| sowing.from.to_string()).collect();
        let each_time = if pits.len() > 1 { " each time" } else { "" };
        format!(
            "{name} sowed {}, landing in the store{each_time}, then sowed {pit}",
            and_list(&pits)
        )
    };
    let told = match (last.capture, last.landed) {
        (Some(captured), _) => format!("{sowed} and {}", capture(captured)),
        (None, Hole::Store(_)) if last.extra_turn() => {
            format!("{sowed} and landed in the store: play again.")
        }
        (None, Hole::Store(_)) => format!("{sowed} and landed in the store."),
        (None, Hole::Pit(side, pit)) => {
            format!("{sowed} and landed in {pit} on the {}.", row_name(side))
        }
    };
    Some(super::lines([Some(told), sweep(last, names)]))
}

fn capture(captured: Captured) -> String {
    let (column, total) = (captured.column, captured.total());
    match (captured.opposite, captured.landing_stone) {
        (0, _) => format!(
            "captured 1 from column {column}: the last stone landed in an empty pit, so it went to the store."
        ),
        (opposite, true) => format!(
            "captured {total} from column {column}: the last stone landed in an empty pit, and went to the store with the {opposite} opposite."
        ),
        (opposite, false) => format!(
            "captured {total} from column {column}: the last stone landed in an empty pit, so the {} opposite went to the store.",
            stones(opposite)
        ),
    }
}

fn sweep(sowing: &Sowing, names: &Names) -> Option<String> {
    let left = sowing.sweep?;
    Some(match Side::BOTH.into_iter().find(|&side| left[side] > 0) {
        Some(side) => format!(
            "The {} is empty, so the game ends. {} got the {} left in the {}.",
            row_name(side.opponent()),
            names.bold(side),
            stones(left[side]),
            row_name(side)
        ),
        None => "Both rows are empty, so the game ends.".to_owned(),
    })
}
