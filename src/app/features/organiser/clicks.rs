//! From an organiser's button to its answer.

use std::sync::Arc;

use super::accuracy::Turn;
use super::{log, member, season, voiding};
use crate::app::action::{MemberAction, OrganiserAction};
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::features::shared::managed_server;
use crate::app::reply::Reply;
use crate::chat::Request;
use crate::club::UserId;
use crate::store::organiser::Act;

pub async fn click(
    app: &Arc<Context>,
    request: &Request,
    action: OrganiserAction,
) -> Result<Reply> {
    let act = || {
        managed_server(request).map(|guild| Act { guild, actor: request.actor.id, now: app.now() })
    };
    match action {
        OrganiserAction::Member(user, action) => {
            member_click(app, request, act()?, user, action).await
        }
        OrganiserAction::Log(page) => log::show(app, request, act()?.guild, None, page).await,
        OrganiserAction::Season => season::show(app, request, act()?.guild).await,
        OrganiserAction::AskToClose(number) => {
            season::ask(app, request, act()?.guild, number).await
        }
        OrganiserAction::Close(number) => season::close(app, request, act()?, number).await,
        OrganiserAction::OpenArchive(number, family) => {
            season::archive(app, request, number, family, 0).await.map(Reply::Say)
        }
        OrganiserAction::Archive(number, family, page) => {
            season::archive(app, request, number, family, page).await.map(Reply::Update)
        }
    }
}

async fn member_click(
    app: &Arc<Context>,
    request: &Request,
    act: Act,
    user: UserId,
    action: MemberAction,
) -> Result<Reply> {
    let (guild, turn) = (act.guild, Turn::take(act.guild, act.actor).await);
    let reply = match action {
        MemberAction::Games(page) | MemberAction::Retry(page) => {
            member::show(app, request, guild, user, page, &turn).await
        }
        MemberAction::Bar(barred) => {
            app.store().set_barred(act, user, barred).await?;
            member::show(app, request, guild, user, 0, &turn).await
        }
        MemberAction::Log(page) => log::show(app, request, guild, Some(user), page).await,
        MemberAction::AskToVoid(game, page) => {
            voiding::ask_one(app, request, guild, user, game, page).await
        }
        MemberAction::Void(game, page) => voiding::one(app, request, act, user, game, page).await,
        MemberAction::AskToVoidAll => voiding::ask_all(app, request, guild, user).await,
        MemberAction::VoidAll(newest) => voiding::all(app, request, act, user, newest).await,
    };
    Ok(reply?.holding(turn))
}
