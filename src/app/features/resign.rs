//! `/mancala resign` and the Resign button, which always ask first.

use super::shared::{Command, finding};
use crate::app::action::GameAction;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names, Question};
use crate::chat::{Request, Style, body, say};
use crate::club::{GameId, Match, Stage};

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
    Ok(Reply::page(request, question(&game, request)?.ask(request)))
}

/// The button on the board was pressed.
pub async fn ask(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let game = LockedGame::clicked(app, request, id).await?;
    if game.stage() != Stage::Playing {
        return Ok(Reply::Board(game));
    }
    Ok(Reply::Say(question(&game, request)?.ask(request)))
}

/// The answer that fits what resigning would mean now.
fn yes(game: &Match) -> GameAction {
    if game.can_be_lost() { GameAction::GiveUp } else { GameAction::CallOff }
}

fn question(game: &LockedGame, request: &Request) -> Result<Question> {
    let (names, side) = (Names::of(game, request.locale), game.actors_side(request)?);
    let other = names.name(side.opponent());
    let effect = match game.is_rated() && game.both_have_moved() {
        _ if !game.can_be_lost() => "void",
        true => "rated",
        false => "unrated",
    };
    let which = say!("resign-game", progress = finding::progress(game, request.actor.id));
    let question = match game.has_guest() {
        true => say!(
            "resign-question-one-device",
            name = names.name(side),
            other = other,
            effect = effect
        ),
        false => say!("resign-question", name = other, effect = effect),
    };
    let text = body![question, which.link_to(&game.message.location).small()];
    let buttons = [
        yes(game).button(game.id(), say!("button-confirm-resign")).styled(Style::Danger),
        GameAction::PlayOn.button(game.id(), say!("button-play-on")),
    ];
    Ok(Question { text, buttons })
}

/// Resigns if that means what the question said, and otherwise asks again.
pub async fn confirm(
    app: &Context,
    request: &Request,
    id: GameId,
    pressed: GameAction,
) -> Result<Reply> {
    let mut game = LockedGame::open_for(app, request, id).await?;
    let (side, question) = (game.actors_side(request)?, question(&game, request)?);
    if game.is_over() {
        return Ok(Reply::Update(question.close(request, views::refusal(Refusal::AlreadyOver))));
    }
    let changed = match (pressed, yes(&game)) {
        (GameAction::CallOff | GameAction::Resign, GameAction::GiveUp) => {
            Some(say!("resign-now-counts"))
        }
        (GameAction::GiveUp, GameAction::CallOff) => Some(say!("offer-board-changed")),
        _ => None,
    };
    if let Some(why) = changed {
        return Ok(Reply::Update(question.ask_again(request, why)));
    }
    game.resign(side, app.uptime())?;
    game.commit(app).await?;
    let done = match game.can_be_lost() {
        false => say!("resign-called-off"),
        true if game.has_guest() => {
            say!("resign-done-one-device", name = Names::of(&game, request.locale).name(side))
        }
        true => say!("resign-done"),
    };
    Ok(Reply::UpdateAndBoard(question.close(request, done), game))
}

pub async fn cancel(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let game = LockedGame::open_for(app, request, id).await?;
    let text = if game.is_over() {
        views::refusal(Refusal::AlreadyOver)
    } else {
        say!("resign-playing-on")
    };
    Ok(Reply::Update(question(&game, request)?.close(request, text)))
}
