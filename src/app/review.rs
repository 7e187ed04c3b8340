//! The coach's look back at a finished game: a chart, then a page for each move that turned it.

use std::time::Duration;

use super::action::GameAction;
use super::delivery::{self, Way};
use super::fault::{OrRefuse, Result, log_failure, refuse};
use super::protocol::{Exchange, File, Message, Request, Style};
use super::reply::Reply;
use super::words::{self, Names, coach as say, labels};
use super::{App, board};
use crate::engine::{Review, ReviewTicket};
use crate::render::{self, MarginPoint};
use crate::store::{Home, Preferences, Reach, Record};

const PROGRESS_EVERY: Duration = Duration::from_millis(1500);

pub struct Running {
    record: Record,
    preferences: Preferences,
    ticket: ReviewTicket,
}

pub async fn open(app: &App, request: &Request, record: Record) -> Result<Reply> {
    let preferences = app.store.player(request.actor.id).await?.preferences;
    if let Some(review) = app.store.review(record.id).await? {
        return Ok(Reply::Say(page(&record, &review, 0, preferences)?));
    }
    let ticket = app.engine.review(request.actor.id.into(), record.game.clone())?;
    Ok(Reply::Review(Box::new(Running { record, preferences, ticket })))
}

pub async fn turn_to(app: &App, request: &Request, record: Record, number: u8) -> Result<Reply> {
    let review = app.store.review(record.id).await?.or_refuse(say::ASK_AGAIN)?;
    let preferences = app.store.player(request.actor.id).await?.preferences;
    Ok(Reply::Update(page(&record, &review, number, preferences)?))
}

/// Shows progress until the review is ready, then stores it and shows it.
pub async fn follow(app: &App, running: Running, request: &Request, exchange: &dyn Exchange) {
    let Running { record, preferences, ticket: ReviewTicket { progress, mut result } } = running;
    let report = |done: usize| Message::private(say::progress(done, record.game.sowings().len()));
    let Ok(posted) = delivery::send(app, Way::Say(exchange), &report(0)).await else { return };
    let place = request.place;
    let home = Home {
        guild: place.guild,
        channel: place.channel,
        message: posted.message,
        reach: Reach::Answers,
        key: posted.key,
        spare_key: None,
    };
    let mut reported = 0;
    let review = loop {
        tokio::select! {
            review = &mut result => break review.ok(),
            () = app.closing.cancelled() => break None,
            () = tokio::time::sleep(PROGRESS_EVERY) => {
                let done = *progress.borrow();
                if done != reported {
                    reported = done;
                    let _ = app.chat.edit(&home, &report(done)).await;
                }
            }
        }
    };
    if let Some(review) = &review {
        log_failure(app.store.save_review(record.id, review).await.map_err(Into::into));
    }
    let shown =
        review.or_refuse(say::ASK_AGAIN).and_then(|review| page(&record, &review, 0, preferences));
    let shown = shown.unwrap_or_else(|fault| app.explain(fault));
    if let Err(cause) = delivery::send(app, Way::Edit(&home), &shown).await {
        delivery::explain(app, exchange, &cause, words::fallback::REFUSED).await;
    }
}

fn page(record: &Record, review: &Review, number: u8, preferences: Preferences) -> Result<Message> {
    let (names, mistakes) = (Names::of(record), review.turning_points(&record.game));
    let message =
        match usize::from(number).checked_sub(1).map(|index| mistakes.get(index)) {
            None => {
                let points: Vec<MarginPoint> = review
                    .verdicts
                    .iter()
                    .map(|verdict| MarginPoint {
                        south_margin: verdict.south_margin,
                        exact: verdict.exact,
                    })
                    .collect();
                let marked: Vec<usize> = mistakes.iter().map(|mistake| mistake.sowing).collect();
                let chart = render::margin_chart(
                    Default::default(),
                    &names.for_pictures(),
                    &points,
                    &marked,
                    board::theme(preferences),
                );
                Message::private(say::summary(record, &names, review, &mistakes))
                    .with_file(File::png("review", chart, say::chart_alt_text(&names, review)))
            }
            Some(Some(mistake)) => {
                let mut before = record.game.clone();
                before.truncate(mistake.sowing);
                let message =
                    Message::private(say::turning_point(record, &names, review, number, mistake));
                board::with_board(
                    message,
                    &before,
                    names.scene(&before).suggest(mistake.better),
                    &names,
                    preferences,
                )
            }
            Some(None) => return refuse(words::BAD_BUTTON),
        };
    let tabs = (0..).take(mistakes.len() + 1).filter(|_| !mistakes.is_empty()).map(|tab: u8| {
        let style = if tab == number { Style::Plain } else { Style::Primary };
        GameAction::ReviewPage(tab)
            .button(record.id, labels::review_page(tab))
            .styled(style)
            .enabled(tab != number)
    });
    Ok(message.with_buttons(tabs))
}
