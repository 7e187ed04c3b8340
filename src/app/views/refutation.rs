//! Why a move was a mistake, in a sentence or two. Both players read it, so it never says "you".

use crate::chat::{Text, say};
use crate::engine::{Point, Refutation, Reply};
use crate::rules::Pit;

/// A line is shown only so far, since nobody follows more in their head.
const MOST_SHOWN: usize = 6;

/// `opponent` names the player who did not make the mistake.
pub fn sentence(refutation: &Refutation, opponent: Text) -> Text {
    let &Refutation { exact, seeds, .. } = refutation;
    let [played, better] = [&refutation.played, &refutation.better].map(|line| first(line));
    let name = opponent;
    match refutation.point {
        Point::AllowsCapture { ref reply, stones } => {
            let Reply { after, moves } = reply;
            say!(
                "refutation-allows-capture",
                name = name,
                own = after.len(),
                after = listed(after),
                moves = listed(moves),
                count = stones,
                seeds = seeds,
                exact = exact
            )
        }
        Point::AllowsExtraTurns { ref reply } => {
            let Reply { after, moves } = reply;
            say!(
                "refutation-allows-extra-turns",
                name = name,
                own = after.len(),
                after = listed(after),
                moves = listed(moves),
                count = moves.len(),
                exact = exact
            )
        }
        Point::AllowsHarvest { ref reply, stones, instead } => {
            let Reply { after, moves } = reply;
            say!(
                "refutation-allows-harvest",
                name = name,
                own = after.len(),
                after = listed(after),
                pit = first(moves),
                better = better,
                count = stones,
                instead = instead,
                seeds = seeds,
                exact = exact
            )
        }
        Point::MissesCapture { ref moves, stones } => {
            say!(
                "refutation-misses-capture",
                better = better,
                length = moves.len(),
                moves = listed(moves),
                count = stones,
                seeds = seeds,
                exact = exact
            )
        }
        Point::MissesExtraTurn => {
            say!("refutation-misses-extra-turn", better = better, exact = exact)
        }
        Point::MissesRun { ref moves } => {
            say!(
                "refutation-misses-run",
                better = better,
                moves = listed(moves),
                count = moves.len(),
                exact = exact
            )
        }
        Point::MissesHarvest { stones, instead } => {
            say!(
                "refutation-misses-harvest",
                better = better,
                played = played,
                count = stones,
                instead = instead,
                seeds = seeds,
                exact = exact
            )
        }
        Point::AllowsLaterCapture { ref moves, stones } => {
            let (pit, way) = last(moves);
            say!(
                "refutation-allows-later-capture",
                name = name,
                moves = way,
                pit = pit,
                count = stones,
                seeds = seeds,
                exact = exact
            )
        }
        Point::MissesLaterCapture { ref moves, stones } => {
            let (pit, way) = last(moves);
            say!(
                "refutation-misses-later-capture",
                better = better,
                moves = way,
                pit = pit,
                count = stones,
                seeds = seeds,
                exact = exact
            )
        }
        Point::AllowsSweep { stones, at_once: true, .. } => {
            say!(
                "refutation-ends-game",
                name = name,
                played = played,
                count = stones,
                seeds = seeds
            )
        }
        Point::AllowsSweep { stones, instead, at_once: false } => {
            say!(
                "refutation-allows-sweep",
                name = name,
                better = better,
                count = stones,
                instead = instead,
                seeds = seeds,
                exact = exact
            )
        }
        Point::MissesSweep { stones, instead } => {
            say!(
                "refutation-misses-sweep",
                better = better,
                played = played,
                count = stones,
                instead = instead,
                seeds = seeds,
                exact = exact
            )
        }
        Point::GivesStones { stones, instead } => {
            say!(
                "refutation-gives-stones",
                name = name,
                played = played,
                better = better,
                count = stones,
                instead = instead,
                seeds = seeds,
                exact = exact
            )
        }
        Point::Gradual => {
            let line = &refutation.better[..refutation.better.len().min(MOST_SHOWN)];
            say!("refutation-gradual", better = better, moves = listed(line), exact = exact)
        }
    }
}

fn listed(moves: &[Pit]) -> Text {
    Text::joined(moves.iter().copied().map(Text::from), ", ")
}

fn first(moves: &[Pit]) -> Text {
    listed(&moves[..moves.len().min(1)])
}

/// The last move, and those that lead to it.
fn last(moves: &[Pit]) -> (Text, Text) {
    let (way, last) = moves.split_at(moves.len().saturating_sub(1));
    (listed(last), listed(way))
}
