//! A player's click on a pit.

use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::Names;
use crate::chat::Request;
use crate::club::GameId;
use crate::rules::{Pit, Side};

pub async fn sow(
    app: &Context,
    request: &Request,
    id: GameId,
    step: u32,
    pit: Pit,
) -> Result<Reply> {
    let mut game = LockedGame::clicked(app, request, id).await?;
    if !game.is_ahead_of(request, step)? {
        let side = mover(&game, request)?;
        game.sow(side, pit, app.uptime_at(request.made_at))?;
        game.commit_move(app).await?;
    }
    Ok(Reply::Board(game))
}

/// The actor's side, or a refusal for anyone but the player to move.
pub fn mover(game: &LockedGame, request: &Request) -> Result<Side> {
    let side = game.actors_side(request)?;
    if game.turn() != Some(side) {
        return refuse(Refusal::NotYourTurn(Names::of(game, request.locale).name(side.opponent())));
    }
    Ok(side)
}
