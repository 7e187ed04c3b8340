//! The board from North's side.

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
    // Onlookers may look too, and are shown the game as it stands.
    let onlooker = game.turn().is_some() && game.side_of(request.actor.id).is_none();
    if !onlooker && game.is_ahead_of(request, step)? {
        return Ok(Reply::Board(game));
    }
    let (names, preferences) =
        (Names::of(&game, request.locale), app.preferences(request.actor.id).await?);
    let scene = views::scene(&game, &names).seen_from(Side::North);
    let message = request.private(say!("game-flipped", name = names.name(Side::North)));
    Ok(Reply::Say(views::with_board(message, scene, &names, preferences)))
}
