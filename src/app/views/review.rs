//! The pages of a review: a chart of the game, then a board for each move that turned it.

use super::board::{theme, with_board};
use super::mistakes::own_mistakes;
use super::names::Names;
use super::reviewed::{Reviewed, mismatch, ply};
use crate::app::action::ReviewAction;
use crate::app::fault::Result;
use crate::chat::{Body, File, Message, Name, Style, Text, body, say};
use crate::club::{Ending, Outcome, Preferences, Stage};
use crate::engine::{Mistake, Refutation, Review, Verdict};
use crate::i18n::Locale;
use crate::render::{self, MarginPoint};
use crate::rules::Side;

pub struct ReviewPages<'a> {
    game: &'a Reviewed,
    review: &'a Review,
    mistakes: Vec<Mistake>,
    names: &'a Names,
    seeds: bool,
    locale: Locale,
    preferences: Preferences,
}

impl<'a> ReviewPages<'a> {
    pub fn new(
        game: &'a Reviewed,
        review: &'a Review,
        preferences: Preferences,
    ) -> ReviewPages<'a> {
        let (mistakes, names) = (review.turning_points(&game.record), &game.names);
        let (seeds, locale) = (game.record.rules().has_seeds(), names.locale());
        ReviewPages { game, review, mistakes, names, seeds, locale, preferences }
    }

    /// The turning points, each with the number of its page.
    pub fn moments(&self) -> impl Iterator<Item = (u8, &Mistake)> {
        (1..).zip(&self.mistakes)
    }

    /// The tabs, and the ways on from here. The analysis board opens just before move `analysed`.
    fn with_buttons(&self, message: Message, open: u8, analysed: u16) -> Message {
        let chart =
            (!self.mistakes.is_empty()).then(|| (ReviewAction::Page(0), say!("button-chart")));
        let moments = self.moments().map(|(number, mistake)| {
            (ReviewAction::Moment(ply(mistake)), say!("button-moment", number = number))
        });
        let tabs = (0..).zip(chart.into_iter().chain(moments)).map(|(tab, (action, label))| {
            let style = if tab == open { Style::Plain } else { Style::Primary };
            self.game.action(action).button(label).styled(style).enabled(tab != open)
        });
        let analyse =
            self.game.action(ReviewAction::Analyse(analysed)).button(say!("button-analyse"));
        let learn = own_mistakes(self.game, self.review).first().map(|first| {
            let label = say!("button-learn-from-mistakes", own = self.game.reader.is_some());
            self.game.action(ReviewAction::Puzzle(ply(first))).button(label)
        });
        message.with_buttons(tabs).with_buttons([analyse].into_iter().chain(learn))
    }

    pub fn chart(&self) -> Result<Message> {
        let verdicts = &self.review.verdicts;
        let exact = self.review.is_exact();
        let [south, north] = Side::BOTH.map(|side| {
            let name = self.names.name(side);
            match self.review.accuracy(&self.game.record, side) {
                Some(percent) => {
                    say!("review-accuracy-of", name = name, percent = percent, exact = exact)
                }
                None => say!("review-no-choices", name = name),
            }
        });
        let moments = self.moments().map(|(number, it)| self.told("chart", number, it));
        let given_up = self.given_up()?;
        let left_out = self.game.left_out();
        let is_whole = self.game.outcome.is_some() && left_out == 0;
        let hopeless = self.review.lost_from_the_start().filter(|_| given_up.is_none() && is_whole);
        let text = body![
            say!("review-title").heading(),
            say!("review-about", seeds = self.seeds),
            (left_out > 0).then(|| say!("review-left-out", count = left_out)),
            say!("review-accuracy", south = south, north = north),
            (self.mistakes.is_empty() && given_up.is_none()).then(|| say!("review-no-mistakes")),
            moments.collect::<Result<Body>>()?,
            (!self.mistakes.is_empty()).then(|| say!("review-see-why").small()),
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
        Ok(self.with_buttons(Message::private(self.locale, text).with_file(file), 0, 1))
    }

    /// What was given up, if the game stopped with another result than its last position promised.
    fn given_up(&self) -> Result<Option<Text>> {
        let last = self.review.verdicts.len().saturating_sub(1);
        let leader = self.review.verdicts.last().ok_or_else(mismatch)?.leader();
        let winner = match self.game.outcome {
            Some(Outcome::Won(side)) => Some(side),
            _ => None,
        };
        let (how, side) = match self.game.stage {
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

    pub fn moment(
        &self,
        number: u8,
        mistake: &Mistake,
        why: Option<Refutation>,
    ) -> Result<Message> {
        let (before, mover, played) = self.game.before(mistake)?;
        let (name, count, exact) = self.outlook(mistake.index)?;
        let text = body![
            say!("review-moment-title", number = number, ply = mistake.index + 1).heading(),
            self.told("board", number, mistake)?,
            why.and_then(|why| self.game.why_not(mover, &why)),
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
        let scene = self.names.scene(&before).compare(played, mistake.better).without_buttons();
        let message = Message::private(self.locale, text);
        Ok(self.with_buttons(
            with_board(message, scene, self.names, self.preferences),
            number,
            ply(mistake),
        ))
    }

    fn told(&self, page: &'static str, number: u8, mistake: &Mistake) -> Result<Text> {
        let &Mistake { index, better, cost, exact, decided } = mistake;
        let (_, mover, played) = self.game.before(mistake)?;
        let told = say!(
            "review-moment",
            page = page,
            number = number,
            ply = index + 1,
            name = self.names.name(mover),
            pit = played,
            better = better,
            count = cost,
            seeds = self.seeds,
            exact = exact
        );
        // A move has not lost a game that its player went on to win on time, say.
        let is_decisive = decided && self.given_up()?.is_none();
        let effect = self.game.outcome.filter(|_| is_decisive).map(|outcome| match outcome {
            Outcome::Draw => say!("review-gave-away-win", exact = exact),
            Outcome::Won(_) => say!("review-losing-move", exact = exact),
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
