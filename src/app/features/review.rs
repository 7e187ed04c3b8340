//! `/mancala review` and the Review button: has a finished game judged, and turns the pages.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::shared::{Command, finding};
use crate::app::context::Context;
use crate::app::fault::{Result, log_failure};
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{ReviewPage, ReviewPages};
use crate::chat::{Message, Request, Text, body, say};
use crate::engine::ReviewTicket;
use crate::i18n::Locale;
use crate::store::StoredGame;

const PROGRESS_EVERY: Duration = Duration::from_millis(1500);
const PROGRESS_BAR: usize = 10;

pub fn command() -> Command {
    Command::private("review", say!("command-review"), |app, request| {
        Box::pin(async { open(app, request, finding::last_finished(app, request).await?).await })
    })
}

pub async fn open(app: &Arc<Context>, request: &Request, game: StoredGame) -> Result<Reply> {
    let (locale, preferences) = (request.locale, app.preferences(request.actor.id).await?);
    let stored = app.store().review(game.id()).await?;
    let chart = stored.as_ref().map(|it| ReviewPages::new(&game, it, locale, preferences).chart());
    let chart = match chart.transpose()? {
        Some(chart) if stored.as_ref().is_some_and(|it| it.is_exact()) => {
            return Ok(Reply::Say(chart));
        }
        estimated => estimated,
    };
    let asked = app.engine().review(request.actor.id.into(), game.record().clone(), stored.clone());
    let (ReviewTicket { progress, result }, chart) = match (asked, chart) {
        (Err(_), Some(chart)) => return Ok(Reply::Say(chart)),
        (asked, chart) => (asked?, chart),
    };
    let total = game.record().moves().count();
    let (first, updates) = match chart {
        // A page that was turned meanwhile would be turned back when the answer comes.
        Some(chart) => {
            (chart.and(say!("review-looking-deeper")).disabled(), stream::empty().boxed())
        }
        None => {
            let updates = stream::unfold(progress, move |mut progress| async move {
                tokio::time::sleep(PROGRESS_EVERY).await;
                progress.changed().await.ok()?;
                let done = *progress.borrow_and_update();
                Some((progress_bar(locale, done, total), progress))
            });
            (progress_bar(locale, 0, total), updates.fuse().boxed())
        }
    };
    let app = Arc::clone(app);
    let last = async move {
        let review = app.until_shutdown(result).await.and_then(|result| result.ok());
        let review = review.or(stored).ok_or(Refusal::ReviewUnfinished)?;
        log_failure(app.store().save_review(game.id(), &review).await.map_err(Into::into));
        ReviewPages::new(&game, &review, locale, preferences).chart()
    };
    Ok(Reply::Progress { first, updates, last: Box::pin(last) })
}

pub async fn turn_to(
    app: &Context,
    request: &Request,
    game: StoredGame,
    page: ReviewPage,
) -> Result<Reply> {
    let review = app.store().review(game.id()).await?.ok_or(Refusal::ReviewUnfinished)?;
    let preferences = app.preferences(request.actor.id).await?;
    Ok(Reply::Update(ReviewPages::new(&game, &review, request.locale, preferences).page(page)?))
}

fn progress_bar(locale: Locale, done: usize, total: usize) -> Message {
    let (done, total) = (done.min(total), total.max(1));
    let filled = done * PROGRESS_BAR / total;
    let bar = Text::symbols("▰".repeat(filled) + &"▱".repeat(PROGRESS_BAR - filled));
    Message::private(locale, body![say!("review-progress", done = done, count = total), bar])
}
