//! Draw offers and take-backs.

use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::locked_game::LockedGame;
use crate::app::reply::Reply;
use crate::chat::Request;
use crate::club::{GameId, Offer};

pub async fn make(
    app: &Context,
    request: &Request,
    id: GameId,
    step: u32,
    offer: Offer,
) -> Result<Reply> {
    let mut game = LockedGame::clicked(app, request, id).await?;
    if !game.is_ahead_of(request, step)? {
        let side = game.actors_side(request)?;
        game.offer(side, offer, app.uptime())?;
        game.commit(app).await?;
    }
    Ok(Reply::Board(game))
}

pub async fn answer(
    app: &Context,
    request: &Request,
    id: GameId,
    step: u32,
    offer: Offer,
    agreed: bool,
) -> Result<Reply> {
    let mut game = LockedGame::clicked(app, request, id).await?;
    if !game.is_ahead_of(request, step)? && game.offered_by(offer).is_some() {
        let side = game.actors_side(request)?;
        game.answer(side, offer, agreed, app.uptime())?;
        game.commit(app).await?;
    }
    Ok(Reply::Board(game))
}
