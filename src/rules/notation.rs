use std::fmt;
use std::str::FromStr;

use super::excerpt::excerpt;
use super::limits::MAX_STONES;
use super::pit::Pit;
use super::position::{Position, PositionError};
use super::side::{BySide, Side};

/// Reads moves such as `CFB` or `c, f b`.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, NotationError> {
    text.chars()
        .filter(|letter| !letter.is_whitespace() && *letter != ',')
        .map(|letter| Pit::from_letter(letter).ok_or(NotationError::Move(letter)))
        .collect()
}

/// Writes moves as one capital letter a sowing.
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

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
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
        Ok(Position::new(BySide { south: &south, north: &north }, stores, turn)?)
    }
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
    #[error("{} is not a count of stones: write a whole number from 0 to {MAX_STONES}", excerpt(.0))]
    Count(String),
    /// The last part names no side.
    #[error("{} is not a turn: write south, north or over", excerpt(.0))]
    Turn(String),
    /// The letter names no column.
    #[error("{0:?} is not a move: write one letter from A to F for each sowing, such as CFB")]
    Move(char),
    /// The text is well formed but no game could hold the position.
    #[error(transparent)]
    Position(#[from] PositionError),
}
