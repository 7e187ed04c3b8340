//! `/mancala play`: a game against the bot.

use super::shared::{Command, options, starting};
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::reply::Reply;
use crate::chat::{Kind, Request, say};
use crate::club::{Level, Seat};

const DEFAULT_LEVEL: Level = Level::Easy;

pub fn command() -> Command {
    let levels =
        Kind::one_of(&Level::ALL, Level::name, |level| say!("choice-level", level = level.name()));
    Command::public("play", say!("command-play"), |app, request| Box::pin(start(app, request)))
        .options([levels.named("level", say!("option-level"))])
        .options(options::for_rules())
}

pub async fn start(app: &Context, request: &Request) -> Result<Reply> {
    let level = request.text("level").and_then(Level::from_name).unwrap_or(DEFAULT_LEVEL);
    starting::post(app, request, Seat::Bot(level)).await
}
