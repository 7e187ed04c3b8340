//! "Learn from my mistakes": a review's mistakes, played again as puzzles.

use std::time::Duration;

use tokio::time::timeout;

use super::shared::coaching;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Attempt, MistakePuzzle, ReviewPages, Reviewed};
use crate::chat::Request;
use crate::engine::{Analysis, Mistake};
use crate::rules::{Pit, Side};

/// After this a try is judged by the estimates.
const JUDGING_TIME: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub enum Ask {
    Puzzle,
    Try(Pit),
    Solution,
}

/// A mistake that a deeper review has cleared gives way to the next, or to the chart.
pub async fn show(
    app: &Context,
    request: &Request,
    game: Reviewed,
    ply: u16,
    ask: Ask,
) -> Result<Reply> {
    let review = coaching::stored_review(app, &game).await?;
    let (mistakes, preferences) =
        (views::own_mistakes(&game, &review), app.preferences(request.actor.id).await?);
    let Some(place) = mistakes.iter().position(|mistake| views::ply(mistake) >= ply) else {
        return Ok(Reply::Update(ReviewPages::new(&game, &review, preferences).chart()?));
    };
    let game = Reviewed { names: game.names.seen_from(game.reader.unwrap_or(Side::South)), ..game };
    let mistake = &mistakes[place];
    let solved = async |pit, is_found| {
        let why = coaching::refutation(app, request, &game, mistake, None, pit).await;
        why.map(|why| Attempt::Solved { pit, is_found, why })
    };
    let attempt = match ask {
        Ask::Try(pit) if views::ply(mistake) == ply => {
            match judge(app, request, &game, mistake, pit).await? {
                (0, _) => solved(pit, true).await?,
                (cost, exact) => {
                    let why = coaching::refutation(
                        app,
                        request,
                        &game,
                        mistake,
                        Some(pit),
                        mistake.better,
                    )
                    .await?;
                    let why = why.filter(|why| why.point.keeps_the_answer_secret());
                    Attempt::Wrong { pit, cost, exact, why }
                }
            }
        }
        Ask::Solution if views::ply(mistake) == ply => solved(mistake.better, false).await?,
        _ => Attempt::NotYet,
    };
    let puzzle = MistakePuzzle { game: &game, mistakes: &mistakes, place };
    Ok(Reply::Update(puzzle.message(attempt, preferences)?))
}

/// How much worse `pit` ends than the review's move, and whether that is proven. Another move may
/// be as good as that one.
async fn judge(
    app: &Context,
    request: &Request,
    game: &Reviewed,
    mistake: &Mistake,
    pit: Pit,
) -> Result<(u8, bool)> {
    let (before, _, played) = game.before(mistake)?;
    before.position().check_move(pit).map_err(|_| Refusal::BadButton)?;
    if pit == mistake.better || pit == played {
        return Ok((if pit == played { mistake.cost } else { 0 }, mistake.exact));
    }
    let compare = |analysis: &Analysis| {
        let value = |pit| analysis.values.iter().find(|value| value.pit == pit);
        let (best, tried) = value(mistake.better).zip(value(pit))?;
        Some((best.margin.max(tried.margin).abs_diff(tried.margin), best.exact && tried.exact))
    };
    let mut found = app.engine().analyse(request.actor.id.into(), &before)?;
    let is_proven = |analysis: &Analysis| compare(analysis).is_some_and(|(_, exact)| exact);
    let _ = timeout(JUDGING_TIME, found.wait_for(is_proven)).await;
    Ok(compare(&found.borrow()).ok_or(Refusal::Busy)?)
}
