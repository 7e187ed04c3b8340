//! A player's click on a pit, and the view from the other side of the table.

use super::fault::{Result, refuse};
use super::protocol::{Message, Request};
use super::reply::Reply;
use super::table::Table;
use super::words::{self, Names};
use super::{App, board};
use crate::rules::{Pit, Side};
use crate::store::GameId;

pub async fn sow(app: &App, request: &Request, game: GameId, step: u32, pit: Pit) -> Result<Reply> {
    let mut table = Table::clicked(app, request, game).await?;
    if table.is_ahead_of(request, step)? {
        return Ok(Reply::Board(table));
    }
    check_turn(&table, request)?;
    if !table.record.game.position().legal_moves().any(|legal| legal == pit) {
        return refuse(words::BAD_BUTTON);
    }
    table.sow(app, pit)?;
    table.commit_and_show(app).await
}

/// Refuses anyone but the player to move.
pub fn check_turn(table: &Table, request: &Request) -> Result<()> {
    let side = table.side_of(request)?;
    if table.record.turn() == Some(side) {
        return Ok(());
    }
    refuse(words::game::not_your_turn(&Names::of(&table.record), side.opponent()))
}

pub async fn north_view(app: &App, request: &Request, game: GameId, step: u32) -> Result<Reply> {
    let table = Table::clicked(app, request, game).await?;
    // Onlookers may look too, and are shown the game as it stands.
    let onlooker = table.record.turn().is_some() && table.side_of(request).is_err();
    if !onlooker && table.is_ahead_of(request, step)? {
        return Ok(Reply::Board(table));
    }
    let (record, names) = (&table.record, Names::of(&table.record));
    let preferences = app.store.player(request.actor.id).await?.preferences;
    let scene = board::scene(record, &names).seen_from(Side::North);
    let message = Message::private(words::game::north_view(&names));
    Ok(Reply::Say(board::with_board(message, &record.game, scene, &names, preferences)))
}
