//! `/mancala help`: the commands, and what the bot stores.

use super::shared::Command;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::reply::Reply;
use crate::chat::{Body, Request, Target, Text, body, say};

pub fn command() -> Command {
    Command::private("help", say!("command-help"), |app, request| Box::pin(show(app, request)))
}

async fn show(app: &Context, request: &Request) -> Result<Reply> {
    let policy =
        app.privacy_url().map(|url| say!("help-policy").link_to(Target::Web(url.to_owned())));
    Ok(Reply::Say(request.private(body![
        say!("help-title").heading(),
        say!("help-commands"),
        request.member.is_manager.then(|| say!("help-managers")),
        Body::blank_line(),
        Text::joined([say!("help-privacy")].into_iter().chain(policy), " "),
    ])))
}
