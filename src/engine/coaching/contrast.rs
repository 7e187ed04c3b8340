//! Finds the most telling difference between two lines of play. It reads the moves' events, and so
//! holds in any game.

use super::refutation::{Point, Refutation, Reply};
use crate::rules::{Game, Hole, Move, Pit, Side};

/// How many moves are tried to show that no reply captures as much.
const MOST_REPLIES: usize = 400;
/// A capture that is more moves away than this is too far to follow in one's head.
const FURTHEST_CAPTURE: usize = 10;
/// An extra turn is worth about so many stones.
const EXTRA_TURN: f32 = 2.5;
/// Each move that a player must look ahead leaves this much of a point's weight.
const FADING: f32 = 0.88;

/// A point, and about how many stones it explains, less for being hard to see.
type Weighed = Option<(f32, Point)>;

/// Compares the lines that begin with a mistake and with a better move; `None` if one is illegal.
pub fn contrast(before: &Game, played: &[Pit], better: &[Pit], exact: bool) -> Option<Refutation> {
    let (bad, good) = (Line::new(before, played)?, Line::new(before, better)?);
    let finders = [
        allows_capture,
        misses_capture,
        misses_extra_turns,
        allows_extra_turns,
        allows_harvest,
        misses_harvest,
        allows_later_capture,
        misses_later_capture,
        allows_sweep,
        misses_sweep,
        gives_stones,
    ];
    // Of equals, the last is the maximum.
    let points = finders.into_iter().rev().filter_map(|find| find(&bad, &good));
    let point = points.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Point::Gradual, |(_, it)| it);
    let (played, better, seeds) = (played.to_vec(), better.to_vec(), before.rules().has_seeds());
    Some(Refutation { point, played, better, exact, seeds })
}

struct Line<'a> {
    before: &'a Game,
    mover: Side,
    /// At least one.
    moves: Vec<Move>,
}

impl<'a> Line<'a> {
    fn new(before: &'a Game, pits: &[Pit]) -> Option<Line<'a>> {
        let (mut game, mut moves) = (before.clone(), Vec::new());
        for &pit in pits {
            moves.push(game.preview(pit).ok()?);
            game.make_move(pit).ok()?;
        }
        Some(Line { before, mover: moves.first()?.mover, moves })
    }

    /// The mover's turn is 0, and the reply 1. It is empty if the game is over by then, and `None`
    /// if the line stops before the turn does.
    fn turn(&self, number: usize) -> Option<&[Move]> {
        let Some(turn) = self.moves.chunk_by(|a, b| a.mover == b.mover).nth(number) else {
            return self.end().map(|_| &[][..]);
        };
        turn.last().filter(|last| last.after.turn() != Some(last.mover)).map(|_| turn)
    }

    /// The move that ends the game.
    fn end(&self) -> Option<&Move> {
        self.moves.last().filter(|last| last.ending().is_some())
    }

    fn reply(&self, moves: &[Move]) -> Option<Reply> {
        Some(Reply { after: pits(&self.turn(0)?[1..]), moves: pits(moves) })
    }

    /// The game after the mover's turn.
    fn handed_over(&self) -> Option<Game> {
        let mut game = self.before.clone();
        self.turn(0)?.iter().try_for_each(|it| game.make_move(it.pit)).ok()?;
        Some(game)
    }
}

fn pits(moves: &[Move]) -> Vec<Pit> {
    moves.iter().map(|it| it.pit).collect()
}

/// The stones that a move captures, unless they are all the mover's own.
fn taken(played: &Move) -> u8 {
    let is_theirs = |(hole, _)| matches!(hole, Hole::Pit(side, _) if side != played.mover);
    if played.captures().any(is_theirs) { played.captured() } else { 0 }
}

fn all_taken(moves: &[Move]) -> u8 {
    moves.iter().map(taken).sum()
}

/// The stones that moves sow or capture into their player's store.
fn harvest(moves: &[Move]) -> u8 {
    let sown = |it: &Move| it.drops().filter(|&hole| hole == Hole::Store(it.mover)).count() as u8;
    moves.iter().map(|it| sown(it) + it.captured()).sum()
}

fn extra_turns(moves: &[Move]) -> u8 {
    moves.iter().filter(|it| it.moves_again()).count() as u8
}

/// The moves up to the first that captures, if one does, and what that takes.
fn up_to_capture(moves: &[Move]) -> Option<(&[Move], u8)> {
    let at = moves.iter().position(|it| taken(it) > 0)?;
    Some((&moves[..=at], taken(&moves[at])))
}

/// The largest capture in any way that `side` can play out its turn; `None` if there are too many.
fn largest_capture(game: &mut Game, side: Side, tries: &mut usize) -> Option<u8> {
    let (mut largest, played) = (0, game.moves().len());
    if game.position().turn() != Some(side) {
        return Some(0);
    }
    for pit in game.position().legal_moves() {
        *tries = tries.checked_sub(1)?;
        largest = largest.max(taken(&game.preview(pit).ok()?));
        game.make_move(pit).ok()?;
        largest = largest.max(largest_capture(game, side, tries)?);
        game.truncate(played);
    }
    Some(largest)
}

/// The weight of a gain of at least `least`, which shows after so many further moves.
fn weight(more: u8, less: u8, least: u8, moves: usize) -> Option<f32> {
    let gain = more.checked_sub(less).filter(|&gain| gain >= least)?;
    Some(f32::from(gain) * FADING.powi(moves as i32))
}

fn allows_capture(bad: &Line, good: &Line) -> Weighed {
    let (moves, stones) = up_to_capture(bad.turn(1)?)?;
    let (mut other, mut tries) = (good.handed_over()?, MOST_REPLIES);
    let anyway = largest_capture(&mut other, bad.mover.opponent(), &mut tries)?;
    let reply = bad.reply(moves)?;
    let weight = weight(stones, anyway, 1, reply.after.len() + moves.len() / 2)?;
    Some((1.5 * weight, Point::AllowsCapture { reply, stones }))
}

fn misses_capture(bad: &Line, good: &Line) -> Weighed {
    let (moves, stones) = up_to_capture(good.turn(0)?)?;
    let weight = weight(stones, all_taken(bad.turn(0)?), 1, moves.len() / 2)?;
    Some((1.5 * weight, Point::MissesCapture { moves: pits(moves), stones }))
}

fn misses_extra_turns(bad: &Line, good: &Line) -> Weighed {
    if good.moves[0].moves_again() && !bad.moves[0].moves_again() {
        return Some((1.5 * EXTRA_TURN, Point::MissesExtraTurn));
    }
    let run =
        good.turn(0).filter(|run| run.len() <= 5 && run.iter().all(|it| it.passed().is_none()))?;
    let more = weight(extra_turns(run), extra_turns(bad.turn(0)?), 1, 0)?;
    Some((EXTRA_TURN * more, Point::MissesRun { moves: pits(run) }))
}

fn allows_extra_turns(bad: &Line, good: &Line) -> Weighed {
    let moves: Vec<Move> = bad.turn(1)?.iter().take_while(|it| it.moves_again()).cloned().collect();
    let reply = bad.reply(&moves).filter(|reply| reply.moves.len() <= 4)?;
    let more = weight(extra_turns(&moves), extra_turns(good.turn(1)?), 1, 1 + reply.after.len())?;
    Some((EXTRA_TURN * more, Point::AllowsExtraTurns { reply }))
}

fn allows_harvest(bad: &Line, good: &Line) -> Weighed {
    let (stones, instead) = (harvest(bad.turn(1)?), harvest(good.turn(1)?));
    let reply = bad.reply(bad.turn(1)?)?;
    let weight = weight(stones, instead, 2, 1)?;
    Some((weight, Point::AllowsHarvest { reply, stones, instead }))
}

fn misses_harvest(bad: &Line, good: &Line) -> Weighed {
    let (stones, instead) = (harvest(good.turn(0)?), harvest(bad.turn(0)?));
    Some((weight(stones, instead, 2, 0)?, Point::MissesHarvest { stones, instead }))
}

/// The weightiest capture that `side` soon makes in `line` and does not match in `other`, with the
/// moves from the line's second to that one.
fn later_capture(line: &Line, other: &Line, side: Side) -> Option<(f32, Vec<Pit>, u8)> {
    let own = |it: &Move| if it.mover == side { taken(it) } else { 0 };
    let captures = (2..line.moves.len().min(FURTHEST_CAPTURE)).filter_map(|at| {
        // The same capture may come a little later in the other line.
        let alike = other.moves.get(..at + 3).or_else(|| other.end().map(|_| &other.moves[..]))?;
        let (stones, anyway) = (own(&line.moves[at]), alike.iter().map(own).max()?);
        Some((weight(stones, anyway, 2, at)?, pits(&line.moves[1..=at]), stones))
    });
    captures.max_by(|a, b| a.0.total_cmp(&b.0))
}

fn allows_later_capture(bad: &Line, good: &Line) -> Weighed {
    let (weight, moves, stones) = later_capture(bad, good, bad.mover.opponent())?;
    Some((weight, Point::AllowsLaterCapture { moves, stones }))
}

fn misses_later_capture(bad: &Line, good: &Line) -> Weighed {
    let (weight, moves, stones) = later_capture(good, bad, bad.mover)?;
    Some((weight, Point::MissesLaterCapture { moves, stones }))
}

fn allows_sweep(bad: &Line, good: &Line) -> Weighed {
    let opponent = bad.mover.opponent();
    let (stones, instead) = (bad.end()?.swept(opponent), good.end()?.swept(opponent));
    let weight = weight(stones, instead, 1, bad.moves.len() - 1)?;
    Some((weight, Point::AllowsSweep { stones, instead, at_once: bad.moves.len() == 1 }))
}

fn misses_sweep(bad: &Line, good: &Line) -> Weighed {
    let (stones, instead) = (good.end()?.swept(bad.mover), bad.end()?.swept(bad.mover));
    let weight = weight(stones, instead, 1, good.moves.len() - 1)?;
    Some((weight, Point::MissesSweep { stones, instead }))
}

fn gives_stones(bad: &Line, good: &Line) -> Weighed {
    let given = |line: &Line| {
        // A relay lifts again much of what it drops.
        let first = Some(&line.moves[0]).filter(|first| first.lifts().count() == 1)?;
        let is_theirs = |hole: &Hole| matches!(*hole, Hole::Pit(side, _) if side != first.mover);
        Some(first.drops().filter(is_theirs).count() as u8)
    };
    let (stones, instead) = (given(bad)?, given(good)?);
    Some((0.3 * weight(stones, instead, 1, 0)?, Point::GivesStones { stones, instead }))
}
