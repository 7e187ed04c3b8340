//! A game as its review needs it, whether it was played here or typed in.

use super::names::Names;
use crate::app::action::{Action, ReviewAction};
use crate::app::fault::{Fault, Result};
use crate::chat::Request;
use crate::club::{AnalysisBoard, Ending, Match, Outcome, Stage};
use crate::engine::Mistake;
use crate::rules::{Game, Pit, Side};
use crate::store::Subject;

pub struct Reviewed {
    pub subject: Subject,
    pub record: Game,
    pub names: Names,
    pub stage: Stage,
    pub outcome: Option<Outcome>,
    /// The one side that the person who asked was playing.
    pub reader: Option<Side>,
}

impl Reviewed {
    pub fn played(game: &Match, request: &Request) -> Reviewed {
        Reviewed {
            subject: Subject::Game(game.id()),
            record: game.record().clone(),
            names: Names::of(game, request.locale),
            stage: game.stage(),
            outcome: game.outcome(),
            reader: game.side_of(request.actor.id).filter(|_| !game.has_guest()),
        }
    }

    pub fn typed(board: AnalysisBoard, request: &Request) -> Reviewed {
        let last = *board.record.position();
        let is_over = last.turn().is_none();
        Reviewed {
            subject: Subject::Typed(board.id),
            record: board.record,
            names: Names::of_sides(request.locale),
            stage: if is_over { Stage::Over(Ending::PlayedOut) } else { Stage::Playing },
            outcome: is_over.then(|| last.leader().map_or(Outcome::Draw, Outcome::Won)),
            reader: None,
        }
    }

    pub fn action(&self, action: ReviewAction) -> Action {
        Action::Review(self.subject, action)
    }

    /// The game just before a mistake, who made it, and the pit that they played.
    pub fn before(&self, mistake: &Mistake) -> Result<(Game, Side, Pit)> {
        let mut moves = self.record.movers().zip(self.record.moves());
        let (mover, played) = moves.nth(mistake.index).ok_or_else(mismatch)?;
        let mut before = self.record.clone();
        before.truncate(mistake.index);
        Ok((before, mover, played))
    }
}

/// The move's number, counted from 1.
pub fn ply(mistake: &Mistake) -> u16 {
    u16::try_from(mistake.index + 1).unwrap_or(u16::MAX)
}

pub fn mismatch() -> Fault {
    Fault::Internal(anyhow::anyhow!("a stored review does not fit its game"))
}
