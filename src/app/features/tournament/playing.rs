//! What a player does: joining, leaving, finding their game and answering its call.

use super::changing::change;
use crate::app::action::TournamentAction;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::locked_game::{LockedGame, count_given_up};
use crate::app::refusal::TournamentRefusal;
use crate::app::reply::Reply;
use crate::app::views::Question;
use crate::chat::{Request, Style, Text, say};
use crate::club::tournament::{Format, NotAllowed, Pairing, Phase, Presence, Tournament};
use crate::club::{GameId, Leaderboard, Ranking};
use crate::store::StoredGame;

/// Seconds after which a player who has pressed Ready may have looked away.
const LONG_WAIT: i64 = 20;

pub async fn join(app: &Context, request: &Request, tournament: &Tournament) -> Result<Reply> {
    let player = request.actor.clone();
    let _person = app.lock_person(player.id).await;
    let board = Leaderboard { family: tournament.plan.rules.family(), ranking: Ranking::Rating };
    let period = app.store().period(tournament.guild, app.now()).await?;
    let standing = app.store().standing(tournament.guild, board, period, player.id).await?;
    let rating = standing.map(|it| it.score);
    let joined = change(app, tournament.id, move |it| it.join(player, rating)).await?;
    let is_late = joined.phase == Phase::Running && joined.plan.format == Format::Swiss;
    Ok(Reply::Say(request.private(say!("tournament-joined", late = is_late))))
}

pub async fn ask_to_leave(
    app: &Context,
    request: &Request,
    tournament: &Tournament,
) -> Result<Reply> {
    let entrant = own_entry(request, tournament)?;
    let game = stored_game(app, tournament, entrant).await?;
    let loses = match (tournament.plan.format, &game) {
        (Format::Knockout, _) => tournament.phase == Phase::Running,
        (Format::Arena, Some(game)) => game.has_begun(),
        (_, game) => game.is_some(),
    };
    let costs_rating = game.is_some_and(|it| it.is_rated() && it.both_have_moved());
    Ok(Reply::Say(if loses {
        leaving(tournament, costs_rating).ask(request)
    } else {
        request.private(leave(app, request, tournament).await?)
    }))
}

pub async fn confirm_leaving(
    app: &Context,
    request: &Request,
    tournament: &Tournament,
) -> Result<Reply> {
    let done = leave(app, request, tournament).await?;
    Ok(Reply::Update(leaving(tournament, false).close(request, done)))
}

pub fn stay(request: &Request, tournament: &Tournament) -> Reply {
    Reply::Update(leaving(tournament, false).close(request, say!("tournament-stayed")))
}

fn leaving(tournament: &Tournament, costs_rating: bool) -> Question {
    let button = |action: TournamentAction, label| action.button(tournament.id, label);
    Question {
        text: say!(
            "tournament-leave-question",
            format = tournament.plan.format.name(),
            rated = costs_rating
        )
        .into(),
        buttons: [
            button(TournamentAction::ConfirmLeave, say!("button-confirm-leave"))
                .styled(Style::Danger),
            button(TournamentAction::Stay, say!("button-stay")),
        ],
    }
}

async fn leave(app: &Context, request: &Request, tournament: &Tournament) -> Result<Text> {
    let user = request.actor.id;
    let game = match tournament.entrant(user) {
        Some(entrant) => stored_game(app, tournament, entrant).await?,
        None => None,
    };
    let left = change(app, tournament.id, move |it| it.leave(user)).await?;
    game.inspect(|game| count_given_up(app, game));
    Ok(say!("tournament-left", can_return = left.takes_entries()))
}

/// A game whose message was never posted, or has been deleted, is posted in answer, which needs no
/// permission.
pub async fn find_game(app: &Context, request: &Request, tournament: &Tournament) -> Result<Reply> {
    let entrant = own_entry(request, tournament)?;
    let id = game_of(tournament, entrant).ok_or(match tournament.phase {
        Phase::Open => TournamentRefusal::NotStarted,
        _ => TournamentRefusal::BetweenGames,
    })?;
    let game = LockedGame::open(app, id).await?;
    if game.message.location.message.is_none() {
        return Ok(Reply::Repost(game));
    }
    let link = say!("tournament-your-game").link_to(&game.message.location);
    Ok(Reply::SayAndBoard(request.private(link), game))
}

pub async fn get_ready(app: &Context, request: &Request, id: GameId) -> Result<Reply> {
    let mut game = LockedGame::clicked(app, request, id).await?;
    if game.is_called() {
        let side = game.actors_side(request)?;
        game.get_ready(side, app.uptime())?;
        game.commit(app).await?;
        let other = side.opponent();
        game.to_call =
            Some(other).filter(|_| game.has_begun() && game.kept_waiting(other) >= LONG_WAIT);
    }
    Ok(Reply::Board(game))
}

/// The actor's place among the entrants, while they have games to come.
fn own_entry(request: &Request, tournament: &Tournament) -> Result<usize> {
    match tournament.entrant(request.actor.id) {
        _ if tournament.is_over() => Err(NotAllowed::Over.into()),
        Some(entrant) if tournament.is_knocked_out(entrant) => {
            Err(TournamentRefusal::KnockedOut.into())
        }
        Some(entrant) if tournament.is_in(entrant) => Ok(entrant),
        Some(entrant)
            if tournament.entrants[entrant].presence == Presence::Absent
                && tournament.takes_entries() =>
        {
            Err(TournamentRefusal::MissedAGame.into())
        }
        _ => Err(NotAllowed::NotIn.into()),
    }
}

fn game_of(tournament: &Tournament, entrant: usize) -> Option<GameId> {
    tournament.last_pairing_of(entrant).and_then(Pairing::game_in_hand)
}

async fn stored_game(
    app: &Context,
    tournament: &Tournament,
    entrant: usize,
) -> Result<Option<StoredGame>> {
    let Some(id) = game_of(tournament, entrant) else { return Ok(None) };
    Ok(app.store().game(id).await?)
}
