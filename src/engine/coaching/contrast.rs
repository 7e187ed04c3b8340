//! Finds the most telling difference between two lines of play. It reads the moves' events, and so
//! holds in any game.

use super::refutation::{Point, Refutation, Reply};
use super::variation::{Variation, extra_turns, given, harvest, pits, taken, up_to_capture};
use crate::rules::{Game, Move, Pit, Side};

/// More moves than these, in one turn or before a capture, are too many to follow in one's head.
const LONGEST_RUN: usize = 4;
const FURTHEST_CAPTURE: usize = 9;
/// An extra turn is worth about so many stones.
const EXTRA_TURN: f32 = 2.5;
/// A capture or an extra turn that shows at once says more than a count of stones does.
const VIVID: f32 = 1.5;
/// What a whole turn collects is the sum of its captures and extra turns, which say more.
const HARVEST: f32 = 0.6;
/// A stone in the opponent's row is not yet theirs.
const GIVEN: f32 = 0.3;
/// A count over several turns says least about the reason.
const SLOW: f32 = 0.25;
const SLOW_TURNS: [usize; 3] = [2, 3, 4];
/// Each move that a player must look ahead leaves this much of a point's weight.
const FADING: f32 = 0.88;
/// A lighter point is more likely an accident of the line than the reason for it.
const LIGHTEST: f32 = 0.5;

/// A point, and about how many stones it explains, less for being hard to see.
type Weighed = Option<(f32, Point)>;

/// Compares the lines that begin with a mistake and with a better move; `None` if one is illegal.
pub fn contrast(before: &Game, played: &[Pit], better: &[Pit], exact: bool) -> Option<Refutation> {
    let (bad, good) = (Variation::new(before, played)?, Variation::new(before, better)?);
    let finders = [
        allows_capture,
        misses_capture,
        misses_extra_turn,
        misses_run,
        allows_extra_turns,
        allows_harvest,
        misses_harvest,
        allows_later_capture,
        misses_later_capture,
        allows_sweep,
        misses_sweep,
        gives_stones,
        slow_gains,
    ];
    let points = finders.into_iter().filter_map(|find| find(&bad, &good));
    let point = heaviest(points.filter(|it| it.0 >= LIGHTEST)).map_or(Point::Gradual, |it| it.1);
    let (played, better, seeds) = (played.to_vec(), better.to_vec(), before.rules().has_seeds());
    Some(Refutation { point, played, better, exact, seeds })
}

/// Of equals, the first.
fn heaviest(points: impl Iterator<Item = (f32, Point)>) -> Weighed {
    points.min_by(|a, b| b.0.total_cmp(&a.0))
}

/// The weight of a gain of at least `least`, which shows after so many further moves.
fn weight(more: u8, less: u8, least: u8, moves: usize) -> Option<f32> {
    let gain = more.checked_sub(less).filter(|&gain| gain >= least)?;
    Some(f32::from(gain) * FADING.powi(moves as i32))
}

fn reply(bad: &Variation, moves: &[Move]) -> Option<Reply> {
    Some(Reply { after: pits(&bad.turn(0)?[1..]), moves: pits(moves) })
}

fn allows_capture(bad: &Variation, good: &Variation) -> Weighed {
    let (moves, stones) = up_to_capture(bad.turn(1)?).filter(|it| it.0.len() <= LONGEST_RUN)?;
    let anyway = good.chances(good.turn(0)?.len(), bad.mover.opponent())?.capture;
    let reply = reply(bad, moves)?;
    let weight = weight(stones, anyway, 1, reply.after.len() + moves.len() / 2)?;
    Some((VIVID * weight, Point::AllowsCapture { reply, stones }))
}

fn misses_capture(bad: &Variation, good: &Variation) -> Weighed {
    let (moves, stones) = up_to_capture(good.turn(0)?).filter(|it| it.0.len() <= LONGEST_RUN)?;
    let weight = weight(stones, bad.turn(0)?.iter().map(taken).sum(), 1, moves.len() / 2)?;
    Some((VIVID * weight, Point::MissesCapture { moves: pits(moves), stones }))
}

fn misses_extra_turn(bad: &Variation, good: &Variation) -> Weighed {
    let is_missed = good.moves[0].moves_again() && !bad.moves[0].moves_again();
    is_missed.then_some((VIVID * EXTRA_TURN, Point::MissesExtraTurn))
}

fn misses_run(bad: &Variation, good: &Variation) -> Weighed {
    let run = good.turn(0).filter(|run| run.len() <= LONGEST_RUN + 1)?;
    let anyway = u8::from(bad.moves[0].moves_again()) + bad.chances(1, bad.mover)?.extra_turns;
    let earned = extra_turns(run).len();
    // A single extra turn has its own words.
    let more = weight(earned as u8, anyway, 1, 0).filter(|_| earned > 1)?;
    Some((EXTRA_TURN * more, Point::MissesRun { moves: pits(run.get(..=earned)?) }))
}

fn allows_extra_turns(bad: &Variation, good: &Variation) -> Weighed {
    let moves = Some(extra_turns(bad.turn(1)?)).filter(|run| run.len() <= LONGEST_RUN)?;
    let anyway = good.chances(good.turn(0)?.len(), bad.mover.opponent())?.extra_turns;
    let reply = reply(bad, moves).filter(|reply| reply.after.len() <= 1)?;
    let more = weight(moves.len() as u8, anyway, 1, 1 + reply.after.len())?;
    Some((EXTRA_TURN * more, Point::AllowsExtraTurns { reply }))
}

fn allows_harvest(bad: &Variation, good: &Variation) -> Weighed {
    let (stones, instead) = (harvest(bad.turn(1)?), harvest(good.turn(1)?));
    let reply = reply(bad, bad.turn(1)?)?;
    let anyway =
        good.chances(good.turn(0)?.len(), bad.mover.opponent()).map_or(instead, |it| it.harvest);
    Some((HARVEST * weight(stones, anyway, 2, 1)?, Point::AllowsHarvest { reply, stones, instead }))
}

fn misses_harvest(bad: &Variation, good: &Variation) -> Weighed {
    let (stones, instead) = (harvest(good.turn(0)?), harvest(bad.turn(0)?));
    // In a long chain of moves, one stone can be the whole difference.
    let least = if good.turn(0)?.len() > LONGEST_RUN { 1 } else { 2 };
    Some((HARVEST * weight(stones, instead, least, 0)?, Point::MissesHarvest { stones, instead }))
}

/// The weightiest capture that `side` soon makes in `line` and does not match in `other`, with the
/// moves from the line's second to that one.
fn later_capture(line: &Variation, other: &Variation, side: Side) -> Option<(f32, Vec<Pit>, u8)> {
    let own = |it: &Move| if it.mover == side { taken(it) } else { 0 };
    let captures = (2..line.moves.len().min(FURTHEST_CAPTURE)).filter_map(|at| {
        // The same capture may come a little later in the other line.
        let alike = other.moves.get(..at + 3).or_else(|| other.end().map(|_| &other.moves[..]))?;
        let (stones, anyway) = (own(&line.moves[at]), alike.iter().map(own).max()?);
        Some((weight(stones, anyway, 2, at)?, pits(&line.moves[1..=at]), stones))
    });
    captures.max_by(|a, b| a.0.total_cmp(&b.0))
}

fn allows_later_capture(bad: &Variation, good: &Variation) -> Weighed {
    let (weight, moves, stones) = later_capture(bad, good, bad.mover.opponent())?;
    Some((weight, Point::AllowsLaterCapture { moves, stones }))
}

fn misses_later_capture(bad: &Variation, good: &Variation) -> Weighed {
    let (weight, moves, stones) = later_capture(good, bad, bad.mover)?;
    Some((weight, Point::MissesLaterCapture { moves, stones }))
}

fn allows_sweep(bad: &Variation, good: &Variation) -> Weighed {
    let opponent = bad.mover.opponent();
    let (stones, instead) = (bad.end()?.swept(opponent), good.end()?.swept(opponent));
    let weight = weight(stones, instead, 1, bad.moves.len() - 1)?;
    Some((weight, Point::AllowsSweep { stones, instead, at_once: bad.moves.len() == 1 }))
}

fn misses_sweep(bad: &Variation, good: &Variation) -> Weighed {
    let (stones, instead) = (good.end()?.swept(bad.mover), bad.end()?.swept(bad.mover));
    let weight = weight(stones, instead, 1, good.moves.len() - 1)?;
    Some((weight, Point::MissesSweep { stones, instead }))
}

/// The side whose store fares most differently over the next few turns.
fn slow_gains(bad: &Variation, good: &Variation) -> Weighed {
    let (mover, opponent) = (bad.mover, bad.mover.opponent());
    heaviest(SLOW_TURNS.into_iter().filter_map(|turns| {
        let (stones, instead) = (good.gains(mover, turns)?, bad.gains(mover, turns)?);
        let (theirs, otherwise) = (bad.gains(opponent, turns)?, good.gains(opponent, turns)?);
        let weight = SLOW * weight(stones + theirs, instead + otherwise, 2, 0)?;
        Some(match stones + otherwise >= theirs + instead {
            true => (weight, Point::MissesGains { turns, stones, instead }),
            false => (weight, Point::AllowsGains { turns, stones: theirs, instead: otherwise }),
        })
    }))
}

fn gives_stones(bad: &Variation, good: &Variation) -> Weighed {
    let (stones, instead) = (given(&bad.moves[0])?, given(&good.moves[0])?);
    Some((GIVEN * weight(stones, instead, 2, 0)?, Point::GivesStones { stones, instead }))
}
