//! Flip: a player's private board from their own side, and Refresh under it.

use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::locked_game::LockedGame;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{Request, say};
use crate::club::GameId;
use crate::rules::Side;

pub async fn show(app: &Context, request: &Request, id: GameId, step: u32) -> Result<Reply> {
    let game = LockedGame::clicked(app, request, id).await?;
    let Some(side) = game.side_of(request.actor.id) else {
        return if game.turn().is_some() {
            for_onlooker(app, request, &game).await
        } else {
            Ok(Reply::Board(game))
        };
    };
    if game.is_ahead_of(request, step)? || game.clicked_private_board().is_some() {
        return Ok(Reply::Board(game));
    }
    Ok(Reply::PrivateBoard(game, side))
}

/// A picture of the game as it stands, from the side that the shared board does not show.
async fn for_onlooker(app: &Context, request: &Request, game: &LockedGame) -> Result<Reply> {
    let names = Names::of(game, request.locale).seen_from(Side::North);
    let scene = views::scene(game, &names).without_buttons();
    let message = request.private(say!("game-flipped", name = names.name(Side::North)));
    Ok(Reply::Say(views::with_board(
        message,
        scene,
        &names,
        app.preferences(request.actor.id).await?,
    )))
}
