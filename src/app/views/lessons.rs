//! The course: real boards that each teach one rule, fitted to the rules that are being learnt.

use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::chat::{Text, say};
use crate::rules::{Capture, Game, Hole, Move, Pit, Rules, Side};

/// The number after the last lesson's.
pub const FINISHED: u8 = 6;
const EXTRA_TURN: u8 = 3;
const CAPTURE: u8 = 4;

/// The numbers of the lessons that are true of these rules.
pub fn course(rules: Rules) -> impl Iterator<Item = u8> {
    (0..FINISHED).filter(move |&number| match number {
        EXTRA_TURN => rules.extra_turn(),
        CAPTURE => rules.capture() != Capture::None,
        _ => true,
    })
}

pub struct Lesson {
    pub game: Game,
    /// The one pit that does what the lesson asks.
    pub answer: Pit,
    pub title: Text,
    pub task: Text,
    /// Said after a wrong try.
    pub nudge: Text,
    pub praise: Text,
}

/// Each lesson's board and answer, with four, five and six pits.
const BOARDS: [[(&str, usize); 3]; FINISHED as usize] = [
    [
        ("3,1,1,1/0/2,2,2,2/0", 0),
        ("1,3,1,1,1/0/2,2,2,2,2/0", 1),
        ("1,3,1,1,1,1/0/2,2,2,2,2,2/0", 1),
    ],
    [
        ("1,1,4,0/0/2,2,2,2/0", 2),
        ("2,1,1,4,0/0/2,2,2,2,2/0", 3),
        ("2,1,1,1,4,0/0/2,2,2,2,2,2/0", 4),
    ],
    [
        ("1,1,1,7/3/1,1,1,1/3", 3),
        ("1,2,1,1,8/3/1,1,1,1,1/3", 4),
        ("1,1,2,1,1,9/3/1,1,1,1,1,1/3", 5),
    ],
    [
        ("1,3,4,3/2/2,2,2,2/2", 1),
        ("2,1,3,4,3/2/2,2,2,2,2/2", 2),
        ("2,2,1,3,4,3/2/2,2,2,2,2,2/2", 3),
    ],
    [
        ("1,2,3,0/4/1,2,1,6/4", 1),
        ("1,2,3,0,3/4/1,2,1,6,2/4", 1),
        ("1,2,3,0,3,2/4/1,2,1,6,2,1/4", 1),
    ],
    [
        ("0,0,0,2/13/2,1,0,0/6", 3),
        ("0,0,0,0,2/13/2,0,1,0,0/6", 4),
        ("0,0,0,0,0,2/13/0,2,0,1,0,0/6", 5),
    ],
];

impl Lesson {
    pub fn new(rules: Rules, number: u8) -> Result<Lesson> {
        let Some(place) = course(rules).position(|it| it == number) else {
            return refuse(Refusal::BadButton);
        };
        let (board, at) = BOARDS[usize::from(number)][usize::from(rules.pits()) - 4];
        let game = Game::from_position(rules, format!("{board}/south").parse()?)?;
        let [title, task, nudge, praise] = texts(rules, number, at);
        let title = say!(
            "lesson-heading",
            number = place + 1,
            total = course(rules).count(),
            title = title
        );
        Ok(Lesson { game, answer: Pit::ALL[at], title, task, nudge, praise })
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
            place = place,
            landed = landed,
            nudge = self.nudge.clone()
        )
    }
}

/// The title, the task, the nudge and the praise of a lesson whose answer is the pit at `at`.
fn texts(rules: Rules, number: u8, at: usize) -> [Text; 4] {
    let pit = |steps: usize| Pit::ALL[at + steps];
    match number {
        0 => [
            say!("lesson-sowing-title"),
            say!("lesson-sowing"),
            say!("lesson-sowing-nudge"),
            say!(
                "lesson-sowing-praise",
                pit = pit(0),
                first = pit(1),
                second = pit(2),
                third = pit(3)
            ),
        ],
        1 => [
            say!("lesson-store-title"),
            say!("lesson-store"),
            say!("lesson-store-nudge"),
            say!("lesson-store-praise", first = pit(1)),
        ],
        2 => [
            say!("lesson-skipping-title"),
            say!("lesson-skipping"),
            say!("lesson-skipping-nudge"),
            say!("lesson-skipping-praise"),
        ],
        EXTRA_TURN => [
            say!("lesson-extra-turn-title"),
            say!("lesson-extra-turn"),
            say!("lesson-extra-turn-nudge"),
            say!("lesson-extra-turn-praise", first = pit(1), second = pit(2)),
        ],
        CAPTURE => [
            say!("lesson-capture-title"),
            say!("lesson-capture", capture = rules.capture().name()),
            say!("lesson-capture-nudge"),
            say!("lesson-capture-praise", stays = rules.capture() == Capture::OppositeOnly),
        ],
        _ => [
            say!("lesson-end-title"),
            say!("lesson-end"),
            say!("lesson-end-nudge"),
            say!("lesson-end-praise"),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    /// Whether a move does what the lesson's words ask and its praise says.
    fn does_as_asked(rules: Rules, number: u8, tried: &Move) -> bool {
        let (drops, stores) = (tried.drops().count(), Side::BOTH.map(|it| tried.after.store(it)));
        match number {
            0 => drops == 3 && stores == [0, 0],
            1 => stores == [1, 0],
            2 => {
                drops > 6 && stores[1] == 3 && tried.landed() == Hole::Pit(Side::South, Pit::ALL[1])
            }
            EXTRA_TURN => tried.moves_again(),
            CAPTURE => stores[0] == if rules.capture() == Capture::OppositeOnly { 10 } else { 11 },
            _ => tried.after.turn().is_none() && stores == [14, 10],
        }
    }

    #[test]
    fn under_any_rules_one_pit_is_right_and_no_try_shows_a_rule_before_it_is_taught() {
        for (preset, pits) in Preset::ALL.iter().flat_map(|it| [4, 5, 6].map(|pits| (it, pits))) {
            let rules = preset.rules().with_pits(pits).unwrap();
            for number in course(rules) {
                let Lesson { game, answer, .. } = Lesson::new(rules, number).unwrap();
                for pit in game.position().legal_moves() {
                    let mut game = game.clone();
                    game.play(pit).unwrap();
                    let (tried, case) = (&game.history()[0], format!("{rules} {number} {pit}"));
                    assert_eq!(does_as_asked(rules, number, tried), pit == answer, "{case}");
                    assert!(
                        number >= EXTRA_TURN || pit != answer || !tried.moves_again(),
                        "{case}"
                    );
                    assert!(number >= CAPTURE || tried.captures().count() == 0, "{case}");
                }
            }
        }
    }
}
