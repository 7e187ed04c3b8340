//! A server's rankings, a page at a time.

use super::action::Action;
use super::fault::{OrRefuse, Result};
use super::protocol::{Message, Request};
use super::reply::Reply;
use super::words::club as say;
use super::{App, board};
use crate::store::Board;

const PLAYERS_A_PAGE: u32 = 10;

pub async fn show(app: &App, request: &Request, board: Board, page: u16) -> Result<Reply> {
    let guild = request.place.ranked_guild().or_refuse(say::NO_LEADERBOARD)?;
    let today = app.clock.now().day();
    let (mut rows, own) = tokio::try_join!(
        app.store.standings(
            guild,
            board,
            today,
            u32::from(page) * PLAYERS_A_PAGE,
            PLAYERS_A_PAGE + 1
        ),
        app.store.standing(guild, board, today, request.actor.id),
    )?;
    let has_more = rows.len() > PLAYERS_A_PAGE as usize;
    rows.truncate(PLAYERS_A_PAGE as usize);
    let others = Board::ALL.into_iter().filter(|&other| other != board);
    let message = Message::public(say::leaderboard(board, &rows, &request.actor, own.as_ref()))
        .with_buttons(board::paging(page, has_more, |page| Action::Leaderboard(board, page)))
        .with_buttons(
            others.map(|other| Action::Leaderboard(other, 0).button(say::board_name(other))),
        );
    Ok(Reply::page(request, message))
}
