//! Finding one's games again: the list of them all, and a fresh copy of one board.

use super::action::{Action, GameAction};
use super::fault::{Result, refuse};
use super::protocol::{Message, Request};
use super::reply::Reply;
use super::table::Table;
use super::words::{self, lists as say};
use super::{App, board, deadline};
use crate::rules::Side;
use crate::store::{GameId, Record, Stage, UserId};

/// Lines with links are long, and a message holds 2,000 characters.
const GAMES_A_PAGE: usize = 6;
const LONGEST_MENU: usize = 25;

pub enum Pick {
    Only(GameId),
    Ask(Message),
}

fn waits_for(game: &Record, user: UserId) -> bool {
    let side = if game.stage == Stage::Challenge { Some(Side::North) } else { game.turn() };
    game.side_of(user) == side
}

/// The actor's open games: those waiting for them first, then the most urgent.
async fn all(app: &App, request: &Request) -> Result<Vec<Record>> {
    let mut games = app.store.open_games(request.actor.id).await?;
    games.sort_by_key(|game| (!waits_for(game, request.actor.id), game.deadline));
    Ok(games)
}

pub async fn here(app: &App, request: &Request) -> Result<Vec<Record>> {
    let mut games = all(app, request).await?;
    games.retain(|game| game.home.channel == request.place.channel);
    Ok(games)
}

pub async fn list(app: &App, request: &Request, page: u16) -> Result<Reply> {
    let (games, user) = (all(app, request).await?, request.actor.id);
    let pages: Vec<&[Record]> = games.chunks(GAMES_A_PAGE).collect();
    let shown = usize::from(page).min(pages.len().saturating_sub(1));
    let lines = pages.get(shown).into_iter().flat_map(|games| games.iter()).map(|game| {
        say::open_game(
            game,
            user,
            waits_for(game, user),
            &app.chat.link(&game.home),
            deadline::on_the_wall(app, game),
        )
    });
    let paging =
        board::paging(u16::try_from(shown).unwrap_or(page), shown + 1 < pages.len(), Action::Games);
    Ok(Reply::page(request, Message::private(say::open_games(lines)).with_buttons(paging)))
}

/// The one game that a command can mean, or a menu of them.
pub fn pick(
    request: &Request,
    games: Vec<Record>,
    question: &str,
    action: GameAction,
) -> Result<Pick> {
    match &games[..] {
        [] => refuse(say::NO_GAME_HERE),
        [only] => Ok(Pick::Only(only.id)),
        several => {
            let choices = several.iter().take(LONGEST_MENU).map(|game| {
                Action::Game(game.id, action).choice(
                    say::versus(game, request.actor.id),
                    say::progress(game, request.actor.id),
                )
            });
            Ok(Pick::Ask(Message::private(question).with_menu(say::CHOOSE_A_GAME, choices)))
        }
    }
}

pub async fn board(app: &App, request: &Request) -> Result<Reply> {
    match pick(request, here(app, request).await?, words::game::WHICH_TO_SHOW, GameAction::Repost)?
    {
        Pick::Only(game) => repost(app, request, game).await,
        Pick::Ask(menu) => Ok(Reply::Say(menu)),
    }
}

pub async fn repost(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let table = Table::open_for(app, request, game).await?;
    table.side_of(request)?;
    Ok(Reply::Repost(table))
}
