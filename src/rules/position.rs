use std::cmp::Ordering;

use super::limits::{MAX_PITS, MAX_STONES};
use super::pit::{Hole, Pit};
use super::rule_set::Rules;
use super::side::{BySide, Side};

/// The stones in every hole, and whose turn it is.
///
/// While a game runs both rows hold stones; once it is over both are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rows: BySide<[u8; MAX_PITS]>,
    pub(super) stores: BySide<u8>,
    pub(super) width: u8,
    pub(super) turn: Option<Side>,
}

impl Position {
    /// The opening position.
    pub fn start(rules: Rules, first: Side) -> Position {
        let mut row = [0; MAX_PITS];
        row[..usize::from(rules.pits())].fill(rules.stones());
        Position {
            rows: BySide { south: row, north: row },
            stores: BySide::default(),
            width: rules.pits(),
            turn: Some(first),
        }
    }

    /// Checks and builds a position. Rows are in column order; no `turn` means that the game is over.
    pub fn new(
        rows: BySide<&[u8]>,
        stores: BySide<u8>,
        turn: Option<Side>,
    ) -> Result<Position, PositionError> {
        let width = u8::try_from(rows.south.len())
            .ok()
            .filter(|width| Rules::PITS.contains(width) && rows.south.len() == rows.north.len())
            .ok_or(PositionError::Width { south: rows.south.len(), north: rows.north.len() })?;
        let in_row = BySide::from_fn(|side| rows[side].iter().copied().map(u32::from).sum::<u32>());
        let total = in_row.south + in_row.north + u32::from(stores.south) + u32::from(stores.north);
        if total > u32::from(MAX_STONES) {
            return Err(PositionError::TooManyStones(total));
        }
        match turn {
            Some(_) if in_row.south == 0 || in_row.north == 0 => {
                return Err(PositionError::EmptyRow);
            }
            None if in_row.south + in_row.north > 0 => return Err(PositionError::Unswept),
            _ => {}
        }
        let rows = BySide::from_fn(|side| {
            let mut row = [0; MAX_PITS];
            row[..usize::from(width)].copy_from_slice(rows[side]);
            row
        });
        Ok(Position { rows, stores, width, turn })
    }

    /// Checks that the board has as many pits as `rules` says.
    pub fn check_fits(&self, rules: Rules) -> Result<(), PositionError> {
        if self.width == rules.pits() {
            Ok(())
        } else {
            Err(PositionError::WrongBoard { found: self.width, wanted: rules.pits() })
        }
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The board's columns, from A.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Pit> + ExactSizeIterator + use<> {
        Pit::ALL.into_iter().take(usize::from(self.width))
    }

    /// One side's pits in column order.
    pub fn row(&self, side: Side) -> &[u8] {
        &self.rows[side][..usize::from(self.width)]
    }

    /// The stones in one side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.stores[side]
    }

    /// The stones in a hole. A column beyond the board holds none.
    pub fn stones(&self, hole: Hole) -> u8 {
        match hole {
            Hole::Pit(side, pit) => self.rows[side][pit.index()],
            Hole::Store(side) => self.stores[side],
        }
    }

    /// The stones in both rows.
    pub fn stones_in_play(&self) -> u8 {
        self.rows.south.iter().chain(&self.rows.north).sum()
    }

    /// The pits that the side to move may sow, in column order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + use<> {
        let row = self.turn.map_or([0; MAX_PITS], |side| self.rows[side]);
        self.columns().filter(move |pit| row[pit.index()] > 0)
    }

    /// How many more stones `side` has in its store than its opponent.
    pub fn lead(&self, side: Side) -> i8 {
        self.stores[side].cast_signed() - self.stores[side.opponent()].cast_signed()
    }

    /// The side with the fuller store, which is the winner once the game is over.
    pub fn leader(&self) -> Option<Side> {
        match self.stores.south.cmp(&self.stores.north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    pub(super) fn stones_mut(&mut self, hole: Hole) -> &mut u8 {
        match hole {
            Hole::Pit(side, pit) => &mut self.rows[side][pit.index()],
            Hole::Store(side) => &mut self.stores[side],
        }
    }
}

/// Why no game could hold this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The rows are unequal, too short or too long.
    #[error("the rows have {south} and {north} pits: give both the same number, from 4 to 6")]
    Width {
        /// Pits in South's row.
        south: usize,
        /// Pits in North's row.
        north: usize,
    },
    /// The board is not the one that the rules use.
    #[error(
        "the position has {found} pits a side but the rules have {wanted}: choose other rules, or set pits to {found}"
    )]
    WrongBoard {
        /// Pits a side in the position.
        found: u8,
        /// Pits a side in the rules.
        wanted: u8,
    },
    /// There are more stones than any game has.
    #[error("the position has {0} stones: use {MAX_STONES} at most")]
    TooManyStones(u32),
    /// A side is to move although a row is empty.
    #[error(
        "a row is empty, so the game has ended: move the other row's stones to its store and write 'over' as the turn"
    )]
    EmptyRow,
    /// The game is over although stones lie in a row.
    #[error(
        "a finished game has no stones in its pits: move them to the stores, or write 'south' or 'north' as the turn"
    )]
    Unswept,
}
