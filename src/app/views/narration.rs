//! Moves told in words, from their events.

use super::names::Names;
use crate::chat::{Body, Text, body, say};
use crate::rules::{Hole, Move, Side};

/// A line for each player's turn among `moves`, and one more if they end the game.
pub fn turns(moves: &[Move], names: &Names) -> Body {
    let told = moves.chunk_by(|a, b| a.mover == b.mover).filter_map(<[Move]>::split_last);
    let told: Body = told.map(|(last, earlier)| turn(earlier, last, names)).collect();
    body![told, moves.last().and_then(|last| sweep(last, names))]
}

/// The `earlier` moves of a turn all ended in the store.
fn turn(earlier: &[Move], last: &Move, names: &Names) -> Text {
    let (name, count, pit) = (names.text(last.mover), earlier.len(), last.pit);
    let earlier = list(earlier.iter().map(|played| played.pit.into()).collect());
    let captured = |side| {
        let from_row =
            last.captures().filter(|(hole, _)| matches!(hole, Hole::Pit(row, _) if *row == side));
        from_row.map(|(_, stones)| stones).sum::<u8>()
    };
    let (own, opposite) = (captured(last.mover), captured(last.mover.opponent()));
    match last.landed() {
        Hole::Store(_) => say!(
            "move-landed-in-store",
            name = name,
            count = count,
            earlier = earlier,
            pit = pit,
            again = last.moves_again()
        ),
        Hole::Pit(side, landed) if own + opposite == 0 => {
            say!(
                "move-landed-in-pit",
                name = name,
                count = count,
                earlier = earlier,
                pit = pit,
                landed = landed,
                side = side
            )
        }
        Hole::Pit(_, column) => {
            let taken = match (own, opposite) {
                (_, 0) => "own",
                (0, _) => "opposite",
                _ => "both",
            };
            say!(
                "move-captured",
                name = name,
                count = count,
                earlier = earlier,
                pit = pit,
                total = own + opposite,
                column = column,
                taken = taken,
                opposite = opposite
            )
        }
    }
}

fn sweep(last: &Move, names: &Names) -> Option<Text> {
    last.after.turn().is_none().then(|| {
        match Side::BOTH.into_iter().find(|&side| last.swept(side) > 0) {
            Some(side) => {
                say!("move-swept", side = side, name = names.text(side), count = last.swept(side))
            }
            None => say!("move-both-rows-empty"),
        }
    })
}

/// "A", "A and B", "A, B and C".
fn list(mut items: Vec<Text>) -> Text {
    let last = items.pop();
    let most = items.into_iter().reduce(|most, next| say!("list-more", most = most, next = next));
    match (most, last) {
        (Some(most), Some(last)) => say!("list", most = most, last = last),
        (_, only) => Text::joined(only, ""),
    }
}
