//! A player's own mistakes, set as puzzles.

use std::cmp::Reverse;

use super::board::with_board;
use super::pits::{pit_button, with_columns};
use super::reviewed::{Reviewed, ply};
use crate::app::action::ReviewAction;
use crate::app::fault::Result;
use crate::chat::{Button, Message, Style, Text, body, say};
use crate::club::Preferences;
use crate::engine::{Mistake, Refutation, Review};
use crate::rules::{Pit, Side};

const MOST_PUZZLES: usize = 10;
/// An estimate of a smaller cost may well be wrong about which move is better.
const LEAST_ESTIMATED_COST: u8 = 3;

/// The reader's costliest mistakes in game order, or both sides' if the reader was neither.
pub fn own_mistakes(game: &Reviewed, review: &Review) -> Vec<Mistake> {
    let sides = Side::BOTH.into_iter().filter(|&side| game.reader.is_none_or(|own| own == side));
    let mut mistakes: Vec<Mistake> =
        sides.flat_map(|side| review.mistakes(&game.record, side)).collect();
    mistakes.retain(|mistake| mistake.exact || mistake.cost >= LEAST_ESTIMATED_COST);
    mistakes.sort_by_key(|mistake| Reverse((mistake.decided, mistake.cost)));
    mistakes.truncate(MOST_PUZZLES);
    mistakes.sort_by_key(|mistake| mistake.index);
    mistakes
}

pub enum Attempt {
    NotYet,
    /// The pit ends `cost` worse than the best.
    Wrong {
        pit: Pit,
        cost: u8,
        exact: bool,
        why: Option<Refutation>,
    },
    /// A best pit was found or was asked for. `why` refutes the real move.
    Solved {
        pit: Pit,
        is_found: bool,
        why: Option<Refutation>,
    },
}

pub struct MistakePuzzle<'a> {
    pub game: &'a Reviewed,
    pub mistakes: &'a [Mistake],
    /// Its place among them.
    pub place: usize,
}

impl MistakePuzzle<'_> {
    pub fn mistake(&self) -> &Mistake {
        &self.mistakes[self.place]
    }

    pub fn message(&self, attempt: Attempt, preferences: Preferences) -> Result<Message> {
        let (game, names, ply) = (self.game, &self.game.names, ply(self.mistake()));
        let (before, mover, played) = game.before(self.mistake())?;
        let (number, total, is_own) = (self.place + 1, self.mistakes.len(), game.reader.is_some());
        let title = say!("mistake-title", number = number, total = total, ply = u32::from(ply));
        let task = say!("mistake-played", own = is_own, name = names.name(mover), pit = played);
        let (scene, is_solved) = match attempt {
            Attempt::Solved { pit, .. } => (names.scene(&before).compare(played, pit), true),
            _ => (names.scene(&before), false),
        };
        let why = match &attempt {
            Attempt::NotYet => None,
            Attempt::Wrong { why, .. } | Attempt::Solved { why, .. } => why.as_ref(),
        };
        let text = body![
            title.heading(),
            task,
            self.feedback(&attempt, played),
            why.and_then(|why| game.why_not(mover, why)),
            (is_solved && number == total).then(|| say!("mistake-last")),
        ];
        let scene = if is_solved { scene.without_buttons() } else { scene };
        let message = with_board(Message::private(names.locale(), text), scene, names, preferences);
        let message = with_columns(message, before.position(), names.viewer(), |pit| {
            pit_button(before.position(), mover, pit, game.action(ReviewAction::Try(ply, pit)))
        });
        Ok(if is_solved { message.disabled() } else { message }
            .with_buttons(self.buttons(is_solved)))
    }

    fn feedback(&self, attempt: &Attempt, played: Pit) -> Text {
        let (mistake, seeds) = (self.mistake(), self.game.record.rules().has_seeds());
        match *attempt {
            Attempt::NotYet => say!("mistake-task"),
            Attempt::Wrong { pit, .. } if pit == played => say!("mistake-same", pit = pit),
            Attempt::Wrong { pit, cost, exact, .. } => {
                say!(
                    "mistake-wrong",
                    pit = pit,
                    closer = cost < mistake.cost,
                    count = cost,
                    seeds = seeds,
                    exact = exact
                )
            }
            Attempt::Solved { pit, is_found, .. } => {
                say!(
                    "mistake-solved",
                    found = is_found,
                    pit = pit,
                    count = mistake.cost,
                    seeds = seeds,
                    exact = mistake.exact
                )
            }
        }
    }

    fn buttons(&self, is_solved: bool) -> [Button; 4] {
        let (game, here) = (self.game, ply(self.mistake()));
        let next = self.mistakes.get(self.place + 1).map(ply);
        let style = |is_onward| if is_solved && is_onward { Style::Success } else { Style::Plain };
        let button = |action, label| game.action(action).button(label);
        [
            button(ReviewAction::Solution(here), say!("button-solution")).enabled(!is_solved),
            button(ReviewAction::Analyse(here), say!("button-analyse")),
            button(ReviewAction::Page(0), say!("button-chart")).styled(style(next.is_none())),
            button(ReviewAction::Puzzle(next.unwrap_or(here)), say!("button-next"))
                .styled(style(next.is_some()))
                .enabled(next.is_some()),
        ]
    }
}
