//! `/mancala challenge`, and accepting, declining and withdrawing one.

use super::play;
use super::shared::{Command, options, starting};
use crate::app::action::GameAction;
use crate::app::context::Context;
use crate::app::fault::{Fault, Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views;
use crate::chat::{Account, Kind, MemberCommand, Request, say};
use crate::club::{GameId, Seat, Stage};

pub fn command() -> Command {
    Command::public("challenge", say!("command-challenge"), |app, request| {
        Box::pin(issue(app, request))
    })
    .options([Kind::Account.named("opponent", say!("option-opponent"))])
    .options(options::for_rules())
    .options([
        Kind::Switch.named("rated", say!("option-rated")),
        options::for_clock(say!("option-clock")),
    ])
    .options([Kind::Switch.named("one-device", say!("option-one-device"))])
}

pub fn member_command() -> MemberCommand {
    MemberCommand {
        label: say!("command-challenge-member"),
        command: "challenge",
        option: "opponent",
    }
}

async fn issue(app: &Context, request: &Request) -> Result<Reply> {
    let on_one_device = request.switch("one-device") == Some(true);
    let north = match request.account("opponent") {
        None if on_one_device => Seat::Guest,
        Some(Account::Person(player)) if on_one_device && player.id == request.actor.id => {
            Seat::Guest
        }
        Some(_) if on_one_device => return refuse(Refusal::OpponentOnOneDevice),
        Some(Account::ThisBot) => return play::start(app, request).await,
        _ if request.place.alone_with_bot => return refuse(Refusal::NobodyHere),
        None => Seat::Open,
        Some(Account::ShutOut(player)) => {
            return refuse(Refusal::ShutOut(views::name_of(player, request.locale)));
        }
        Some(Account::OtherBot) => return refuse(Refusal::OtherBot),
        Some(Account::Person(player)) if player.id == request.actor.id => {
            return refuse(Refusal::Yourself);
        }
        Some(Account::Person(player)) => starting::seat(app, player).await?,
    };
    starting::post(app, request, north).await
}

pub async fn accept(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let _person = app.lock_person(request.actor.id).await;
    let mut game = clicked(app, request, id).await?;
    let shown_as_rated = game.is_rated();
    if game.stage() == Stage::Challenge
        && let Some(question) = starting::accept(app, request, &mut game, shown_as_rated).await?
    {
        return Ok(Reply::Say(question.ask(request)));
    }
    Ok(Reply::Board(game))
}

/// The yes to a private question about the stakes.
pub async fn accept_as(app: &Context, request: &Request, id: GameId, rated: bool) -> Result<Reply> {
    let _person = app.lock_person(request.actor.id).await;
    let mut game =
        still_there(app, request, id, LockedGame::open_for(app, request, id).await).await?;
    let (asked, place) = (starting::stakes_question(&game, rated), game.message.location.clone());
    let begun = say!("challenge-begun").link_to(&place);
    match game.stage() {
        Stage::Over(_) => refuse(Refusal::ChallengeGone),
        Stage::Playing => Ok(Reply::Update(asked.close(request, begun))),
        Stage::Challenge => Ok(match starting::accept(app, request, &mut game, rated).await? {
            Some(question) => Reply::Update(question.ask_again(request, say!("challenge-changed"))),
            None => Reply::UpdateAndBoard(asked.close(request, begun), game),
        }),
    }
}

/// The no to that question, which leaves the challenge as it is.
pub fn put_off(request: &Request, id: GameId) -> Reply {
    let pressed = GameAction::NotNow.button(id, say!("button-not-now"));
    Reply::Update(request.private(say!("challenge-put-off")).with_buttons([pressed]).disabled())
}

pub async fn decline(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let mut game = clicked(app, request, id).await?;
    if game.stage() == Stage::Challenge {
        game.decline(request.actor.id)?;
        game.commit(app).await?;
    }
    Ok(Reply::Board(game))
}

pub async fn withdraw(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let mut game = clicked(app, request, id).await?;
    if game.stage() == Stage::Challenge {
        game.withdraw(request.actor.id)?;
        game.commit(app).await?;
    }
    Ok(Reply::Board(game))
}

/// A private game against the bot under the challenge's rules. The challenge stays as it is.
pub async fn play_meanwhile(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let challenge =
        still_there(app, request, id, LockedGame::open_for(app, request, id).await).await?;
    if challenge.has_begun() {
        let begun = say!("challenge-begun").link_to(&challenge.message.location);
        return Ok(Reply::Say(request.private(begun)));
    }
    let rules = challenge.rules();
    drop(challenge);
    play::in_private(app, request, rules).await
}

async fn clicked(app: &Context, request: &Request, id: GameId) -> Result<LockedGame> {
    still_there(app, request, id, LockedGame::clicked(app, request, id).await).await
}

/// A challenge's buttons may outlast it: it may have been taken, or come to nothing and been pruned.
async fn still_there(
    app: &Context,
    request: &Request,
    id: GameId,
    opened: Result<LockedGame>,
) -> Result<LockedGame> {
    match opened {
        Err(Fault::Refusal(_)) if app.store().game(id).await?.is_none() => {
            refuse(Refusal::ChallengeGone)
        }
        Ok(game) if game.has_begun() && game.side_of(request.actor.id).is_none() => {
            refuse(Refusal::ChallengeTaken)
        }
        game => game,
    }
}
