use super::pit::Pit;
use super::position::{Position, PositionError};
use super::rule_set::Rules;
use super::side::Side;
use super::sowing::{IllegalMove, Sowing};

/// Rules, a first position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    sowings: Vec<Sowing>,
}

impl Game {
    /// A game at its opening position.
    pub fn new(rules: Rules, first: Side) -> Game {
        Game { rules, start: Position::start(rules, first), sowings: Vec::new() }
    }

    /// A game that begins at any position on the rules' board.
    pub fn from_position(rules: Rules, start: Position) -> Result<Game, PositionError> {
        start.check_fits(rules)?;
        Ok(Game { rules, start, sowings: Vec::new() })
    }

    /// Plays one sowing. A refused move leaves the game as it was.
    pub fn play(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.position().sow(self.rules, pit)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Takes back every sowing after the first `sowings`.
    pub fn truncate(&mut self, sowings: usize) {
        self.sowings.truncate(sowings);
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first sowing.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.sowings.last().map_or(&self.start, |sowing| &sowing.after)
    }

    /// Every sowing so far.
    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    /// The pit of every sowing so far.
    pub fn moves(&self) -> impl Iterator<Item = Pit> + '_ {
        self.sowings.iter().map(|sowing| sowing.from)
    }

    /// The latest unbroken run of sowings by one player.
    pub fn last_run(&self) -> &[Sowing] {
        self.sowings.chunk_by(|a, b| a.mover == b.mover).next_back().unwrap_or_default()
    }
}
