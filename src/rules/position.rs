use std::cmp::Ordering;

use super::errors::{IllegalMove, PositionError};
use super::family::Family;
use super::limits::{MAX_STONES, MOST_COLUMNS};
use super::pit::{Hole, Pit};
use super::ring::Ring;
use super::rule_set::Rules;
use super::side::{BySide, Side};

/// The stones in every hole, and whose turn it is.
///
/// While a game runs the side to move has a legal move; once it is over both rows are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rows: BySide<[u8; MOST_COLUMNS]>,
    pub(super) stores: BySide<u8>,
    pub(super) width: u8,
    pub(super) turn: Option<Side>,
    /// In Oware, the opponent's row is empty and the move must reach it.
    must_feed: bool,
}

impl Position {
    /// The usual opening position.
    pub fn start(rules: Rules, first: Side) -> Position {
        Position::from_row(rules, &[rules.stones(); MOST_COLUMNS], first)
    }

    /// An opening in which each side has `row`, in its own sowing order.
    pub(crate) fn from_row(rules: Rules, row: &[u8], first: Side) -> Position {
        let mut rows = BySide::<[u8; MOST_COLUMNS]>::default();
        for side in Side::BOTH {
            for (pit, &stones) in Ring::of(rules).pits(side).zip(row) {
                rows[side][pit.index()] = stones;
            }
        }
        let (stores, width) = (BySide::default(), rules.pits());
        Position { rows, stores, width, turn: Some(first), must_feed: false }
    }

    /// Checks and builds a position of Kalah. Rows are in column order; no `turn` means that the game
    /// is over.
    pub fn new(
        rows: BySide<&[u8]>,
        stores: BySide<u8>,
        turn: Option<Side>,
    ) -> Result<Position, PositionError> {
        Position::in_family(Family::Kalah, rows, stores, turn)
    }

    pub(crate) fn in_family(
        family: Family,
        rows: BySide<&[u8]>,
        stores: BySide<u8>,
        turn: Option<Side>,
    ) -> Result<Position, PositionError> {
        let (south, north) = (rows.south.len(), rows.north.len());
        let fits = |width: &u8| family.pits().contains(width) && south == north;
        let width = u8::try_from(south).ok().filter(fits);
        let width = width.ok_or(PositionError::Width { south, north })?;
        let holes = [rows.south, rows.north, &[stores.south, stores.north]].concat();
        let (total, most) = (holes.into_iter().map(u32::from).sum(), family.most_stones());
        if total > u32::from(most) {
            return Err(match most {
                MAX_STONES => PositionError::TooManyStones(total),
                _ => PositionError::Overfull { found: total, most },
            });
        }
        let rows = BySide::from_fn(|side| {
            let mut row = [0; MOST_COLUMNS];
            row[..south].copy_from_slice(rows[side]);
            row
        });
        let position = Position { rows, stores, width, turn: None, must_feed: false };
        let Some(mover) = turn else {
            let is_swept = position.stones_in_play() == 0;
            return is_swept.then_some(position).ok_or(PositionError::Unswept);
        };
        let position = position.with_turn(family, mover);
        match family {
            Family::Kalah | Family::Avalanche if position.has_an_empty_row() => {
                Err(PositionError::EmptyRow)
            }
            Family::Oware if position.has_a_majority() => Err(PositionError::Majority),
            _ if position.legal_moves().next().is_none() => Err(PositionError::NoMove(mover)),
            _ => Ok(position),
        }
    }

    /// Checks that the board has as many pits as `rules` says, and that their game could hold it.
    pub fn check_fits(&self, rules: Rules) -> Result<(), PositionError> {
        self.under(rules).map(drop)
    }

    /// The same stones and turn in the game that `rules` describe.
    pub(super) fn under(&self, rules: Rules) -> Result<Position, PositionError> {
        if self.width != rules.pits() {
            return Err(PositionError::WrongBoard { found: self.width, wanted: rules.pits() });
        }
        let rows = BySide::from_fn(|side| self.row(side));
        Position::in_family(rules.family(), rows, self.stores, self.turn)
    }

    /// The same stones with `mover` to move, who may then have no legal move.
    pub(crate) fn with_turn(self, family: Family, mover: Side) -> Position {
        let must_feed = family == Family::Oware && self.in_row(mover.opponent()) == 0;
        Position { turn: Some(mover), must_feed, ..self }
    }

    /// The same game with the players in each other's seats.
    pub(crate) fn turned_round(mut self) -> Position {
        for side in Side::BOTH {
            self.rows[side][..usize::from(self.width)].reverse();
        }
        Position {
            rows: BySide::from_fn(|side| self.rows[side.opponent()]),
            stores: BySide::from_fn(|side| self.stores[side.opponent()]),
            turn: self.turn.map(Side::opponent),
            ..self
        }
    }

    pub(super) fn finished(self) -> Position {
        Position { turn: None, must_feed: false, ..self }
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The board's columns, from A.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Pit> + ExactSizeIterator + use<> {
        Pit::COLUMNS.into_iter().take(usize::from(self.width))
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
        self.in_row(Side::South) + self.in_row(Side::North)
    }

    pub(crate) fn in_row(&self, side: Side) -> u8 {
        self.rows[side].iter().sum()
    }

    pub(super) fn has_an_empty_row(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.in_row(side) == 0)
    }

    /// Whether a store holds more than half of all the stones.
    pub(crate) fn has_a_majority(&self) -> bool {
        self.stores.south.abs_diff(self.stores.north) > self.stones_in_play()
    }

    /// The pits that the side to move may sow, in column order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + use<> {
        let position = *self;
        self.columns().filter(move |&pit| position.check_move(pit).is_ok())
    }

    /// Who would play `pit`, if it may be played.
    pub(crate) fn check_move(&self, pit: Pit) -> Result<Side, IllegalMove> {
        let mover = self.turn.ok_or(IllegalMove::GameOver)?;
        let (width, stones) = (usize::from(self.width), self.rows[mover][pit.index()]);
        if pit.index() >= width {
            return Err(IllegalMove::NoSuchPit(pit));
        }
        let to_opponent = if mover == Side::South { width - pit.index() } else { pit.index() + 1 };
        match usize::from(stones) {
            0 => Err(IllegalMove::EmptyPit(mover, pit)),
            few if self.must_feed && few < to_opponent => Err(IllegalMove::MustFeed(mover, pit)),
            _ => Ok(mover),
        }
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
