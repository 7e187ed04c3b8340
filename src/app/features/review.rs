//! `/mancala review` and the Review button: a chart of a finished game, then a page for each move
//! that turned it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::shared::{Command, finding};
use crate::app::action::GameAction;
use crate::app::context::Context;
use crate::app::fault::{Fault, Result, log_failure};
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{Body, File, Message, Name, Request, Style, Text, body, say};
use crate::club::{Match, Preferences};
use crate::engine::{Mistake, Review, ReviewTicket, Verdict};
use crate::i18n::Locale;
use crate::render::{self, MarginPoint};
use crate::rules::Side;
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
    if let Some(review) = app.store().review(game.id()).await? {
        return Ok(Reply::Say(Pages::new(&game, &review, locale, preferences).page(0)?));
    }
    let ReviewTicket { progress, result } =
        app.engine().review(request.actor.id.into(), game.record().clone())?;
    let total = game.record().moves().count();
    let updates = stream::unfold(progress, move |mut progress| async move {
        tokio::time::sleep(PROGRESS_EVERY).await;
        progress.changed().await.ok()?;
        let done = *progress.borrow_and_update();
        Some((progress_bar(locale, done, total), progress))
    });
    let app = Arc::clone(app);
    let last = async move {
        let review = app.until_shutdown(result).await.and_then(|result| result.ok());
        let review = review.ok_or(Refusal::ReviewUnfinished)?;
        log_failure(app.store().save_review(game.id(), &review).await.map_err(Into::into));
        Pages::new(&game, &review, locale, preferences).page(0)
    };
    let first = progress_bar(locale, 0, total);
    Ok(Reply::Progress { first, updates: updates.fuse().boxed(), last: Box::pin(last) })
}

pub async fn turn_to(
    app: &Context,
    request: &Request,
    game: StoredGame,
    number: u8,
) -> Result<Reply> {
    let review = app.store().review(game.id()).await?.ok_or(Refusal::ReviewUnfinished)?;
    let preferences = app.preferences(request.actor.id).await?;
    Ok(Reply::Update(Pages::new(&game, &review, request.locale, preferences).page(number)?))
}

fn progress_bar(locale: Locale, done: usize, total: usize) -> Message {
    let (done, total) = (done.min(total), total.max(1));
    let filled = done * PROGRESS_BAR / total;
    let bar = Text::symbols("▰".repeat(filled) + &"▱".repeat(PROGRESS_BAR - filled));
    Message::private(locale, body![say!("review-progress", done = done, count = total), bar])
}

struct Pages<'a> {
    game: &'a Match,
    review: &'a Review,
    mistakes: Vec<Mistake>,
    names: Names,
    locale: Locale,
    preferences: Preferences,
}

impl<'a> Pages<'a> {
    fn new(
        game: &'a Match,
        review: &'a Review,
        locale: Locale,
        preferences: Preferences,
    ) -> Pages<'a> {
        let (mistakes, names) = (review.turning_points(game.record()), Names::of(game, locale));
        Pages { game, review, mistakes, names, locale, preferences }
    }

    /// 0 is the chart, and the mistakes follow.
    fn page(&self, number: u8) -> Result<Message> {
        let message = match usize::from(number).checked_sub(1) {
            None => self.chart()?,
            Some(index) => {
                self.moment(number, self.mistakes.get(index).ok_or(Refusal::BadButton)?)?
            }
        };
        let tabs = (0..).take(self.mistakes.len() + 1).filter(|_| !self.mistakes.is_empty());
        Ok(message.with_buttons(tabs.map(|tab: u8| {
            let label =
                if tab == 0 { say!("button-chart") } else { say!("button-moment", number = tab) };
            let style = if tab == number { Style::Plain } else { Style::Primary };
            GameAction::ReviewPage(tab)
                .button(self.game.id(), label)
                .styled(style)
                .enabled(tab != number)
        })))
    }

    fn chart(&self) -> Result<Message> {
        let verdicts = &self.review.verdicts;
        let exact = verdicts.iter().all(|verdict| verdict.exact);
        let [south, north] = Side::BOTH.map(|side| {
            let name = self.names.name(side);
            match self.review.accuracy(self.game.record(), side) {
                Some(percent) => {
                    say!("review-accuracy-of", name = name, percent = percent, exact = exact)
                }
                None => say!("review-no-choices", name = name),
            }
        });
        let moments = (1..).zip(&self.mistakes).map(|(number, it)| self.told("chart", number, it));
        let text = body![
            say!("review-title").heading(),
            say!("review-about"),
            say!("review-accuracy", south = south, north = north),
            self.mistakes.is_empty().then(|| say!("review-no-mistakes")),
            moments.collect::<Result<Body>>()?,
            (!exact).then(|| say!("review-estimated").small()),
        ];
        let point = |&Verdict { south_margin, exact, .. }| MarginPoint { south_margin, exact };
        let points: Vec<MarginPoint> = verdicts.iter().map(point).collect();
        let marked: Vec<usize> = self.mistakes.iter().map(|mistake| mistake.sowing).collect();
        let theme = views::theme(self.preferences);
        let chart =
            render::margin_chart(self.locale, &self.names.for_pictures(), &points, &marked, theme);
        let (first, last) = (
            self.perfect_play("start", 0)?,
            self.perfect_play("end", verdicts.len().saturating_sub(1))?,
        );
        let alt_text = Text::joined([say!("review-alt-text"), first, last], " ");
        Ok(Message::private(self.locale, text).with_file(File::png("review", chart, alt_text)))
    }

    fn moment(&self, number: u8, mistake: &Mistake) -> Result<Message> {
        let (name, count, exact) = self.outlook(mistake.sowing)?;
        let text = body![
            say!("review-moment-title", number = number, ply = mistake.sowing + 1).heading(),
            self.told("board", number, mistake)?,
            say!(
                "review-after-better",
                pit = mistake.better,
                name = name,
                count = count,
                exact = exact
            ),
            self.perfect_play("after-real", mistake.sowing + 1)?,
        ];
        let mut before = self.game.record().clone();
        before.truncate(mistake.sowing);
        let (message, scene) = (
            Message::private(self.locale, text),
            self.names.scene(&before).suggest(mistake.better),
        );
        Ok(views::with_board(message, before.position(), scene, &self.names, self.preferences))
    }

    fn told(&self, page: &'static str, number: u8, mistake: &Mistake) -> Result<Text> {
        let &Mistake { sowing, better, cost, exact, .. } = mistake;
        let moves = self.game.record().history();
        let played = moves.get(sowing).ok_or_else(mismatch)?;
        let name = self.names.name(played.mover);
        Ok(say!(
            "review-moment",
            page = page,
            number = number,
            ply = sowing + 1,
            name = name,
            pit = played.pit,
            better = better,
            count = cost,
            exact = exact
        ))
    }

    /// Who wins under perfect play after so many moves, by how much, and whether that is proven.
    fn outlook(&self, moves: usize) -> Result<(Name, u32, bool)> {
        let &Verdict { south_margin, exact, .. } =
            self.review.verdicts.get(moves).ok_or_else(mismatch)?;
        let name = self.names.name(if south_margin > 0 { Side::South } else { Side::North });
        Ok((name, south_margin.unsigned_abs().into(), exact))
    }

    fn perfect_play(&self, when: &'static str, moves: usize) -> Result<Text> {
        let (name, count, exact) = self.outlook(moves)?;
        Ok(say!("review-perfect-play", when = when, name = name, count = count, exact = exact))
    }
}

fn mismatch() -> Fault {
    Fault::Internal(anyhow::anyhow!("a stored review does not fit its game"))
}
