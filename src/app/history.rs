//! Finished games: the list, one game's moves, and its replay.

use std::sync::Arc;

use tokio::sync::{Mutex, Semaphore};

use super::action::{Action, GameAction};
use super::fault::{OrRefuse, Result};
use super::protocol::{File, Input, Message, Request};
use super::reply::Reply;
use super::words::{self, Names, lists as say};
use super::{App, board, table};
use crate::locks::Locks;
use crate::render;
use crate::store::{GameId, Record, UserId};

const GAMES_A_PAGE: u32 = 8;
/// How far back `/mancala replay` and `/mancala review` look for a game in this channel.
const RECENT_GAMES: u32 = 10;
const REPLAYS_WAITING: usize = 8;

/// Replays are large, so one at a time is drawn and sent, with a short line waiting.
pub struct Replays {
    people: Locks<UserId>,
    line: Arc<Semaphore>,
    turn: Arc<Mutex<()>>,
}

impl Default for Replays {
    fn default() -> Replays {
        let line = Arc::new(Semaphore::new(REPLAYS_WAITING));
        Replays { people: Locks::default(), line, turn: Arc::default() }
    }
}

pub async fn list(app: &App, request: &Request, page: u16) -> Result<Reply> {
    let (user, skip) = (request.actor.id, u32::from(page) * GAMES_A_PAGE);
    let mut games = app.store.history(user, skip, GAMES_A_PAGE + 1).await?;
    let has_more = games.len() > GAMES_A_PAGE as usize;
    games.truncate(GAMES_A_PAGE as usize);
    let numbered = || (skip + 1..).zip(&games);
    let choices = numbered().map(|(number, game)| {
        Action::Game(game.id, GameAction::Details)
            .choice(say::finished_label(number, game, user), say::progress(game, user))
    });
    let message = Message::private(say::history(
        numbered().map(|(number, game)| say::finished_game(number, game, user)),
    ))
    .with_menu(say::OPEN_A_GAME, choices)
    .with_buttons(board::paging(page, has_more, Action::History));
    Ok(Reply::page(request, message))
}

/// A finished game that the actor played, or can see in this channel.
pub async fn finished(app: &App, request: &Request, game: GameId) -> Result<Record> {
    table::name_in_logs(game);
    let visible = |record: &Record| {
        record.home.channel == request.place.channel || record.side_of(request.actor.id).is_some()
    };
    app.store
        .game(game)
        .await?
        .filter(|record| record.outcome().is_some() && visible(record))
        .or_refuse(words::BAD_BUTTON)
}

/// The actor's last finished game in this channel, or else anywhere.
pub async fn latest(app: &App, request: &Request) -> Result<Record> {
    let games = app.store.history(request.actor.id, 0, RECENT_GAMES).await?;
    games
        .into_iter()
        .min_by_key(|game| game.home.channel != request.place.channel)
        .or_refuse(say::NO_FINISHED_GAME)
}

pub async fn details(app: &App, request: &Request, record: Record) -> Result<Reply> {
    let (names, preferences) =
        (Names::of(&record), app.store.player(request.actor.id).await?.preferences);
    let message = Message::private(say::details(&record, &names))
        .with_buttons(board::after_game_buttons(&record, false));
    Ok(Reply::Say(board::with_board(
        message,
        &record.game,
        board::scene(&record, &names),
        &names,
        preferences,
    )))
}

pub async fn replay(app: &App, request: &Request, record: Record) -> Result<Reply> {
    let replays = &app.replays;
    let own = replays.people.try_lock(request.actor.id).or_refuse(say::ONE_REPLAY_AT_A_TIME)?;
    let place_in_line =
        Arc::clone(&replays.line).try_acquire_owned().ok().or_refuse(words::BUSY)?;
    let turn = Arc::clone(&replays.turn).lock_owned().await;
    let theme = board::theme(app.store.player(request.actor.id).await?.preferences);
    // The command shows off a game to the channel that saw it; nothing else leaves the person's own view.
    let private = matches!(request.input, Input::Click { .. })
        || record.home.channel != request.place.channel;
    let message = tokio::task::spawn_blocking(move || {
        let names = Names::of(&record);
        let bytes = render::replay_gif(&board::scene(&record, &names).theme(theme));
        let alt_text = say::replay_alt_text(&record, &names);
        let file = File::new("replay.gif".into(), "image/gif", bytes, alt_text);
        Message { private, ..Message::public(say::replay(&record, &names)) }.with_file(file)
    });
    Ok(Reply::Say(message.await?).holding((turn, place_in_line, own)))
}
