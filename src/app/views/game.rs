//! A game's one message, at any stage: its text and its picture.

use super::names::Names;
use super::{board, challenge, controls, narration, result, rules};
use crate::chat::{Body, Message, Text, body, say};
use crate::club::{ClockReading, Look, Match, Notice, Offer, Preferences, Reach, Stage, Timestamp};
use crate::rules::Side;
use crate::store::StoredGame;

pub fn game_message(game: &StoredGame, look: Look, clock: ClockReading) -> Message {
    let (names, deadline) = (Names::in_look(game, look), game.wall_deadline(clock));
    let why = why(look).filter(|_| look != game.message.explained);
    let message =
        |text| Message { private: game.message.is_private, ..Message::public(game.locale(), text) };
    let scene = board::scene(game, &names);
    let message = match game.stage() {
        Stage::Challenge => message(challenge::invitation(game, &names, deadline)).and(why),
        _ if !game.has_begun() => return message(challenge::settled(game, &names).into()).and(why),
        _ if look == Look::Full => {
            let message = message(text(game, &names, deadline));
            board::with_board(message, scene, &names, shared_preferences(game))
        }
        _ => message(text(game, &names, deadline)).and(board::in_words(&scene, &names)).and(why),
    };
    controls::with_controls(message, game)
}

/// Why the message has this look.
fn why(look: Look) -> Option<Body> {
    match look {
        Look::Full => None,
        Look::NoFiles => Some(say!("fallback-board-in-words").small()),
        Look::Plain => Some(say!("fallback-board-plain").small()),
    }
}

/// Both players look at one message, so an aid that either has asked for is shown.
fn shared_preferences(game: &Match) -> Preferences {
    let [south, north] = Side::BOTH.map(|side| game.seat(side).preferences());
    Preferences {
        high_contrast: south.high_contrast || north.high_contrast,
        text_board: south.text_board || north.text_board,
        ..south
    }
}

fn text(game: &StoredGame, names: &Names, deadline: Timestamp) -> Body {
    let [south, north] = names.both();
    let status = match game.turn() {
        Some(side) if game.is_bots_turn() => say!("game-thinking", name = names.text(side)),
        Some(side) => say!("game-turn", name = names.text(side), side = side),
        None => result::result(game, names),
    };
    let has_clock = game.turn().is_some() && !game.is_bots_turn();
    let lacks_reminders =
        has_clock && game.bot().is_none() && game.message.location.reach < Reach::Posts;
    let is_void = game.is_over() && game.outcome().is_none();
    let hints = |side| {
        let count = game.hints_taken(side);
        (count > 0).then(|| say!("game-hints", name = names.text(side), count = count))
    };
    let footer = [
        Some(rules::title(game.rules())),
        (!is_void).then(|| result::stakes(game.stakes())),
        hints(Side::South),
        hints(Side::North),
        has_clock.then(|| say!("game-time-runs-out", time = deadline)),
        lacks_reminders.then(|| say!("game-no-reminders")),
    ];
    body![
        say!("game-players", south = south, north = north),
        latest_play(game, names),
        status.heading(),
        game.notice().map(|(asker, it)| notice(
            it,
            names.text(asker),
            names.text(asker.opponent())
        )),
        result::stores(game, names),
        result::rating_changes(game, names),
        result::series(game, names),
        Text::joined(footer.into_iter().flatten(), " · ").small(),
    ]
}

/// The dice, or the last turn. The bot answers quickly, so the turn that it answered is kept too.
fn latest_play(game: &Match, names: &Names) -> Body {
    let moves = game.record().history();
    let is_bots =
        game.bot().is_some() && moves.last().is_some_and(|last| last.mover == Side::North);
    let wanted = if is_bots { 2 } else { 1 };
    let turns = moves.chunk_by(|a, b| a.mover == b.mover).rev().take(wanted);
    let (found, told) = turns.fold((0, 0), |(turns, moves), turn| (turns + 1, moves + turn.len()));
    let rules = game.rules();
    let is_lopsided = rules.family().is_relay() && rules == rules.preset().rules();
    body![
        (found < wanted).then(|| opening(game, names)),
        (found < wanted && is_lopsided).then(|| say!("game-usual-start").small()),
        narration::turns(game.record(), &moves[moves.len() - told..], names)
    ]
}

fn opening(game: &Match, names: &Names) -> Text {
    let (first, [south, north]) = (names.text(game.first_mover()), names.both());
    match game.dice() {
        Some(dice) => say!(
            "game-dice",
            south = south,
            south_die = dice.south,
            north = north,
            north_die = dice.north,
            first = first
        ),
        None => say!("game-first-this-time", first = first),
    }
}

fn notice(notice: Notice, name: Text, other: Text) -> Text {
    match notice {
        Notice::Offered(Offer::Draw) => say!("offer-draw", name = name, other = other),
        Notice::Offered(Offer::TakeBack) => say!("offer-take-back", name = name, other = other),
        Notice::Refused(Offer::Draw) => say!("offer-draw-refused", other = other),
        Notice::Refused(Offer::TakeBack) => say!("offer-take-back-refused", other = other),
        Notice::PlayedOn(Offer::Draw) => say!("offer-draw-played-on", name = name),
        Notice::PlayedOn(Offer::TakeBack) => say!("offer-take-back-played-on", name = name),
        Notice::Estimated => say!("game-estimated", name = name),
        Notice::TookBack => say!("offer-took-back", name = name),
    }
}
