//! What the features of the coach share.

use super::finding;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::app::views::Reviewed;
use crate::chat::Request;
use crate::club::{AnalysisBoard, AnalysisId, FairPlay};
use crate::engine::{Mistake, Refutation, Review};
use crate::rules::Pit;
use crate::store::Subject;

pub async fn fair_play(app: &Context, request: &Request) -> Result<FairPlay> {
    let open = app.store().open_games(request.actor.id).await?;
    Ok(FairPlay::of(open.iter().map(|game| &**game)))
}

pub async fn board(app: &Context, request: &Request, id: AnalysisId) -> Result<AnalysisBoard> {
    let board = app.store().analysis(request.actor.id, id, app.now()).await?;
    Ok(board.ok_or(Refusal::AnalysisPutAway)?)
}

/// If one person chose both sides' moves, they could have copied a rated game. So such a game begins
/// after the last position that would help with one.
pub async fn reviewed(app: &Context, request: &Request, subject: Subject) -> Result<Reviewed> {
    let (game, is_self_made) = match subject {
        Subject::Typed(id) => (Reviewed::typed(board(app, request, id).await?, request), true),
        Subject::Game(id) => {
            let game = finding::finished(app, request, id).await?;
            (Reviewed::played(&game, request), game.has_guest())
        }
    };
    let fair_play = if is_self_made { fair_play(app, request).await? } else { FairPlay::default() };
    match fair_play.last_forbidden(&game.record) {
        None => Ok(game),
        Some(last) if last + 1 < game.record.moves().len() => game.leaving_out(last + 1),
        Some(_) => refuse(Refusal::FromRatedGame),
    }
}

/// As much of the stored review as may be shown.
pub async fn stored_review(app: &Context, game: &Reviewed) -> Result<Review> {
    Ok(game.part_of(&app.store().review(game.subject).await?.ok_or(Refusal::ReviewUnfinished)?))
}

/// Why the mistake, or a pit `tried` in its place, is worse than `better`. A busy engine does not say.
pub async fn refutation(
    app: &Context,
    request: &Request,
    game: &Reviewed,
    mistake: &Mistake,
    tried: Option<Pit>,
    better: Pit,
) -> Result<Option<Refutation>> {
    let (before, _, played) = game.before(mistake)?;
    let (owner, played) = (request.actor.id.into(), tried.unwrap_or(played));
    Ok(app.engine().refutation(owner, &before, played, better).await.ok())
}
