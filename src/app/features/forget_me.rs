//! `/mancala forget-me`: removing everything that is stored about a person.

use super::shared::Command;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::locked_game::count_given_up;
use crate::app::reply::Reply;
use crate::chat::{Request, Style, body, say};

pub fn command() -> Command {
    Command::private("forget-me", say!("command-forget-me"), |_, request| {
        Box::pin(async { Ok(ask(request)) })
    })
}

fn ask(request: &Request) -> Reply {
    let question = body![
        say!("forget-question").heading(),
        say!("forget-effects").item(),
        say!("forget-warning")
    ];
    Reply::Say(request.private(question).with_buttons([
        Action::Forget(true).button(say!("button-confirm-forget")).styled(Style::Danger),
        Action::Forget(false).button(say!("button-keep-data")),
    ]))
}

pub fn cancel(request: &Request) -> Reply {
    Reply::Update(request.private(say!("forget-kept")))
}

pub async fn confirm(app: &Context, request: &Request) -> Result<Reply> {
    let user = request.actor.id;
    let _person = app.lock_person(user).await;
    let open = app.store().open_games(user).await?;
    // The scheduler redraws the boards in a moment, by which time the name is gone.
    app.store().forget(user, app.now(), app.uptime()).await?;
    open.iter().for_each(|game| count_given_up(app, game));
    // What cannot be wiped now is wiped in the background, which also logs any failure.
    let wiped = app.store().wipe().await.unwrap_or(false);
    Ok(Reply::Update(request.private(if wiped {
        say!("forget-done")
    } else {
        say!("forget-nearly-done")
    })))
}
