//! Why a move was a mistake, in a sentence or two. Both players read it, so it never says "you".

use crate::chat::{Text, say};
use crate::engine::{Point, Refutation, Reply};
use crate::rules::Pit;

/// A line is shown only so far, since nobody follows more in their head.
const MOST_SHOWN: usize = 6;

/// `opponent` names the player who did not make the mistake.
#[rustfmt::skip]
pub fn sentence(refutation: &Refutation, opponent: Text) -> Text {
    let (&Refutation { exact, seeds, .. }, name) = (refutation, opponent);
    let (played, better) = (first(&refutation.played, 1), first(&refutation.better, 1));
    match refutation.point {
        Point::AllowsCapture { reply: Reply { ref after, ref moves }, stones } => say!(
            "refutation-allows-capture", name = name, own = after.len(), after = first(after, 1),
            length = moves.len(), moves = run(moves), count = stones, seeds = seeds, exact = exact
        ),
        Point::AllowsExtraTurns { reply: Reply { ref after, ref moves } } => say!(
            "refutation-allows-extra-turns", name = name, own = after.len(),
            after = first(after, 1), length = moves.len(), moves = run(moves), exact = exact
        ),
        Point::AllowsHarvest { reply: Reply { ref after, ref moves }, stones, instead } => say!(
            "refutation-allows-harvest", name = name, own = after.len(), after = first(after, 1),
            pit = first(moves, 1), better = better, count = stones, instead = instead,
            seeds = seeds, exact = exact
        ),
        Point::MissesCapture { ref moves, stones } => say!(
            "refutation-misses-capture", better = better, length = moves.len(), moves = run(moves),
            count = stones, seeds = seeds, exact = exact
        ),
        Point::MissesExtraTurn => say!(
            "refutation-misses-extra-turn", better = better, exact = exact
        ),
        Point::MissesRun { ref moves } => say!(
            "refutation-misses-run", better = better, length = moves.len(), moves = run(moves),
            exact = exact
        ),
        Point::MissesHarvest { stones, instead } => say!(
            "refutation-misses-harvest", better = better, played = played, count = stones,
            instead = instead, seeds = seeds, exact = exact
        ),
        Point::AllowsLaterCapture { ref moves, stones } => say!(
            "refutation-allows-later-capture", name = name, moves = all_but_last(moves),
            pit = last(moves), count = stones, seeds = seeds, exact = exact
        ),
        Point::MissesLaterCapture { ref moves, stones } => say!(
            "refutation-misses-later-capture", better = better, moves = all_but_last(moves),
            pit = last(moves), count = stones, seeds = seeds, exact = exact
        ),
        Point::AllowsSweep { stones, at_once: true, .. } => say!(
            "refutation-ends-game", name = name, played = played, better = better, count = stones,
            seeds = seeds, exact = exact
        ),
        Point::AllowsSweep { stones, instead, at_once: false } => say!(
            "refutation-allows-sweep", name = name, better = better, count = stones,
            instead = instead, seeds = seeds, exact = exact
        ),
        Point::MissesSweep { stones, instead } => say!(
            "refutation-misses-sweep", better = better, played = played, count = stones,
            instead = instead, seeds = seeds, exact = exact
        ),
        Point::GivesStones { stones, instead } => say!(
            "refutation-gives-stones", name = name, played = played, better = better,
            count = stones, instead = instead, seeds = seeds, exact = exact
        ),
        Point::AllowsGains { turns, stones, instead } => say!(
            "refutation-allows-gains", name = name, better = better, turns = turns, count = stones,
            instead = instead, seeds = seeds, exact = exact
        ),
        Point::MissesGains { turns, stones, instead } => say!(
            "refutation-misses-gains", better = better, played = played, turns = turns,
            count = stones, instead = instead, seeds = seeds, exact = exact
        ),
        Point::Gradual => say!(
            "refutation-gradual", better = better, moves = first(&refutation.better, MOST_SHOWN),
            exact = exact
        ),
    }
}

fn first(moves: &[Pit], most: usize) -> Text {
    Text::joined(moves.iter().take(most).copied().map(Text::from), ", ")
}

fn all_but_last(moves: &[Pit]) -> Text {
    first(moves, moves.len().saturating_sub(1))
}

fn last(moves: &[Pit]) -> Text {
    Text::joined(moves.last().copied().map(Text::from), "")
}

/// One player's moves in one turn.
fn run(moves: &[Pit]) -> Text {
    match moves {
        [] | [_] => last(moves),
        _ => say!("refutation-run", most = all_but_last(moves), last = last(moves)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Locale;
    use crate::rules::parse_moves;

    fn pits(moves: &str) -> Vec<Pit> {
        parse_moves(moves).unwrap()
    }

    fn said(point: &Point, exact: bool) -> String {
        let (point, played, better) = (point.clone(), pits("ABC"), pits("FEDCBAFE"));
        let refutation = Refutation { point, played, better, exact, seeds: !exact };
        sentence(&refutation, Text::keyword("Théo")).plain(Locale::default())
    }

    #[test]
    fn every_point_has_its_words_and_an_unproven_one_says_probably() {
        let reply = |after, moves| Reply { after: pits(after), moves: pits(moves) };
        let (stones, instead, turns) = (9, 2, 3);
        for (point, words) in [
            (
                Point::AllowsCapture { reply: reply("", "B"), stones },
                "Now Théo plays B and captures 9 stones.",
            ),
            (
                Point::AllowsExtraTurns { reply: reply("C", "BAD") },
                "Even with C next, Théo plays B, A, then D, and gets 3 extra turns.",
            ),
            (
                Point::AllowsHarvest { reply: reply("CD", "BA"), stones, instead: 0 },
                "When that turn is over, Théo starts with B and collects 9 stones in one turn. With best play after F, it would have been none.",
            ),
            (
                Point::MissesCapture { moves: pits("FE"), stones: 1 },
                "F, then E, would have captured 1 stone.",
            ),
            (Point::MissesExtraTurn, "F would have ended in the store, for an extra turn."),
            (Point::MissesRun { moves: pits("FED") }, "3 moves in a row: F, E, then D."),
            (
                Point::MissesHarvest { stones, instead },
                "9 stones. Starting with A collects only 2.",
            ),
            (Point::AllowsLaterCapture { moves: pits("BCD"), stones }, "B, C. Then Théo plays D"),
            (Point::MissesLaterCapture { moves: pits("ED"), stones }, "F, E, and then D takes 9"),
            (Point::AllowsSweep { stones, instead, at_once: true }, "A ends the game, and Théo"),
            (Point::AllowsSweep { stones, instead, at_once: false }, "Théo now keeps 9 stones"),
            (Point::MissesSweep { stones, instead }, "F saves up 9 stones"),
            (Point::GivesStones { stones, instead }, "A drops 9 stones on Théo's side"),
            (Point::AllowsGains { turns, stones, instead }, "9 stones in the next 3 turns"),
            (Point::MissesGains { turns, stones, instead }, "F collects 9 stones in 3 turns"),
            (Point::Gradual, "Best play begins F, E, D, C, B, A."),
        ] {
            let (proven, guessed) = (said(&point, true), said(&point, false));
            assert!(proven.contains(words) && !proven.contains("probably"), "{proven}");
            assert!(guessed.contains("probably") && !guessed.contains("stone"), "{guessed}");
        }
    }
}
