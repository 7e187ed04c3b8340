//! The lessons of Avalanche and Congkak.

use super::draft::Draft;
use crate::chat::say;

pub fn avalanche_lesson(number: u8) -> Option<Draft> {
    let (board, answer, texts) = match number {
        0 => (
            "1,0,3,0,0,0/0/2,2,2,2,2,2/0",
            2,
            [
                say!("lesson-sowing-title"),
                say!("lesson-sowing"),
                say!("lesson-sowing-nudge"),
                say!("lesson-avalanche-sowing-praise"),
            ],
        ),
        1 => (
            "1,0,0,3,0,0/0/2,2,2,2,2,2/0",
            3,
            [
                say!("lesson-store-title"),
                say!("lesson-relay-store", seeds = false, clockwise = false),
                say!("lesson-extra-turn-nudge", seeds = false),
                say!("lesson-relay-store-praise", seeds = false),
            ],
        ),
        2 => (
            "2,0,2,0,0,0/2/2,2,2,2,2,2/2",
            0,
            [
                say!("lesson-relay-title"),
                say!("lesson-relay", seeds = false),
                say!("lesson-relay-nudge", seeds = false),
                say!("lesson-avalanche-relay-praise"),
            ],
        ),
        3 => (
            "0,1,0,0,3,0/4/0,2,0,0,0,2/4",
            4,
            [
                say!("lesson-avalanche-top-row-title"),
                say!("lesson-avalanche-top-row"),
                say!("lesson-avalanche-top-row-nudge"),
                say!("lesson-avalanche-top-row-praise"),
            ],
        ),
        4 => (
            "1,0,2,0,1,0/6/2,0,3,1,0,2/6",
            2,
            [
                say!("lesson-avalanche-run-title"),
                say!("lesson-avalanche-run"),
                say!("lesson-avalanche-run-nudge"),
                say!("lesson-avalanche-run-praise"),
            ],
        ),
        5 => (
            "0,0,0,0,0,2/13/0,2,0,1,0,0/6",
            5,
            [
                say!("lesson-end-title"),
                say!("lesson-end"),
                say!("lesson-end-nudge"),
                say!("lesson-end-praise"),
            ],
        ),
        _ => return None,
    };
    Some(Draft { board, answer, texts })
}

pub fn congkak_lesson(number: u8) -> Option<Draft> {
    let (board, answer, texts) = match number {
        0 => (
            "0,0,0,3,0,0,1/0/0,2,2,2,2,0,2/0",
            3,
            [
                say!("lesson-sowing-title"),
                say!("lesson-congkak-sowing"),
                say!("lesson-congkak-sowing-nudge"),
                say!("lesson-congkak-sowing-praise"),
            ],
        ),
        1 => (
            "0,0,3,0,0,0,1/0/2,2,2,2,2,0,2/0",
            2,
            [
                say!("lesson-store-title"),
                say!("lesson-relay-store", seeds = true, clockwise = true),
                say!("lesson-extra-turn-nudge", seeds = true),
                say!("lesson-relay-store-praise", seeds = true),
            ],
        ),
        2 => (
            "0,0,0,0,2,0,2/2/2,0,0,2,2,2,2/2",
            6,
            [
                say!("lesson-relay-title"),
                say!("lesson-relay", seeds = true),
                say!("lesson-relay-nudge", seeds = true),
                say!("lesson-congkak-relay-praise"),
            ],
        ),
        3 => (
            "0,1,0,0,0,2,0/4/0,2,1,6,2,1,1/4",
            5,
            [
                say!("lesson-capture-title"),
                say!("lesson-congkak-capture"),
                say!("lesson-congkak-capture-nudge"),
                say!("lesson-congkak-capture-praise"),
            ],
        ),
        4 => (
            "0,3,0,0,1,0,0/45/0,0,0,0,0,0,0/49",
            4,
            [
                say!("lesson-congkak-pass-title"),
                say!("lesson-congkak-pass"),
                say!("lesson-congkak-pass-nudge"),
                say!("lesson-congkak-pass-praise"),
            ],
        ),
        5 => (
            "1,0,0,0,0,0,0/49/0,0,0,0,0,0,0/48",
            0,
            [
                say!("lesson-end-title"),
                say!("lesson-congkak-end"),
                say!("lesson-congkak-end-nudge"),
                say!("lesson-congkak-end-praise"),
            ],
        ),
        _ => return None,
    };
    Some(Draft { board, answer, texts })
}
