//! Playing the same opponent again, with the other player starting.

use super::shared::starting;
use crate::app::clock::new_game_id;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::chat::Request;
use crate::club::{GameId, Stage};
use crate::rules::Side;

pub async fn ask(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let _person = app.lock_person(request.actor.id).await;
    // Held to the end, so that two players pressing at once make one rematch.
    let last = LockedGame::open_for(app, request, id).await?;
    let side = last.actors_side(request)?;
    if let Some(asked) = app.store().rematch_of(id).await? {
        let mut next = LockedGame::open_for(app, request, asked.id()).await?;
        if next.stage() == Stage::Challenge && next.actors_side(request)? == Side::North {
            starting::accept(app, request, &mut next).await?;
            return Ok(Reply::Repost(next));
        }
        // Its first message may never have arrived.
        if !next.is_over() && next.message.location.message.is_none() {
            return Ok(Reply::Repost(next));
        }
        if !next.is_over() || next.outcome().is_some() {
            return refuse(Refusal::RematchExists(next.stage(), (&next.message.location).into()));
        }
    }
    let next = last.rematch(side, new_game_id(), starting::venue(request), app.uptime())?;
    let mut next = starting::place(app, request, next).await?;
    next.commit(app).await?;
    Ok(Reply::NewBoard(next))
}
