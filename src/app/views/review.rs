//! The pages of a review: a chart of the game, then a board for each move that turned it.

use super::board::{theme, with_board};
use super::names::Names;
use crate::app::action::GameAction;
use crate::app::fault::{Fault, Result};
use crate::chat::{Body, File, Message, Name, Style, Text, body, say};
use crate::club::{Ending, Match, Outcome, Preferences, Stage};
use crate::engine::{Mistake, Review, Verdict};
use crate::i18n::Locale;
use crate::render::{self, MarginPoint};
use crate::rules::Side;

/// The page that a button asks for.
#[derive(Clone, Copy)]
pub enum ReviewPage {
    /// 0 is the chart, and the mistakes follow.
    Numbered(u8),
    /// The mistake at this move, counted from 1. Its number may change as the review improves.
    OfMove(u16),
}

pub struct ReviewPages<'a> {
    game: &'a Match,
    review: &'a Review,
    mistakes: Vec<Mistake>,
    names: Names,
    seeds: bool,
    locale: Locale,
    preferences: Preferences,
}

impl<'a> ReviewPages<'a> {
    pub fn new(
        game: &'a Match,
        review: &'a Review,
        locale: Locale,
        preferences: Preferences,
    ) -> ReviewPages<'a> {
        let (mistakes, names) = (review.turning_points(game.record()), Names::of(game, locale));
        let seeds = game.rules().has_seeds();
        ReviewPages { game, review, mistakes, names, seeds, locale, preferences }
    }

    /// A mistake that a deeper look has cleared gives way to the chart.
    pub fn page(&self, page: ReviewPage) -> Result<Message> {
        let found = (1..).zip(&self.mistakes).find(|&(number, mistake)| match page {
            ReviewPage::Numbered(wanted) => number == wanted,
            ReviewPage::OfMove(ply) => mistake.index + 1 == usize::from(ply),
        });
        found.map_or_else(|| self.chart(), |(number, mistake)| self.moment(number, mistake))
    }

    fn with_tabs(&self, message: Message, open: u8) -> Message {
        let chart = (!self.mistakes.is_empty())
            .then(|| (GameAction::ReviewPage(0), say!("button-chart")))
            .into_iter();
        let moments = (1_u8..).zip(&self.mistakes).map(|(number, mistake)| {
            let ply = u16::try_from(mistake.index + 1).unwrap_or(u16::MAX);
            (GameAction::Moment(ply), say!("button-moment", number = number))
        });
        message.with_buttons((0..).zip(chart.chain(moments)).map(|(tab, (action, label))| {
            let style = if tab == open { Style::Plain } else { Style::Primary };
            action.button(self.game.id(), label).styled(style).enabled(tab != open)
        }))
    }

    pub fn chart(&self) -> Result<Message> {
        let verdicts = &self.review.verdicts;
        let exact = self.review.is_exact();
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
        let given_up = self.given_up()?;
        let hopeless = self.review.lost_from_the_start().filter(|_| given_up.is_none());
        let text = body![
            say!("review-title").heading(),
            say!("review-about", seeds = self.seeds),
            say!("review-accuracy", south = south, north = north),
            (self.mistakes.is_empty() && given_up.is_none()).then(|| say!("review-no-mistakes")),
            moments.collect::<Result<Body>>()?,
            given_up,
            hopeless.map(|side| {
                let (name, other) = (self.names.name(side), self.names.name(side.opponent()));
                say!("review-lost-from-start", name = name, other = other, exact = exact)
            }),
            (!exact).then(|| say!("review-estimated").small()),
        ];
        let point = |&Verdict { south_margin, exact, .. }| MarginPoint { south_margin, exact };
        let points: Vec<MarginPoint> = verdicts.iter().map(point).collect();
        let marked: Vec<usize> = self.mistakes.iter().map(|mistake| mistake.index).collect();
        let theme = theme(self.preferences);
        let chart =
            render::margin_chart(self.locale, &self.names.for_pictures(), &points, &marked, theme);
        let (first, last) = (
            self.perfect_play("start", 0)?,
            self.perfect_play("end", verdicts.len().saturating_sub(1))?,
        );
        let alt_text = Text::joined([say!("review-alt-text"), first, last], " ");
        let file = File::png("review", chart, alt_text);
        Ok(self.with_tabs(Message::private(self.locale, text).with_file(file), 0))
    }

    /// What was given up, if the game stopped with another result than its last position promised.
    fn given_up(&self) -> Result<Option<Text>> {
        let last = self.review.verdicts.len().saturating_sub(1);
        let leader = self.review.verdicts.last().ok_or_else(mismatch)?.leader();
        let winner = match self.game.outcome() {
            Some(Outcome::Won(side)) => Some(side),
            _ => None,
        };
        let (how, side) = match self.game.stage() {
            _ if leader == winner => return Ok(None),
            Stage::Over(Ending::Resigned(side)) => ("resigned", side),
            Stage::Over(Ending::OutOfTime(side)) => ("out-of-time", side),
            Stage::Over(Ending::DrawAgreed) => ("agreed", leader.unwrap_or(Side::South)),
            _ => return Ok(None),
        };
        let (_, count, exact) = self.outlook(last)?;
        let name = self.names.name(side);
        Ok(Some(say!(
            "review-given-up",
            stopped = how,
            name = name,
            count = count,
            seeds = self.seeds,
            exact = exact
        )))
    }

    fn moment(&self, number: u8, mistake: &Mistake) -> Result<Message> {
        let (name, count, exact) = self.outlook(mistake.index)?;
        let text = body![
            say!("review-moment-title", number = number, ply = mistake.index + 1).heading(),
            self.told("board", number, mistake)?,
            say!(
                "review-after-better",
                pit = mistake.better,
                name = name,
                count = count,
                seeds = self.seeds,
                exact = exact
            ),
            self.perfect_play("after-real", mistake.index + 1)?,
        ];
        let mut before = self.game.record().clone();
        before.truncate(mistake.index);
        let played = self.game.record().moves().nth(mistake.index).ok_or_else(mismatch)?;
        let scene = self.names.scene(&before).compare(played, mistake.better);
        let message = Message::private(self.locale, text);
        Ok(self.with_tabs(with_board(message, scene, &self.names, self.preferences), number))
    }

    fn told(&self, page: &'static str, number: u8, mistake: &Mistake) -> Result<Text> {
        let &Mistake { index, better, cost, exact, decided } = mistake;
        let moves = self.game.record().history();
        let played = moves.get(index).ok_or_else(mismatch)?;
        let told = say!(
            "review-moment",
            page = page,
            number = number,
            ply = index + 1,
            name = self.names.name(played.mover),
            pit = played.pit,
            better = better,
            count = cost,
            seeds = self.seeds,
            exact = exact
        );
        // A move has not lost a game that its player went on to win on time, say.
        let effect = (decided && self.given_up()?.is_none()).then(|| match self.game.outcome() {
            Some(Outcome::Draw) => say!("review-gave-away-win", exact = exact),
            _ => say!("review-losing-move", exact = exact),
        });
        Ok(Text::joined([told].into_iter().chain(effect), " "))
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
        Ok(say!(
            "review-perfect-play",
            when = when,
            name = name,
            count = count,
            seeds = self.seeds,
            exact = exact
        ))
    }
}

fn mismatch() -> Fault {
    Fault::Internal(anyhow::anyhow!("a stored review does not fit its game"))
}
