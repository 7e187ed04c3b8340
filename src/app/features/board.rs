//! `/mancala board`: a fresh copy of a board that has scrolled away.

use super::shared::{Command, finding};
use crate::app::action::GameAction;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::locked_game::LockedGame;
use crate::app::reply::Reply;
use crate::chat::{Request, say};
use crate::club::GameId;

pub fn command() -> Command {
    Command::public("board", say!("command-board"), |app, request| Box::pin(find(app, request)))
}

async fn find(app: &Context, request: &Request) -> Result<Reply> {
    match finding::pick(app, request, |_| true, say!("board-which"), GameAction::Repost).await? {
        finding::Pick::Only(id) => repost(app, request, id).await,
        finding::Pick::Ask(menu) => Ok(Reply::Say(*menu)),
    }
}

pub async fn repost(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let game = LockedGame::open_for(app, request, id).await?;
    game.actors_side(request)?;
    Ok(Reply::Repost(game))
}
