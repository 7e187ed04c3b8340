//! Which lessons a rule set has, and one of them set up to be played.

use super::draft::Draft;
use super::{kalah, oware, relay};
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::chat::{Text, say};
use crate::rules::{Family, Game, Hole, Move, Pit, Rules, Side};

/// Stored progress and posted buttons hold a lesson's number, so none may change.
fn draft(rules: Rules, number: u8) -> Option<Draft> {
    match rules.family() {
        Family::Kalah => kalah::lesson(rules, number),
        Family::Oware => oware::lesson(number),
        Family::Avalanche => relay::avalanche_lesson(number),
        Family::Congkak => relay::congkak_lesson(number),
    }
}

/// The numbers of the lessons that are true of these rules.
pub fn course(rules: Rules) -> impl Iterator<Item = u8> {
    const MOST_LESSONS: u8 = 7;
    (0..MOST_LESSONS).filter(move |&number| draft(rules, number).is_some())
}

pub struct Lesson {
    pub game: Game,
    /// The one pit that does what the lesson asks.
    pub answer: Pit,
    pub title: Text,
    pub task: Text,
    /// Said after a wrong try.
    nudge: Text,
    pub praise: Text,
}

impl Lesson {
    pub fn new(rules: Rules, number: u8) -> Result<Lesson> {
        let Some(Draft { board, answer, texts }) = draft(rules, number) else {
            return refuse(Refusal::BadButton);
        };
        // Only Kalah's overrides change a rule, so the other games are taught on their usual board.
        let taught = if rules.family() == Family::Kalah { rules } else { rules.preset().rules() };
        let game = Game::from_position(taught, taught.position(&format!("{board}/south"))?)?;
        let [title, task, nudge, praise] = texts;
        let (place, total) = (course(rules).filter(|&it| it <= number), course(rules));
        let title =
            say!("lesson-heading", number = place.count(), total = total.count(), title = title);
        Ok(Lesson { game, answer: Pit::COLUMNS[answer], title, task, nudge, praise })
    }

    /// Where a wrong try would end, and the nudge.
    pub fn correction(&self, tried: &Move) -> Text {
        let (place, landed) = match tried.landed() {
            Hole::Store(_) => ("store", tried.pit),
            Hole::Pit(side, pit) => (Side::name(side), pit),
        };
        say!(
            "lesson-wrong-try",
            pit = tried.pit,
            count = tried.drops().count(),
            seeds = self.game.rules().has_seeds(),
            place = place,
            landed = landed,
            nudge = self.nudge.clone()
        )
    }
}
