//! The message that calls a player back to their turn, or tells them a result that they missed.

use super::names::Names;
use super::result;
use crate::chat::{Message, Text, say};
use crate::club::{ClockReading, Look, UserId};
use crate::rules::Side;
use crate::store::StoredGame;

pub fn reminder(game: &StoredGame, to: &[UserId], look: Look, clock: ClockReading) -> Message {
    let (names, location) = (Names::in_look(game, game.locale(), look), &game.message.location);
    let called = Text::joined(to.iter().copied().map(Text::from), " ");
    let linked = location.message.is_some();
    let text = match game.turn() {
        Some(mover) => {
            let (name, time) = (names.text(mover.opponent()), game.wall_deadline(clock));
            say!("game-reminder", mover = called, name = name, time = time, linked = linked)
        }
        None if game.is_called() => {
            say!("call-reminder", players = called, time = game.wall_deadline(clock))
        }
        None => {
            let result = result::result(game, &names);
            say!("game-ended", players = called, result = result, linked = linked)
        }
    };
    Message { pings: to.to_vec(), ..Message::public(game.locale(), text.link_to(location)) }
}

/// Tells a player who has been waiting that their game has begun.
pub fn begun(game: &StoredGame, side: Side, look: Look) -> Message {
    let (names, pings) =
        (Names::in_look(game, game.locale(), look), Vec::from_iter(game.seat(side).user()));
    let text = say!(
        "game-begun",
        player = Text::joined(pings.iter().copied().map(Text::from), " "),
        name = names.text(side.opponent()),
        was_challenge = game.tournament().is_none(),
        starts = game.turn() == Some(side)
    );
    Message { pings, ..Message::public(game.locale(), text.link_to(&game.message.location)) }
}
