use std::fmt;
use std::str::FromStr;

use super::errors::{IllegalMove, PositionError};
use super::excerpt::excerpt;
use super::family::Family;
use super::pit::Pit;
use super::position::Position;
use super::rule_set::Rules;
use super::side::{BySide, Side};

/// Reads moves of Kalah such as `CFB` or `c, f-b`. [`Game::make_moves`](super::Game::make_moves) reads
/// every form, in any game.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, NotationError> {
    move_signs(text).map(|sign| Pit::from_letter(sign).ok_or(NotationError::Move(sign))).collect()
}

/// One sign for each move of a list.
pub(super) fn move_signs(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|sign| !sign.is_whitespace() && !matches!(sign, ',' | '-'))
}

/// Writes moves as one capital letter each.
pub fn format_moves(moves: impl IntoIterator<Item = Pit>) -> String {
    moves.into_iter().map(Pit::letter).collect()
}

/// Writes `SOUTH_PITS/SOUTH_STORE/NORTH_PITS/NORTH_STORE/TURN`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::BOTH {
            for (column, stones) in self.row(side).iter().enumerate() {
                write!(f, "{}{stones}", if column == 0 { "" } else { "," })?;
            }
            write!(f, "/{}/", self.store(side))?;
        }
        f.write_str(self.turn().map_or("over", Side::name))
    }
}

/// Reads a position of Kalah. [`Rules::position`] reads one of any game.
impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_position(Family::Kalah, text)
    }
}

impl Rules {
    /// Reads a position of these rules' game, on their board.
    pub fn position(self, text: &str) -> Result<Position, NotationError> {
        let position = read_position(self.family(), text).map_err(|error| match error {
            NotationError::Position(PositionError::Width { south, north })
                if self.family() != Family::Kalah =>
            {
                PositionError::Rows { south, north, wanted: self.pits() }.into()
            }
            other => other,
        })?;
        Ok(position.under(self)?)
    }
}

fn read_position(family: Family, text: &str) -> Result<Position, NotationError> {
    let parts: Vec<&str> = text.split('/').map(str::trim).collect();
    let [south, south_store, north, north_store, turn] = parts[..] else {
        return Err(NotationError::Shape(text.to_owned()));
    };
    let row = |text: &str| text.split(',').map(count).collect::<Result<Vec<u8>, _>>();
    let (south, north) = (row(south)?, row(north)?);
    let stores = BySide { south: count(south_store)?, north: count(north_store)? };
    let turn = match turn.to_ascii_lowercase().as_str() {
        "south" => Some(Side::South),
        "north" => Some(Side::North),
        "over" => None,
        _ => return Err(NotationError::Turn(turn.to_owned())),
    };
    Ok(Position::in_family(family, BySide { south: &south, north: &north }, stores, turn)?)
}

fn count(text: &str) -> Result<u8, NotationError> {
    text.trim().parse().map_err(|_| NotationError::Count(text.to_owned()))
}

/// Why a position or a list of moves could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text does not have five parts.
    #[error("{} is not a position: write five parts, such as 4,4,4,4,4,4/0/4,4,4,4,4,4/0/south", excerpt(.0))]
    Shape(String),
    /// A hole's count is not a small whole number.
    #[error("{} is not a count of stones: write a whole number, such as 4", excerpt(.0))]
    Count(String),
    /// The last part names no side.
    #[error("{} is not a turn: write south, north or over", excerpt(.0))]
    Turn(String),
    /// The letter names no column.
    #[error(
        "{0:?} is not a move: write one letter from A to F (to G in congkak) for each move, such as CFB"
    )]
    Move(char),
    /// The digit counts past the mover's pits.
    #[error("{0} is not a move: count the mover's pits from 1 to {1}, in sowing order")]
    Number(char, u8),
    /// In Oware's usual notation, a letter is in the case of the side that is not to move.
    #[error(
        "move {0} ({1}) is on the wrong side: where cases are mixed, capitals are South's pits and small letters North's; or write all columns in one case"
    )]
    Case(usize, char),
    /// A move of the list cannot be played.
    #[error("move {number} ({pit}) cannot be played in {before}: {why}")]
    Illegal {
        /// The move's place in the list, from 1.
        number: usize,
        /// The column that it names.
        pit: Pit,
        /// The position that the moves before it lead to.
        before: Position,
        /// What forbids it.
        why: IllegalMove,
    },
    /// The text is well formed but no game could hold the position.
    #[error(transparent)]
    Position(#[from] PositionError),
}
