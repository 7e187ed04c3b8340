//! A game's one message, at any stage: its text, its picture and its buttons.

use super::names::Names;
use super::{board, challenge, narration, result, rules};
use crate::app::action::{Action, GameAction};
use crate::chat::{Body, Button, Message, Style, Text, body, say};
use crate::club::{
    ClockReading, Look, Match, Notice, Offer, Preferences, Reach, Stakes, Timestamp,
};
use crate::rules::Side;
use crate::store::StoredGame;

pub fn game_message(game: &StoredGame, look: Look, clock: ClockReading) -> Message {
    let (names, deadline) = (Names::in_look(game, look), game.wall_deadline(clock));
    let why = why(look).filter(|_| look != game.message.explained);
    if !game.has_begun() {
        return challenge::message(game, &names, deadline).and(why);
    }
    let message = Message::public(game.locale(), text(game, &names, deadline));
    let message = if look == Look::Full {
        let scene = board::scene(game, &names);
        board::with_board(message, game.position(), scene, &names, shared_preferences(game))
    } else {
        message.and(Body::from_iter(board::rows(game.position(), &names))).and(why)
    };
    match game.turn() {
        Some(mover) => with_controls(message, game, mover),
        None => message.with_buttons(after_game_buttons(game, true)),
    }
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
    let footer = [
        Some(rules::title(game.rules())),
        Some(result::stakes(game.stakes())),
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
    body![
        (found < wanted).then(|| opening(game, names)),
        narration::turns(&moves[moves.len() - told..], names)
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
        Notice::TookBack => say!("offer-took-back", name = name),
    }
}

fn with_controls(message: Message, game: &Match, mover: Side) -> Message {
    let (id, step, against_bot) = (game.id(), game.step(), game.bot().is_some());
    let side = if against_bot { Side::South } else { mover };
    let sow = |pit| Action::Game(id, GameAction::Sow(step, pit));
    let mut message = board::with_pits(message, game.position(), side, sow);
    if let Some((_, Notice::Offered(offer))) = game.notice() {
        let agree = match offer {
            Offer::Draw => say!("button-agree-draw"),
            Offer::TakeBack => say!("button-agree-take-back"),
        };
        message = message.with_buttons([
            GameAction::Agree(step, offer).button(id, agree).styled(Style::Success),
            GameAction::Refuse(step, offer).button(id, say!("button-refuse")),
        ]);
    }
    let unrated = game.stakes() != Stakes::Rated;
    let extras = [
        (unrated, GameAction::Hint(step), say!("button-hint")),
        (unrated, GameAction::Offer(step, Offer::TakeBack), say!("button-take-back")),
        (!against_bot, GameAction::Offer(step, Offer::Draw), say!("button-draw")),
        (true, GameAction::Flip(step), say!("button-flip")),
        (true, GameAction::AskResign, say!("button-resign")),
    ];
    let extras = extras.into_iter().filter(|&(applies, ..)| applies);
    message.with_buttons(extras.map(|(_, action, label)| action.button(id, label)))
}

pub fn after_game_buttons(game: &Match, with_rematch: bool) -> Vec<Button> {
    let rematch =
        GameAction::Rematch.button(game.id(), say!("button-rematch")).styled(Style::Primary);
    let looking_back = [
        GameAction::Replay.button(game.id(), say!("button-replay")),
        GameAction::Review.button(game.id(), say!("button-review")),
    ];
    let looking_back = looking_back.into_iter().filter(|_| game.outcome().is_some());
    with_rematch.then_some(rematch).into_iter().chain(looking_back).collect()
}
