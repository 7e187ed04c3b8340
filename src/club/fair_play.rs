//! The positions that the coach keeps quiet about while a person's rated and tournament games are running.

use std::collections::HashSet;

use super::matches::Match;
use crate::rules::{Family, Game, Position, Ring, Rules};

/// A player could learn the worth of each move by asking about the positions that it leads to.
const MOVES_AHEAD: usize = 3;

/// The mover's row and then the other, each in sowing order. The seats, the stores and the rules
/// within a family are left out, since changing those would hardly change the advice.
#[derive(PartialEq, Eq, Hash)]
struct Rows(Family, Vec<u8>);

impl Rows {
    fn of(rules: Rules, position: &Position) -> Option<Rows> {
        let mover = position.turn()?;
        let row = |side| Ring::of(rules).pits(side).map(move |pit| position.row(side)[pit.index()]);
        Some(Rows(rules.family(), row(mover).chain(row(mover.opponent())).collect()))
    }
}

#[derive(Default)]
pub struct FairPlay {
    /// Where the games stand, and what they can come to soon.
    to_come: HashSet<Rows>,
    /// Where they have been. Their starts are left out, as nearly every game has those.
    past: HashSet<Rows>,
}

impl FairPlay {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Match>) -> FairPlay {
        let mut guarded = FairPlay::default();
        for game in games.into_iter().filter(|game| game.is_competitive() && game.turn().is_some())
        {
            let past = game.record().positions().iter().skip(1);
            guarded.past.extend(past.filter_map(|position| Rows::of(game.rules(), position)));
            guarded.look_ahead(&mut game.record().clone(), MOVES_AHEAD);
        }
        guarded
    }

    fn look_ahead(&mut self, game: &mut Game, moves: usize) {
        self.to_come.extend(Rows::of(game.rules(), game.position()));
        let played = game.moves().len();
        for pit in game.position().legal_moves().filter(|_| moves > 0) {
            if game.make_move(pit).is_ok() {
                self.look_ahead(game, moves - 1);
                game.truncate(played);
            }
        }
    }

    /// Whether the position is from one of the games, or close ahead of one.
    pub fn forbids_analysis(&self, game: &Game) -> bool {
        let rows = Rows::of(game.rules(), game.position());
        rows.is_some_and(|rows| self.past.contains(&rows) || self.to_come.contains(&rows))
    }

    /// The last of a game's positions whose best move would help with a move that is still to come.
    pub fn last_forbidden(&self, game: &Game) -> Option<usize> {
        let is_to_come = |rows| self.to_come.contains(&rows);
        game.positions().iter().rposition(|it| Rows::of(game.rules(), it).is_some_and(is_to_come))
    }
}
