//! A game's one message at any stage, and a player's private copy of it.

use super::controls::{Seating, with_controls};
use super::names::Names;
use super::{board, call, challenge, game_text};
use crate::app::action::PRIVATE;
use crate::chat::{Body, Message, say};
use crate::club::{
    ClockReading, Look, Match, MessageLocation, Notice, Preferences, PrivateBoard, Stage,
};
use crate::rules::Side;
use crate::store::StoredGame;

pub fn game_message(game: &StoredGame, look: Look, clock: ClockReading) -> Message {
    let (names, seating) = (Names::in_look(game, game.locale(), look), Seating::shared(game));
    let why = why(look).filter(|_| look != game.message.explained);
    let empty = Message::public(game.locale(), Body::default());
    let empty = Message { private: game.message.is_private, ..empty };
    let message = match game.stage() {
        _ if game.is_called() => empty.and(call::call(game, &names, game.wall_deadline(clock))),
        _ if !game.has_begun() && game.tournament().is_some() => {
            return empty.and(call::settled(game, &names)).and(why);
        }
        Stage::Challenge => {
            empty.and(challenge::invitation(game, &names, game.wall_deadline(clock)))
        }
        _ if !game.has_begun() => return empty.and(challenge::settled(game, &names)).and(why),
        _ => Board { game, names, seating, preferences: shared_preferences(game), look }
            .fill(empty, clock),
    };
    with_controls(message.and(why), game, seating)
}

pub fn private_board(
    game: &StoredGame,
    copy: &PrivateBoard,
    look: Look,
    clock: ClockReading,
) -> Message {
    let (seating, preferences) =
        (Seating::private(game, copy.side), game.seat(copy.side).preferences());
    let names = Names::in_look(game, copy.locale, look).seen_from(seating.viewer);
    let empty = Message::private(copy.locale, Body::default());
    let message = Board { game, names, seating, preferences, look }.fill(empty, clock);
    let lasts = (!game.is_over()).then(|| say!("game-private-board", time = copy.until).small());
    with_controls(message.and(lasts), game, seating).marking_buttons(PRIVATE)
}

struct Board<'a> {
    game: &'a StoredGame,
    names: Names,
    seating: Seating,
    preferences: Preferences,
    look: Look,
}

impl Board<'_> {
    /// Adds the text and the picture.
    fn fill(&self, message: Message, clock: ClockReading) -> Message {
        let &Board { game, ref names, seating, preferences, look } = self;
        let relies_on_words = look != Look::Full || preferences.text_board;
        let text = game_text::text(game, names, clock, relies_on_words);
        let (message, scene) = (message.and(text), board::scene(game, names));
        if look != Look::Full {
            return message.and(board::in_words(&scene, names));
        }
        let scene =
            if game.turn() == Some(seating.player) { scene } else { scene.without_buttons() };
        let is_animated = preferences.animation && is_just_after_a_move(game);
        let animation = is_animated.then(|| board::animation(&scene, names, preferences)).flatten();
        let picture = animation.unwrap_or_else(|| board::picture(scene, names, preferences));
        board::with_picture(message, picture, preferences)
    }
}

/// An offer or its answer redraws the board too, and should not sow the last turn again.
fn is_just_after_a_move(game: &Match) -> bool {
    game.notice()
        .is_none_or(|(_, notice)| matches!(notice, Notice::PlayedOn(_) | Notice::Estimated))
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
        animation: south.animation || north.animation,
        ..south
    }
}

/// What stays at `old` once the game's message has moved.
pub fn pointer(game: &StoredGame, old: &MessageLocation) -> Message {
    let (new, [south, north]) = (&game.message.location, Names::of(game, game.locale()).both());
    let text = match game.message.parent == Some(old.channel) {
        true => say!("game-in-thread", south = south, north = north).link_to(new).into(),
        false => say!("game-moved").link_to(new).small(),
    };
    Message::public(game.locale(), text)
}
