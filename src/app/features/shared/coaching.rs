//! What the features of the coach share.

use super::finding;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::app::views::{Reviewed, refutation};
use crate::chat::{Request, Text};
use crate::club::{AnalysisBoard, AnalysisId, FairPlay};
use crate::engine::{Mistake, Review};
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

/// The game, unless one person chose both sides' moves and they lead into one of their rated games.
pub async fn reviewed(app: &Context, request: &Request, subject: Subject) -> Result<Reviewed> {
    let (game, is_self_made) = match subject {
        Subject::Typed(id) => (Reviewed::typed(board(app, request, id).await?, request), true),
        Subject::Game(id) => {
            let game = finding::finished(app, request, id).await?;
            (Reviewed::played(&game, request), game.has_guest())
        }
    };
    let record = &game.record;
    if is_self_made
        && fair_play(app, request).await?.forbids_advice(record.rules(), record.positions())
    {
        return refuse(Refusal::FromRatedGame);
    }
    Ok(game)
}

pub async fn stored_review(app: &Context, game: &Reviewed) -> Result<Review> {
    Ok(app.store().review(game.subject).await?.ok_or(Refusal::ReviewUnfinished)?)
}

/// Why a mistake was worse than `better`. A busy engine leaves it unsaid.
pub async fn why(
    app: &Context,
    request: &Request,
    game: &Reviewed,
    mistake: &Mistake,
    better: Pit,
) -> Result<Option<Text>> {
    let (before, mover, played) = game.before(mistake)?;
    let found = app.engine().refutation(request.actor.id.into(), &before, played, better).await;
    Ok(found.ok().map(|it| refutation::sentence(&it, game.names.text(mover.opponent()))))
}
