//! A line of play as turns and events, and what can be counted in it.

use std::slice;

use crate::rules::{Game, Hole, Move, Pit, Side};

/// How many moves are tried to find all that a turn can do. A relay game's may need millions.
const MOST_TRIES: usize = 400;

pub struct Variation<'a> {
    before: &'a Game,
    /// Who plays the first move.
    pub mover: Side,
    /// At least one.
    pub moves: Vec<Move>,
}

/// The most that any way of playing out a turn achieves.
#[derive(Clone, Copy, Default)]
pub struct Chances {
    pub capture: u8,
    pub extra_turns: u8,
    pub harvest: u8,
}

impl<'a> Variation<'a> {
    /// `None` if there are no moves, or one is illegal.
    pub fn new(before: &'a Game, pits: &[Pit]) -> Option<Variation<'a>> {
        let (mut game, mut moves) = (before.clone(), Vec::new());
        for &pit in pits {
            moves.push(game.preview(pit).ok()?);
            game.make_move(pit).ok()?;
        }
        Some(Variation { before, mover: moves.first()?.mover, moves })
    }

    /// The mover's turn is 0, and the reply 1. It is empty if the game is over by then, and `None`
    /// if the line stops before the turn does.
    pub fn turn(&self, number: usize) -> Option<&[Move]> {
        let Some(turn) = self.moves.chunk_by(|a, b| a.mover == b.mover).nth(number) else {
            return self.end().map(|_| &[][..]);
        };
        turn.last().filter(|last| last.after.turn() != Some(last.mover)).map(|_| turn)
    }

    /// What `side` puts in its store in its first so many turns.
    pub fn gains(&self, side: Side, turns: usize) -> Option<u8> {
        let first = usize::from(side != self.mover);
        (0..turns).map(|turn| self.turn(first + 2 * turn).map(harvest)).sum()
    }

    /// The move that ends the game.
    pub fn end(&self) -> Option<&Move> {
        self.moves.last().filter(|last| last.ending().is_some())
    }

    /// What `side` can do after the first `moves` of the line; `None` if there is too much to try.
    pub fn chances(&self, moves: usize, side: Side) -> Option<Chances> {
        let (mut game, mut tries) = (self.before.clone(), MOST_TRIES);
        self.moves.iter().take(moves).try_for_each(|it| game.make_move(it.pit)).ok()?;
        chances(&mut game, side, &mut tries)
    }
}

fn chances(game: &mut Game, side: Side, tries: &mut usize) -> Option<Chances> {
    let (mut most, moves, position) = (Chances::default(), game.moves().len(), *game.position());
    for pit in position.legal_moves().filter(|_| position.turn() == Some(side)) {
        *tries = tries.checked_sub(1)?;
        let played = game.preview(pit).ok()?;
        game.make_move(pit).ok()?;
        let later = chances(game, side, tries)?;
        game.truncate(moves);
        most.capture = most.capture.max(taken(&played)).max(later.capture);
        most.harvest = most.harvest.max(harvest(slice::from_ref(&played)) + later.harvest);
        most.extra_turns = most.extra_turns.max(later.extra_turns + u8::from(played.moves_again()));
    }
    Some(most)
}

pub fn pits(moves: &[Move]) -> Vec<Pit> {
    moves.iter().map(|it| it.pit).collect()
}

/// The stones that a move captures, unless they are all the mover's own.
pub fn taken(played: &Move) -> u8 {
    let is_theirs = |(hole, _)| matches!(hole, Hole::Pit(side, _) if side != played.mover);
    if played.captures().any(is_theirs) { played.captured() } else { 0 }
}

/// The stones that moves sow or capture into their player's store.
pub fn harvest(moves: &[Move]) -> u8 {
    let sown = |it: &Move| it.drops().filter(|&hole| hole == Hole::Store(it.mover)).count() as u8;
    moves.iter().map(|it| sown(it) + it.captured()).sum()
}

/// The stones that a move drops in the opponent's row; `None` for a relay, which lifts some again.
pub fn given(played: &Move) -> Option<u8> {
    let is_theirs = |hole: &Hole| matches!(*hole, Hole::Pit(side, _) if side != played.mover);
    (played.lifts().count() == 1).then(|| played.drops().filter(is_theirs).count() as u8)
}

/// The moves up to the first that captures, if one does, and what that takes.
pub fn up_to_capture(moves: &[Move]) -> Option<(&[Move], u8)> {
    let at = moves.iter().position(|it| taken(it) > 0)?;
    Some((&moves[..=at], taken(&moves[at])))
}

/// The first moves, as far as each earns another.
pub fn extra_turns(moves: &[Move]) -> &[Move] {
    &moves[..moves.iter().take_while(|it| it.moves_again()).count()]
}
