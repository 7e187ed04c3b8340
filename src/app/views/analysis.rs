//! An analysis board's message. Its rows of buttons stay in their places from move to move.

use std::cmp::Reverse;

use super::names::Names;
use super::pits::{pit_button, with_columns};
use super::units::standing;
use super::{board, narration, rules};
use crate::app::action::{Action, AnalysisAction};
use crate::chat::{Body, Button, Choice, File, Message, Style, Text, body, say};
use crate::club::{AnalysisBoard, FairPlay, Level, Preferences, Step};
use crate::engine::{Analysis, PitValue};
use crate::i18n::Locale;
use crate::rules::{Game, Pit, Side, write_game};

/// Longer move lists give way to their position, which is as good to copy.
const LONGEST_NOTATION: usize = 60;
/// Of the best line, so that the message fits a phone. Best move plays through all of it.
const TURNS_SHOWN: usize = 4;

pub struct AnalysisPage {
    board: AnalysisBoard,
    /// The line as far as it is shown.
    game: Game,
    names: Names,
    fair_play: FairPlay,
    locale: Locale,
    preferences: Preferences,
    /// Drawn once, since only the words and the buttons change as the engine finds more.
    picture: File,
}

impl AnalysisPage {
    pub fn new(
        board: AnalysisBoard,
        at: usize,
        names: Names,
        fair_play: FairPlay,
        preferences: Preferences,
    ) -> AnalysisPage {
        let (game, locale) = (board.up_to(at), names.locale());
        let picture = board::picture(names.scene(&game), &names, preferences);
        AnalysisPage { board, game, names, fair_play, locale, preferences, picture }
    }

    /// The game to analyse, unless the coach must keep quiet about it.
    pub fn to_analyse(&self) -> Option<&Game> {
        Some(&self.game).filter(|game| !self.fair_play.forbids_analysis(game))
    }

    /// With no `analysis`, the person can only step through.
    pub fn message(&self, analysis: Option<&Analysis>) -> Message {
        let (position, best) = (self.game.position(), analysis.and_then(best));
        let message = Message::private(self.locale, self.text(analysis));
        let message = board::with_picture(message, self.picture.clone(), self.preferences);
        let pit = |pit| self.pit(pit, analysis, best);
        let is_playable = analysis.is_some() && position.turn().is_some();
        with_columns(message, position, self.names.viewer(), pit)
            .with_buttons(self.steps())
            .with_buttons(self.tools(best))
            .with_menu(say!("analysis-play-from-here"), self.opponents().filter(|_| is_playable))
    }

    fn at(&self) -> usize {
        self.game.moves().len()
    }

    fn action(&self, action: AnalysisAction) -> Action {
        Action::Analysis(self.board.id, u16::try_from(self.at()).unwrap_or(u16::MAX), action)
    }

    fn step(&self, step: Step) -> Action {
        self.action(AnalysisAction::Step(step))
    }

    fn text(&self, analysis: Option<&Analysis>) -> Body {
        let (game, at, names) = (&self.game, self.at(), &self.names);
        let title = match self.board.fork_before(at) {
            Some(_) => say!("analysis-title-what-if", ply = at),
            None => say!("analysis-title", ply = at, total = self.board.ahead(at).moves().len()),
        };
        let coach = match (game.position().turn(), analysis) {
            (None, _) => {
                let winner = game.position().leader().unwrap_or(Side::South);
                let (count, seeds) =
                    (game.position().lead(winner).unsigned_abs(), game.rules().has_seeds());
                say!(
                    "analysis-over",
                    name = names.name(winner),
                    count = count,
                    seeds = seeds,
                    exact = true
                )
                .into()
            }
            (Some(_), None) => say!("analysis-from-rated-game").into(),
            (Some(mover), Some(analysis)) => self.findings(mover, analysis),
        };
        let notation = Some(write_game(game)).filter(|it| it.len() <= LONGEST_NOTATION);
        let notation = notation.unwrap_or_else(|| game.position().to_string());
        let notation = (!notation.is_empty()).then(|| Text::code(notation));
        let footer = Text::joined([rules::title(game.rules())].into_iter().chain(notation), " · ");
        body![title.heading(), coach, narration::feeding(game, names), footer.small()]
    }

    fn findings(&self, mover: Side, analysis: &Analysis) -> Body {
        let (name, seeds) = (|| self.names.name(mover), self.game.rules().has_seeds());
        let is_exact = analysis.values.iter().all(|value| value.exact);
        let verdict = match best(analysis) {
            Some(PitValue { margin, .. }) => {
                let equals = analysis.values.iter().filter(|value| value.margin == margin);
                let either =
                    |most: Text, next: Text| say!("analysis-either", most = most, next = next);
                let pits = Text::joined(equals.map(|value| value.pit.into()).reduce(either), "");
                let (standing, count) = (standing(margin), margin.unsigned_abs());
                say!(
                    "analysis-best",
                    name = name(),
                    pits = pits,
                    standing = standing,
                    count = count,
                    seeds = seeds,
                    exact = is_exact
                )
            }
            None => say!("analysis-to-move", name = name()),
        };
        let line = match self.best_line(&analysis.line) {
            Some(line) => say!("analysis-line", line = line, exact = analysis.is_line_exact),
            None if analysis.is_done => say!("analysis-no-line"),
            None => say!("analysis-thinking"),
        };
        let key = say!("analysis-key", seeds = seeds, exact = is_exact);
        body![verdict, line, key.small()]
    }

    /// Each turn with its player's name. It stops where it runs into one of the person's rated games.
    fn best_line(&self, line: &[Pit]) -> Option<Text> {
        let mut game = self.game.clone();
        for &pit in line {
            if self.fair_play.forbids_analysis(&game) || game.make_move(pit).is_err() {
                break;
            }
        }
        let moves: Vec<(Side, Pit)> = game.movers().zip(game.moves()).skip(self.at()).collect();
        let turns = || moves.chunk_by(|a, b| a.0 == b.0);
        let told = turns().take(TURNS_SHOWN).map(|turn| {
            let pits = Text::joined(turn.iter().map(|&(_, pit)| pit.into()), " ");
            say!("analysis-turn", name = self.names.name(turn[0].0), pits = pits)
        });
        let goes_on = turns().count() > TURNS_SHOWN || game.position().turn().is_some();
        let more = goes_on.then(|| Text::symbols("…"));
        (!moves.is_empty())
            .then(|| Text::joined([Text::joined(told, ", ")].into_iter().chain(more), " "))
    }

    fn pit(&self, pit: Pit, analysis: Option<&Analysis>, best: Option<PitValue>) -> Button {
        let (position, action) = (self.game.position(), self.step(Step::Sow(pit)));
        let button = pit_button(position, position.turn().unwrap_or(Side::South), pit, action);
        let Some(analysis) = analysis else { return button };
        let Some(value) = analysis.values.iter().find(|value| value.pit == pit) else {
            // A count of stones beside the others' margins would be read as one.
            let label =
                if button.enabled { Text::symbols(format_args!("{pit}: …")) } else { pit.into() };
            return Button { label, ..button };
        };
        let margin = match value.margin {
            0 => say!("analysis-draw"),
            margin => Text::symbols(format!("{margin:+}").replace('-', "−")),
        };
        let label = say!("analysis-value", pit = pit, margin = margin, exact = value.exact);
        let is_best = best.is_some_and(|best| best.margin == value.margin);
        Button { label, style: if is_best { Style::Success } else { button.style }, ..button }
    }

    fn steps(&self) -> [Button; 4] {
        let (at, length) = (self.at(), self.board.ahead(self.at()).moves().len());
        [
            (Step::First, say!("button-first-move"), at > 0),
            (Step::Back, say!("button-back"), at > 0),
            (Step::Forward, say!("button-forward"), at < length),
            (Step::Last, say!("button-last-move"), at < length),
        ]
        .map(|(step, label, enabled)| self.step(step).button(label).enabled(enabled))
    }

    fn tools(&self, best: Option<PitValue>) -> impl Iterator<Item = Button> {
        let (at, has_record) = (self.at(), self.board.record.moves().len() > 0);
        let play_best = Step::Best(best.map_or(Pit::COLUMNS[0], |best| best.pit));
        let rejoin = self.step(Step::Rejoin).button(say!("button-rejoin"));
        let review = self.action(AnalysisAction::Review).button(say!("button-review"));
        [
            Some(self.step(play_best).button(say!("button-best-move")).enabled(best.is_some())),
            has_record.then(|| rejoin.enabled(self.board.fork_before(at).is_some())),
            Some(review.enabled(self.board.ahead(at).moves().len() > 0)),
        ]
        .into_iter()
        .flatten()
    }

    /// Each level for each side, the side to move first.
    fn opponents(&self) -> impl Iterator<Item = Choice> {
        let mover = self.game.position().turn().unwrap_or(Side::South);
        let choice = move |side, level: Level| {
            let label =
                say!("analysis-play-as", name = self.names.name(side), level = level.name());
            let detail = match side {
                Side::South => say!("choice-level", level = level.name()),
                Side::North => say!("analysis-turned-round"),
            };
            self.action(AnalysisAction::Play(side, level)).choice(label, detail)
        };
        [mover, mover.opponent()]
            .into_iter()
            .flat_map(move |side| Level::ALL.map(|it| choice(side, it)))
    }
}

/// Among equals, the pit that the best line begins with.
fn best(analysis: &Analysis) -> Option<PitValue> {
    let rank =
        |value: &PitValue| Reverse((value.margin, analysis.line.first() == Some(&value.pit)));
    analysis.values.iter().copied().min_by_key(rank)
}
