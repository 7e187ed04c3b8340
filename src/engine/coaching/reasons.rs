//! The reason that a hint gives for a move. It is read off the events, and so holds in any game.

use super::hint::Reason;
use crate::rules::{Game, Hole, Move, Pit, Position, Rules, Side};

/// The most striking thing that is true of playing `pit` now.
pub fn explain(game: &Game, pit: Pit) -> Reason {
    let Ok(played) = &game.preview(pit) else { return Reason::LongTerm(0) };
    let (rules, before, mover, after) =
        (game.rules(), game.position(), played.mover, &played.after);
    let others: Vec<Move> = before.legal_moves().flat_map(|pit| game.preview(pit)).collect();
    let is_new = |wanted: fn(&Move) -> bool| {
        options(rules, after, mover).any(|next| wanted(&next)) && !others.iter().any(wanted)
    };
    let stores_most = others.iter().all(|other| other.after.store(mover) <= after.store(mover));
    let gain = after.store(mover) - before.store(mover);
    if others.len() == 1 {
        Reason::OnlyMove
    } else if after.turn().is_none() {
        Reason::EndsGame
    } else if takes_from_opponent(played) {
        Reason::Captures(played.captured())
    } else if played.moves_again() {
        Reason::ExtraTurn
    } else if let Some((stones, pit)) = saved(rules, before, played) {
        Reason::SavesStones { pit, stones }
    } else if is_new(takes_from_opponent) {
        Reason::SetsUpCapture
    } else if is_new(Move::moves_again) {
        Reason::SetsUpExtraTurn
    } else if gain > 0 && stores_most {
        Reason::Scores(gain)
    } else if after.in_row(mover) == before.in_row(mover) && gain == 0 {
        Reason::KeepsStones
    } else {
        Reason::LongTerm(gain)
    }
}

/// The pits of the mover's opponent that a move captures.
fn taken(played: &Move) -> impl Iterator<Item = Pit> {
    played.captures().filter_map(|(hole, _)| match hole {
        Hole::Pit(side, pit) if side != played.mover => Some(pit),
        _ => None,
    })
}

fn takes_from_opponent(played: &Move) -> bool {
    taken(played).next().is_some()
}

/// The fullest pit that was under threat, if the move lifts that threat and allows none as great.
fn saved(rules: Rules, before: &Position, played: &Move) -> Option<(u8, Pit)> {
    let threats = |position: &Position| -> Vec<(u8, Pit)> {
        let replies: Vec<Move> = options(rules, position, played.mover.opponent()).collect();
        let pits = replies.iter().flat_map(taken);
        let held = pits.map(|pit| (position.stones(Hole::Pit(played.mover, pit)), pit));
        held.filter(|&(stones, _)| stones > 0).collect()
    };
    let (stones, pit) = threats(before).into_iter().max()?;
    let safe = threats(&played.after).iter().all(|&(held, other)| other != pit && held < stones);
    safe.then_some((stones, pit))
}

/// Every move that `side` could make if it were to move.
fn options(rules: Rules, position: &Position, side: Side) -> impl Iterator<Item = Move> {
    let turned = position.with_turn(rules.family(), side);
    turned.legal_moves().flat_map(move |pit| Move::after(rules, &[turned], pit))
}
