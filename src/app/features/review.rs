//! `/mancala review` and the Review button: has a game judged, and turns the pages.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::shared::{Command, coaching, finding};
use crate::app::context::Context;
use crate::app::fault::{Result, log_failure};
use crate::app::refusal::Refusal;
use crate::app::reply::{Progress, Reply};
use crate::app::views::{ReviewPages, Reviewed};
use crate::chat::{Message, Request, Text, body, say};
use crate::engine::Mistake;
use crate::i18n::Locale;
use crate::store::Subject;

const PROGRESS_EVERY: Duration = Duration::from_millis(1500);
const PROGRESS_BAR: usize = 10;

pub fn command() -> Command {
    Command::private("review", say!("command-review"), |app, request| {
        Box::pin(async {
            let last = finding::last_finished(app, request).await?;
            open(app, request, Subject::Game(last.id())).await
        })
    })
}

pub async fn open(app: &Arc<Context>, request: &Request, subject: Subject) -> Result<Reply> {
    let game = coaching::reviewed(app, request, subject).await?;
    let (locale, preferences) = (request.locale, app.preferences(request.actor.id).await?);
    let stored = app.store().review(subject).await?;
    let chart =
        stored.as_ref().map(|it| ReviewPages::new(&game, &game.part_of(it), preferences).chart());
    let chart = match chart.transpose()? {
        Some(chart) if stored.as_ref().is_some_and(|it| it.is_exact()) => {
            return Ok(Reply::Say(chart));
        }
        estimated => estimated,
    };
    let asked = app.engine().review(request.actor.id.into(), game.whole.clone(), stored.clone());
    let (ticket, chart) = match (asked, chart) {
        (Err(_), Some(chart)) => return Ok(Reply::Say(chart)),
        (asked, chart) => (asked?, chart),
    };
    let total = game.whole.moves().len();
    let (first, updates) = match chart {
        // A page that was turned meanwhile would be turned back when the answer comes.
        Some(chart) => {
            (chart.and(say!("review-looking-deeper")).disabled(), stream::empty().boxed())
        }
        None => {
            let updates = stream::unfold(ticket.progress.clone(), move |mut progress| async move {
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
        let review = app.until_shutdown(ticket.finished()).await.flatten();
        let review = review.or(stored).ok_or(Refusal::ReviewUnfinished)?;
        log_failure(app.store().save_review(subject, &review).await.map_err(Into::into));
        ReviewPages::new(&game, &game.part_of(&review), preferences).chart().map(Some)
    };
    Ok(Reply::Progress(Progress { first, is_update: false, updates, last: Box::pin(last) }))
}

/// A turning point that a deeper look has cleared gives way to the chart.
pub async fn turn_to(
    app: &Context,
    request: &Request,
    game: Reviewed,
    is_wanted: impl Fn(u8, &Mistake) -> bool,
) -> Result<Reply> {
    let review = coaching::stored_review(app, &game).await?;
    let pages = ReviewPages::new(&game, &review, app.preferences(request.actor.id).await?);
    let found = pages.moments().find(|&(number, mistake)| is_wanted(number, mistake));
    let Some((number, mistake)) = found else { return Ok(Reply::Update(pages.chart()?)) };
    let why = coaching::refutation(app, request, &game, mistake, None, mistake.better).await?;
    Ok(Reply::Update(pages.moment(number, mistake, why)?))
}

fn progress_bar(locale: Locale, done: usize, total: usize) -> Message {
    let (done, total) = (done.min(total), total.max(1));
    let filled = done * PROGRESS_BAR / total;
    let bar = Text::symbols("▰".repeat(filled) + &"▱".repeat(PROGRESS_BAR - filled));
    Message::private(locale, body![say!("review-progress", done = done, count = total), bar])
}
