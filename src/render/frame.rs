//! What one picture says: the stones, the marks of a move, and the words around the board.

use super::heaps::Heaps;
use super::text::{self, Size};
use super::{Scene, Stop, words};
use crate::rules::{BySide, Hole, Pit, Position, Side, Sowing};

/// The widest that a name is drawn.
const NAME_ROOM: f32 = 310.0;

pub struct Frame {
    pub heaps: Heaps,
    pub trail: Option<Trail>,
    pub flight: Option<Flight>,
    pub suggestion: Option<(Side, Pit)>,
    pub players: BySide<Player>,
    pub result: Option<String>,
}

/// A sowing, as far as it has come.
#[derive(Clone, Copy)]
pub struct Trail {
    pub sowing: Sowing,
    pub dropped: u8,
}

/// Stones in the air, between two holes.
pub struct Flight {
    pub stones: Vec<u8>,
    pub from: Hole,
    pub to: Hole,
    /// How far they have come, from 0 to 1.
    pub progress: f32,
}

/// The line beside one player's row.
pub struct Player {
    pub name: String,
    pub standing: Standing,
    /// A word or two after the name.
    pub note: &'static str,
    /// What the player just did or might do.
    pub caption: Vec<(Tone, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Waiting,
    ToPlay,
    Winner,
}

/// Which mark on the board a piece of a caption explains.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Capture,
    Hint,
}

impl Frame {
    /// The game before its first sowing.
    pub fn opening(scene: &Scene) -> Frame {
        let mut frame = Frame::bare(scene, Heaps::at_start(scene.game));
        frame.show_turn(scene.game.start());
        frame
    }

    /// The game as it stands.
    pub fn latest(scene: &Scene) -> Frame {
        let position = scene.game.position();
        let mut frame = Frame::bare(scene, Heaps::at_end(scene.game));
        frame.show_run(scene.game.last_run());
        frame.show_outcome();
        match (position.turn(), scene.stop) {
            (None, _) => frame.show_score(position),
            (Some(_), Some(stop)) => frame.show_stop(stop),
            (Some(side), None) => {
                frame.show_turn(position);
                if frame.trail.is_some_and(|trail| trail.sowing.extra_turn()) {
                    frame.players[side].note = words::EXTRA_TURN;
                }
                let legal = |pit: &Pit| position.legal_moves().any(|legal| legal == *pit);
                if let Some(pit) = scene.suggestion.filter(legal) {
                    frame.suggestion = Some((side, pit));
                    frame.players[side].caption.push((Tone::Hint, words::suggestion(pit)));
                }
            }
        }
        frame
    }

    fn bare(scene: &Scene, heaps: Heaps) -> Frame {
        let players = BySide::from_fn(|side| Player {
            name: text::shorten(&scene.names[side], Size::Normal, NAME_ROOM),
            standing: Standing::Waiting,
            note: "",
            caption: Vec::new(),
        });
        Frame { heaps, trail: None, flight: None, suggestion: None, players, result: None }
    }

    /// Names one player's sowings, and marks the pit that the last of them starts from.
    pub fn show_run(&mut self, run: &[Sowing]) {
        let Some(&sowing) = run.last() else { return };
        let pits: Vec<Pit> = run.iter().map(|sowing| sowing.from).collect();
        self.trail = Some(Trail { sowing, dropped: 0 });
        self.players[sowing.mover].caption = vec![(Tone::Plain, words::sowed(&pits))];
        self.players[sowing.mover.opponent()].caption.clear();
    }

    /// Marks the whole of the sowing, and says what came of it.
    pub fn show_outcome(&mut self) {
        let Some(Trail { sowing, dropped }) = &mut self.trail else { return };
        *dropped = sowing.stones;
        let capture = sowing.capture.map(|it| (Tone::Capture, words::captured(it.total())));
        self.players[sowing.mover].caption.extend(capture);
        for side in Side::BOTH {
            let kept = sowing.sweep.map(|sweep| sweep[side]).filter(|&stones| stones > 0);
            self.players[side].caption.extend(kept.map(|it| (Tone::Plain, words::gathered(it))));
        }
    }

    pub fn show_turn(&mut self, position: &Position) {
        for side in Side::BOTH {
            let player = &mut self.players[side];
            (player.standing, player.note) = if position.turn() == Some(side) {
                (Standing::ToPlay, words::TO_PLAY)
            } else {
                (Standing::Waiting, "")
            };
        }
    }

    fn show_score(&mut self, end: &Position) {
        self.result = Some(match end.leader() {
            Some(side) => {
                words::wins_by(self.crown(side), end.store(side), end.store(side.opponent()))
            }
            None => words::draw(end.store(Side::South)),
        });
    }

    fn show_stop(&mut self, stop: Stop) {
        let mut lose = |loser: Side, note| {
            self.players[loser].note = note;
            words::wins(self.crown(loser.opponent()))
        };
        self.result = Some(match stop {
            Stop::Resigned(loser) => lose(loser, words::RESIGNED),
            Stop::OutOfTime(loser) => lose(loser, words::OUT_OF_TIME),
            Stop::DrawAgreed => words::DRAW_AGREED.to_owned(),
            Stop::CalledOff => words::CALLED_OFF.to_owned(),
        });
    }

    /// Marks the winner, and gives their name.
    fn crown(&mut self, winner: Side) -> &str {
        self.players[winner].standing = Standing::Winner;
        &self.players[winner].name
    }
}
