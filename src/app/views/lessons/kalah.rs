//! The lessons of Kalah, fitted to the rules that are being learnt.

use super::draft::Draft;
use crate::chat::{Text, say};
use crate::rules::{Capture, Pit, Rules};

pub const EXTRA_TURN: u8 = 3;
pub const CAPTURE: u8 = 4;

/// Each lesson's board and answer, with four, five and six pits.
const BOARDS: [[(&str, usize); 3]; 6] = [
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

/// `None` for a lesson about a rule that these rules lack.
pub fn lesson(rules: Rules, number: u8) -> Option<Draft> {
    let is_true = match number {
        EXTRA_TURN => rules.extra_turn(),
        CAPTURE => rules.capture() != Capture::None,
        _ => true,
    };
    let (board, answer) = BOARDS.get(usize::from(number))?[usize::from(rules.pits()) - 4];
    is_true.then(|| Draft { board, answer, texts: texts(rules, number, answer) })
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
            say!("lesson-extra-turn-nudge", seeds = false),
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
