//! A game's message before the game has begun.

use super::names::Names;
use super::units::time_control;
use super::{result, rules};
use crate::chat::{Body, Text, body, say};
use crate::club::{Ending, Reach, Seat, Stage, Timestamp};
use crate::rules::Side;
use crate::store::StoredGame;

/// For a challenge that came to nothing.
pub fn settled(game: &StoredGame, names: &Names) -> Text {
    let [name, other] = names.both();
    match game.stage() {
        // Being forgotten ends a person's challenges without a no from them.
        _ if Side::BOTH.iter().any(|&side| *game.seat(side) == Seat::Forgotten) => {
            say!("challenge-player-left")
        }
        Stage::Over(Ending::Declined) => say!("challenge-declined", name = name, other = other),
        Stage::Over(Ending::Withdrawn) => say!("challenge-withdrawn", name = name),
        _ => say!("challenge-expired", name = name),
    }
}

pub fn invitation(game: &StoredGame, names: &Names, expires: Timestamp) -> Body {
    let name = names.text(Side::South);
    let call = match game.seat(Side::North).user() {
        Some(invited) => {
            say!("challenge-to-person", invited = invited, name = name, rematch = game.is_rematch())
        }
        None => say!("challenge-to-anyone", name = name),
    };
    let starter = say!("challenge-starter", name = names.text(game.first_mover()));
    let (stakes, clock) = (result::stakes(game.stakes()), time_control(game.time_control()));
    body![
        call,
        rules::in_brief(game.rules()),
        result::series(game, names).map(|series| Text::joined([series, starter], " ")),
        say!("challenge-terms", stakes = stakes, clock = clock, time = expires).small(),
        (game.message.location.reach < Reach::Posts)
            .then(|| say!("challenge-no-reminders").small()),
    ]
}
