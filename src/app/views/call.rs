//! A tournament game's message before play has begun.

use super::names::Names;
use super::units::time_control;
use super::{pairing, result};
use crate::chat::{Body, Text, body, say};
use crate::club::{Ending, Stage, Timestamp};
use crate::rules::Side;
use crate::store::StoredGame;

/// Which game of the tournament this is, as a link to the table.
pub fn place(game: &StoredGame) -> Option<Text> {
    let (place, table) = (game.tournament()?, game.message.table.as_ref()?);
    let round = place.round.unwrap_or(0);
    Some(say!("call-place", round = round, number = place.number, of = place.of).link_to(table))
}

pub fn call(game: &StoredGame, names: &Names, deadline: Timestamp) -> Body {
    let [south, north] = names.both();
    let awaited = Side::BOTH.into_iter().filter(|&side| !game.is_ready(side));
    let awaited =
        Text::joined(awaited.filter_map(|side| game.seat(side).user()).map(Text::from), " ");
    let ready = Side::BOTH.into_iter().find(|&side| game.is_ready(side));
    let terms =
        [place(game), Some(result::stakes(game.stakes())), Some(time_control(game.time_control()))];
    body![
        say!("call-title", south = south, north = north).heading(),
        pairing::so_far(game, names),
        ready.map(|side| say!("call-one-ready", name = names.text(side))),
        say!("call-press-ready", players = awaited, first = names.text(game.first_mover())),
        say!("call-deadline", time = deadline).small(),
        Text::joined(terms.into_iter().flatten(), " · ").small(),
    ]
}

/// For a game that was never played.
pub fn settled(game: &StoredGame, names: &Names) -> Body {
    let ([south, north], name) = (names.both(), |side| names.text(side));
    let why = match (game.stage(), Side::BOTH.into_iter().find(|&side| game.is_ready(side))) {
        (Stage::Over(Ending::Withdrawn), _) => {
            say!("call-left", name = name(Side::South), other = north)
        }
        (Stage::Over(Ending::Declined), _) => {
            say!("call-left", name = name(Side::North), other = south)
        }
        (Stage::Over(Ending::Cancelled), _) => say!("call-cancelled", south = south, north = north),
        (_, Some(side)) => say!("call-missed", winner = name(side), name = name(side.opponent())),
        (_, None) => say!("call-missed-by-both", south = south, north = north),
    };
    let may_return = game.stage() == Stage::Over(Ending::Expired)
        && game.message.report.is_some_and(|it| it.takes_entries);
    let advice = game.message.table.as_ref().filter(|_| may_return);
    body![
        why,
        advice.map(|table| say!("call-come-back").link_to(table)),
        place(game).map(Text::small)
    ]
}
