//! `/mancala resign` and the Resign button, which always ask first.

use super::shared::{Command, finding};
use crate::app::action::GameAction;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{Message, Request, Style, say};
use crate::club::{GameId, Match, Stage, Stakes};

pub fn command() -> Command {
    Command::private("resign", say!("command-resign"), |app, request| Box::pin(find(app, request)))
}

async fn find(app: &Context, request: &Request) -> Result<Reply> {
    match finding::pick(
        app,
        request,
        Match::has_begun,
        say!("resign-which"),
        GameAction::PickToResign,
    )
    .await?
    {
        finding::Pick::Only(id) => picked(app, request, id).await,
        finding::Pick::Ask(menu) => Ok(Reply::Say(*menu)),
    }
}

/// The game was chosen by the command or from its menu.
pub async fn picked(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let game = LockedGame::open_for(app, request, id).await?;
    if game.stage() != Stage::Playing {
        return refuse(Refusal::AlreadyOver);
    }
    Ok(Reply::page(request, question(&game, request)?))
}

/// The button on the board was pressed.
pub async fn ask(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let game = LockedGame::clicked(app, request, id).await?;
    if game.stage() != Stage::Playing {
        return Ok(Reply::Board(game));
    }
    Ok(Reply::Say(question(&game, request)?))
}

fn question(game: &LockedGame, request: &Request) -> Result<Message> {
    let name = Names::of(game, request.locale).name(game.actors_side(request)?.opponent());
    let effect = match game.stakes() {
        _ if !game.both_have_moved() => "void",
        Stakes::Rated => "rated",
        _ => "unrated",
    };
    Ok(request.private(say!("resign-question", name = name, effect = effect)).with_buttons([
        GameAction::Resign.button(game.id(), say!("button-confirm-resign")).styled(Style::Danger),
        GameAction::PlayOn.button(game.id(), say!("button-play-on")),
    ]))
}

pub async fn confirm(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let mut game = LockedGame::open_for(app, request, id).await?;
    let side = game.actors_side(request)?;
    if game.is_over() {
        return Ok(Reply::Update(request.private(views::refusal(Refusal::AlreadyOver))));
    }
    game.resign(side)?;
    game.commit(app).await?;
    let done =
        if game.outcome().is_some() { say!("resign-done") } else { say!("resign-called-off") };
    Ok(Reply::UpdateAndBoard(request.private(done), game))
}

pub fn cancel(request: &Request) -> Reply {
    Reply::Update(request.private(say!("resign-playing-on")))
}
