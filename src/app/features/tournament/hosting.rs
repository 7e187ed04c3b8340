//! What the host does, as may any manager: starting, removing a player and calling it off.

use super::changing::change;
use crate::app::action::{Action, TournamentAction};
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::refusal::TournamentRefusal;
use crate::app::reply::Reply;
use crate::app::views::tournament::Entrants;
use crate::app::views::{self, Question};
use crate::chat::{Message, Name, Request, Style, Text, say};
use crate::club::UserId;
use crate::club::tournament::{NotAllowed, Phase, Tournament};

/// What one of Discord's menus holds.
const PLAYERS_A_PAGE: usize = 25;

fn check_host(request: &Request, tournament: &Tournament) -> Result<()> {
    if !tournament.is_hosted_by(request.actor.id) && !request.member.is_manager {
        Err(TournamentRefusal::NotTheHost.into())
    } else if tournament.is_over() {
        Err(NotAllowed::Over.into())
    } else {
        Ok(())
    }
}

pub async fn start(app: &Context, request: &Request, tournament: &Tournament) -> Result<Reply> {
    check_host(request, tournament)?;
    let moment = app.moment();
    change(app, tournament.id, move |it| it.start(moment)).await?;
    Ok(Reply::Say(request.private(say!("tournament-started"))))
}

pub fn controls(request: &Request, tournament: &Tournament, page: u16) -> Result<Message> {
    check_host(request, tournament)?;
    let (names, action) =
        (Entrants::of(tournament, request.locale), |it| Action::Tournament(tournament.id, it));
    let players =
        tournament.players().filter_map(|at| Some((at, tournament.entrants[at].player.as_ref()?)));
    let mut players = players.skip(usize::from(page) * PLAYERS_A_PAGE);
    let choices = players.by_ref().take(PLAYERS_A_PAGE).map(|(at, player)| {
        let username = Name::new(&format!("@{}", player.username));
        action(TournamentAction::AskRemove(player.id)).choice(names.text(at), username.into())
    });
    let message = request
        .private(say!("tournament-controls"))
        .with_menu(say!("tournament-remove-prompt"), choices);
    let paging = views::paging(page, players.next().is_some(), |page| {
        action(TournamentAction::Controls(page))
    });
    let call_off = action(TournamentAction::AskCallOff).button(say!("button-call-off"));
    Ok(message.with_buttons(paging).with_buttons([call_off]))
}

/// The yes comes last, where the controls had no button.
fn question(tournament: &Tournament, text: Text, yes: TournamentAction, label: Text) -> Question {
    let back = TournamentAction::Controls(0).button(tournament.id, say!("button-go-back"));
    Question {
        text: text.into(),
        buttons: [back, yes.button(tournament.id, label).styled(Style::Danger)],
    }
}

fn calling_off(tournament: &Tournament) -> Question {
    let text = say!("tournament-call-off-question", running = tournament.phase == Phase::Running);
    question(tournament, text, TournamentAction::CallOff, say!("button-confirm-call-off"))
}

pub fn ask_to_call_off(request: &Request, tournament: &Tournament) -> Result<Reply> {
    check_host(request, tournament)?;
    Ok(Reply::Update(calling_off(tournament).ask(request)))
}

pub async fn call_off(app: &Context, request: &Request, tournament: &Tournament) -> Result<Reply> {
    check_host(request, tournament)?;
    change(app, tournament.id, Tournament::call_off).await?;
    Ok(Reply::Update(calling_off(tournament).close(request, say!("tournament-you-called-off"))))
}

fn name_of(request: &Request, tournament: &Tournament, user: UserId) -> Result<Text> {
    check_host(request, tournament)?;
    let entrant = tournament.entrant(user).ok_or(TournamentRefusal::PlayerHasGone)?;
    Ok(Entrants::of(tournament, request.locale).text(entrant))
}

pub fn ask_to_remove(request: &Request, tournament: &Tournament, user: UserId) -> Result<Reply> {
    let text = say!("tournament-remove-question", name = name_of(request, tournament, user)?);
    let question =
        question(tournament, text, TournamentAction::Remove(user), say!("button-confirm-remove"));
    Ok(Reply::Update(question.ask(request)))
}

pub async fn remove(
    app: &Context,
    request: &Request,
    tournament: &Tournament,
    user: UserId,
) -> Result<Reply> {
    let done = say!("tournament-removed", name = name_of(request, tournament, user)?);
    change(app, tournament.id, move |it| it.remove(user)).await?;
    let back = TournamentAction::Controls(0).button(tournament.id, say!("button-go-back"));
    Ok(Reply::Update(request.private(done).with_buttons([back])))
}
