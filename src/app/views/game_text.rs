//! The words above a game's board. They leave out what the picture shows, unless they stand in for it.

use super::names::Names;
use super::units::stopwatch;
use super::{call, narration, pairing, result, rules};
use crate::chat::{Body, Text, body, say};
use crate::club::{ClockReading, Match, Notice, Offer, Reach, Stakes, Timestamp};
use crate::rules::{Move, Side};
use crate::store::StoredGame;

pub fn text(game: &StoredGame, names: &Names, clock: ClockReading, in_full: bool) -> Body {
    let ([south, north], moves) = (names.both(), game.record().history());
    let goes_again = moves.last().is_some_and(Move::moves_again);
    let status = match game.turn() {
        Some(side) if game.is_bots_turn() => say!("game-thinking", name = names.text(side)),
        Some(side) if in_full => {
            say!("game-turn-on-row", name = names.text(side), side = names.row(side))
        }
        Some(side) => say!("game-turn", name = names.text(side), again = goes_again),
        None => result::result(game, names),
    };
    let (latest, is_opening) = latest_play(game, &moves);
    let (is_told_all, narrate) =
        (in_full || is_opening, if in_full { narration::turns } else { narration::in_brief });
    body![
        is_told_all.then(|| say!("game-players", south = south, north = north)),
        is_opening.then(|| opening(game, names)),
        narrate(game.record(), latest, names),
        status.heading(),
        game.notice().map(|(by, it)| notice(it, names.text(by), names.text(by.opponent()))),
        result::stores(game, names),
        pairing::verdict(game, names),
        result::rating_changes(game, names),
        result::series(game, names),
        clocks(game, names, clock),
        footer(game, names, game.wall_deadline(clock), is_told_all).small(),
    ]
}

/// What each has left on a whole-game clock.
fn clocks(game: &Match, names: &Names, clock: ClockReading) -> Option<Text> {
    game.time_control().increment().and(game.turn())?;
    let ([south, north], left) = (names.both(), game.times_left(clock.now));
    let [south_time, north_time] = Side::BOTH.map(|side| stopwatch(left[side]));
    Some(say!(
        "game-clocks",
        south = south,
        north = north,
        south_time = south_time,
        north_time = north_time
    ))
}

/// Why a game is not rated, or has no reminders, is told once and not with every move.
fn footer(game: &StoredGame, names: &Names, deadline: Timestamp, is_told_all: bool) -> Text {
    let has_clock = game.turn().is_some() && !game.is_bots_turn();
    let lacks_reminders =
        has_clock && !game.is_solo() && game.message.location.reach < Reach::Posts;
    // The changes of rating say it better, and a game that was called off had no stakes.
    let needs_no_stakes = game.ratings().is_some() || game.is_over() && game.outcome().is_none();
    let stakes = match game.stakes() {
        stakes if is_told_all || game.is_rated() || game.is_over() => stakes,
        _ => Stakes::Friendly,
    };
    let hints = |side| {
        let count = game.hints_taken(side);
        (count > 0).then(|| say!("game-hints", name = names.text(side), count = count))
    };
    let parts = [
        call::place(game),
        Some(rules::title(game.rules())),
        (!needs_no_stakes).then(|| result::stakes(stakes)),
        hints(Side::South),
        hints(Side::North),
        has_clock.then(|| say!("game-time-runs-out", time = deadline, in_full = is_told_all)),
        lacks_reminders.then(|| say!("game-no-reminders")),
    ];
    Text::joined(parts.into_iter().flatten(), " · ")
}

/// The moves to tell, and whether they go back to the opening. The bot answers quickly, so the turn
/// that it answered is kept too.
fn latest_play<'a>(game: &Match, moves: &'a [Move]) -> (&'a [Move], bool) {
    let is_bots = game.bot().is_some() && moves.last().is_some_and(|it| it.mover == Side::North);
    let wanted = if is_bots { 2 } else { 1 };
    let turns = moves.chunk_by(|a, b| a.mover == b.mover).rev().take(wanted);
    let (found, told) = turns.fold((0, 0), |(turns, moves), turn| (turns + 1, moves + turn.len()));
    (&moves[moves.len() - told..], found < wanted)
}

fn opening(game: &Match, names: &Names) -> Body {
    let (first, [south, north]) = (names.text(game.first_mover()), names.both());
    let rules = game.rules();
    let is_lopsided = rules.family().is_relay() && rules == rules.preset().rules();
    let seating = match game.stakes() {
        Stakes::SetUp => return say!("game-set-up").into(),
        Stakes::Bot => None,
        Stakes::OneDevice => Some(say!("game-one-device", name = names.text(Side::North))),
        _ if names.viewer() == Side::North => None,
        _ => Some(say!("game-top-row", name = names.text(Side::North))),
    };
    let start = match game.dice() {
        Some(dice) => say!(
            "game-dice",
            south = south,
            south_die = dice.south,
            north = north,
            north_die = dice.north,
            first = first
        ),
        None if game.tournament().is_some() => say!("game-first", first = first),
        None => say!("game-first-this-time", first = first),
    };
    body![start, seating, is_lopsided.then(|| say!("game-usual-start").small())]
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
