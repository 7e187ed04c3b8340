//! Giving up a game, which always asks first.

use super::App;
use super::action::GameAction;
use super::fault::{Result, refuse};
use super::open_games::{self, Pick};
use super::protocol::{Message, Request, Style};
use super::reply::Reply;
use super::table::Table;
use super::words::{self, Names, game as say, labels};
use crate::rules::Side;
use crate::store::{Ending, GameId, Record, Stage};

pub async fn command(app: &App, request: &Request) -> Result<Reply> {
    let mut games = open_games::here(app, request).await?;
    games.retain(|game| game.stage == Stage::Playing);
    match open_games::pick(request, games, say::WHICH_TO_RESIGN, GameAction::PickToResign)? {
        Pick::Only(game) => picked(app, request, game).await,
        Pick::Ask(menu) => Ok(Reply::Say(menu)),
    }
}

/// The game was chosen by the command or from its menu.
pub async fn picked(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let table = Table::open_for(app, request, game).await?;
    if table.record.stage != Stage::Playing {
        return refuse(say::ALREADY_OVER);
    }
    Ok(Reply::page(request, question(&table.record, table.side_of(request)?)))
}

/// The button on the board was pressed.
pub async fn ask(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let table = Table::clicked(app, request, game).await?;
    if table.record.stage != Stage::Playing {
        return Ok(Reply::Board(table));
    }
    Ok(Reply::Say(question(&table.record, table.side_of(request)?)))
}

fn question(record: &Record, side: Side) -> Message {
    Message::private(say::resign_question(record, &Names::of(record), side)).with_buttons([
        GameAction::Resign.button(record.id, labels::CONFIRM_RESIGN).styled(Style::Danger),
        GameAction::PlayOn.button(record.id, labels::PLAY_ON),
    ])
}

pub async fn confirm(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let mut table = Table::open_for(app, request, game).await?;
    let side = table.side_of(request)?;
    match table.record.stage {
        Stage::Challenge => refuse(words::BAD_BUTTON),
        Stage::Over(_) => Ok(Reply::Update(Message::private(say::ALREADY_OVER))),
        Stage::Playing => {
            table.end(Ending::Resigned(side));
            table.commit(app).await?;
            Ok(Reply::UpdateAndBoard(Message::private(say::resigned(&table.record)), table))
        }
    }
}
