//! The lessons of Oware.

use super::draft::Draft;
use crate::chat::say;

pub fn lesson(number: u8) -> Option<Draft> {
    let (board, answer, texts) = match number {
        0 => (
            "1,1,1,1,4,1/0/4,4,4,4,4,4/0",
            4,
            [
                say!("lesson-oware-sowing-title"),
                say!("lesson-oware-sowing"),
                say!("lesson-oware-sowing-nudge"),
                say!("lesson-oware-sowing-praise"),
            ],
        ),
        1 => (
            "2,1,6,4,1,1/2/4,4,4,4,1,4/2",
            3,
            [
                say!("lesson-oware-capture-title"),
                say!("lesson-oware-capture"),
                say!("lesson-oware-capture-nudge"),
                say!("lesson-oware-capture-praise"),
            ],
        ),
        2 => (
            "1,1,1,1,4,1/4/5,4,4,2,1,2/4",
            4,
            [
                say!("lesson-oware-chain-title"),
                say!("lesson-oware-chain"),
                say!("lesson-oware-chain-nudge"),
                say!("lesson-oware-chain-praise"),
            ],
        ),
        3 => (
            "1,12,1,1,1,1/4/3,3,3,3,3,3/4",
            1,
            [
                say!("lesson-oware-lap-title"),
                say!("lesson-oware-lap"),
                say!("lesson-oware-lap-nudge"),
                say!("lesson-oware-lap-praise"),
            ],
        ),
        4 => (
            "2,1,0,1,3,0/20/0,0,0,0,0,0/21",
            4,
            [
                say!("lesson-oware-feed-title"),
                say!("lesson-oware-feed"),
                say!("lesson-oware-feed-nudge"),
                say!("lesson-oware-feed-praise"),
            ],
        ),
        5 => (
            "1,2,1,0,0,2/18/0,0,0,0,1,2/21",
            5,
            [
                say!("lesson-oware-grand-slam-title"),
                say!("lesson-oware-grand-slam"),
                say!("lesson-oware-grand-slam-nudge"),
                say!("lesson-oware-grand-slam-praise"),
            ],
        ),
        6 => (
            "1,2,0,0,1,1/23/3,1,0,0,0,1/15",
            5,
            [
                say!("lesson-oware-end-title"),
                say!("lesson-oware-end"),
                say!("lesson-oware-end-nudge"),
                say!("lesson-oware-end-praise"),
            ],
        ),
        _ => return None,
    };
    Some(Draft { board, answer, texts })
}
