//! How a game looks in chat: its text, its picture and its buttons.

use super::action::{Action, GameAction};
use super::protocol::{Button, File, Message, Style};
use super::words::{self, Names, labels};
use super::{App, deadline};
use crate::render::{self, Scene, Stop, Theme};
use crate::rules::{Game, Hole, Pit, Position, Side};
use crate::store::{Ending, Look, Notice, Offer, Preferences, Record, Stage, Stakes};

/// The game's one message, at any stage.
pub fn message(app: &App, record: &Record, look: Look) -> Message {
    let (names, deadline) = (Names::in_look(record, look), deadline::on_the_wall(app, record));
    let why = words::fallback::why(look).filter(|_| look != record.explained).map(str::to_owned);
    if !record.has_begun() {
        let text = words::challenge::text(record, &names, deadline);
        return challenge(record, words::lines([Some(text), why]));
    }
    let text = words::game::text(record, &names, deadline);
    let message = if look == Look::Full {
        let (scene, preferences) = (scene(record, &names), shared_preferences(record));
        with_board(Message::public(text), &record.game, scene, &names, preferences)
    } else {
        let board = words::position::spoken(record.game.position(), &names);
        Message::public(words::lines([Some(text), Some(board), why]))
    };
    match record.turn() {
        Some(_) => with_controls(message, record),
        None => message.with_buttons(after_game_buttons(record, true)),
    }
}

fn challenge(record: &Record, text: String) -> Message {
    let buttons = [
        GameAction::Accept.button(record.id, labels::ACCEPT).styled(Style::Success),
        GameAction::Decline.button(record.id, labels::DECLINE),
        GameAction::Withdraw.button(record.id, labels::WITHDRAW),
    ];
    Message::public(text).with_buttons(buttons.into_iter().filter(|_| !record.is_over()))
}

/// Both players look at one message, so an aid that either has asked for is shown.
fn shared_preferences(record: &Record) -> Preferences {
    let (south, north) = (record.seats.south.preferences(), record.seats.north.preferences());
    Preferences {
        high_contrast: south.high_contrast || north.high_contrast,
        text_board: south.text_board || north.text_board,
        ..south
    }
}

pub fn theme(preferences: Preferences) -> Theme {
    if preferences.high_contrast { Theme::HighContrast } else { Theme::Wood }
}

pub fn scene<'a>(record: &'a Record, names: &Names) -> Scene<'a> {
    let scene = names.scene(&record.game);
    match record.stage {
        Stage::Challenge | Stage::Playing | Stage::Over(Ending::PlayedOut) => scene,
        Stage::Over(Ending::Resigned(loser)) if record.outcome().is_some() => {
            scene.stopped(Stop::Resigned(loser))
        }
        Stage::Over(Ending::OutOfTime(loser)) if record.outcome().is_some() => {
            scene.stopped(Stop::OutOfTime(loser))
        }
        Stage::Over(Ending::DrawAgreed) if record.outcome().is_some() => {
            scene.stopped(Stop::DrawAgreed)
        }
        Stage::Over(_) => scene.stopped(Stop::CalledOff),
    }
}

/// Attaches the picture, and spells the board out for those who have asked for that.
pub fn with_board(
    mut message: Message,
    game: &Game,
    scene: Scene,
    names: &Names,
    preferences: Preferences,
) -> Message {
    let mut in_words = Some(words::position::spoken(game.position(), names));
    if preferences.text_board {
        message.text = words::lines([Some(message.text), in_words.take()]);
    }
    let picture = render::board_png(&scene.theme(theme(preferences)));
    let file = File::png("board", picture, words::position::alt_text(game.position(), names));
    message.with_file(File { in_words, ..file })
}

/// Adds one side's pits in the picture's order, in two rows so that they fit a phone.
pub fn with_pits(
    message: Message,
    position: &Position,
    side: Side,
    live: bool,
    action: impl Fn(Pit) -> Action,
) -> Message {
    let button = |pit: Pit| {
        let stones = position.stones(Hole::Pit(side, pit));
        let enabled = live && stones > 0;
        let style = if enabled { Style::Primary } else { Style::Plain };
        action(pit).button(labels::pit(pit, stones)).styled(style).enabled(enabled)
    };
    let top_row = position.columns().len().div_ceil(2);
    message
        .with_buttons(position.columns().take(top_row).map(button))
        .with_buttons(position.columns().skip(top_row).map(button))
}

fn with_controls(message: Message, record: &Record) -> Message {
    let (id, step, against_bot) = (record.id, record.step, record.bot().is_some());
    let side = record.turn().filter(|_| !against_bot).unwrap_or(Side::South);
    let sow = |pit| Action::Game(id, GameAction::Sow(step, pit));
    let mut message = with_pits(message, record.game.position(), side, !record.is_bots_turn(), sow);
    if let Some((_, Notice::Offered(offer))) = record.notice {
        message = message.with_buttons([
            GameAction::Agree(step, offer).button(id, labels::agree(offer)).styled(Style::Success),
            GameAction::Refuse(step, offer).button(id, labels::REFUSE),
        ]);
    }
    let unrated = record.stakes != Stakes::Rated;
    let extras = [
        (unrated, GameAction::Hint(step), labels::HINT),
        (unrated, GameAction::Offer(step, Offer::TakeBack), labels::TAKE_BACK),
        (!against_bot, GameAction::Offer(step, Offer::Draw), labels::OFFER_DRAW),
        (true, GameAction::NorthView(step), labels::NORTH_VIEW),
        (true, GameAction::AskResign, labels::RESIGN),
    ];
    message.with_buttons(
        extras
            .into_iter()
            .filter(|extra| extra.0)
            .map(|(_, action, label)| action.button(id, label)),
    )
}

pub fn after_game_buttons(record: &Record, with_rematch: bool) -> Vec<Button> {
    let rematch = GameAction::Rematch.button(record.id, labels::REMATCH).styled(Style::Primary);
    let looking_back = [
        GameAction::Replay.button(record.id, labels::REPLAY),
        GameAction::Review.button(record.id, labels::REVIEW),
    ];
    with_rematch
        .then_some(rematch)
        .into_iter()
        .chain(looking_back.into_iter().filter(|_| record.outcome().is_some()))
        .collect()
}

/// Previous and Next, for a list that has more than one page.
pub fn paging(page: u16, has_more: bool, action: impl Fn(u16) -> Action) -> Vec<Button> {
    if page == 0 && !has_more {
        return Vec::new();
    }
    vec![
        action(page.saturating_sub(1)).button(labels::PREVIOUS).enabled(page > 0),
        action(page.saturating_add(1)).button(labels::NEXT).enabled(has_more),
    ]
}
