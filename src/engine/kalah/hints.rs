//! The reason that a hint gives for a move of Kalah.

use crate::engine::coaching::hint::Reason;
use crate::rules::{BySide, Hole, Pit, Position, Rules, Side, Sowing};

pub fn explain(rules: Rules, before: &Position, pit: Pit) -> Reason {
    let Ok(sowing) = &before.sow(rules, pit) else { return Reason::LongTerm(0) };
    let (mover, after) = (sowing.mover, &sowing.after);
    let is_new = |wanted: fn(&Sowing) -> bool| {
        let can = |position| options(rules, position, mover).iter().any(wanted);
        can(after) && !can(before)
    };
    let others = options(rules, before, mover);
    let stores_most = others.iter().all(|other| other.after.store(mover) <= after.store(mover));
    let gain = after.store(mover) - before.store(mover);
    if others.len() == 1 {
        Reason::OnlyMove
    } else if after.turn().is_none() {
        Reason::EndsGame
    } else if let Some(capture) = sowing.capture.filter(|capture| capture.opposite > 0) {
        Reason::Captures(capture.total())
    } else if sowing.extra_turn() {
        Reason::ExtraTurn
    } else if let Some((stones, pit)) = saved(rules, before, sowing) {
        Reason::SavesStones { pit, stones }
    } else if is_new(|next| next.capture.is_some_and(|capture| capture.opposite > 0)) {
        Reason::SetsUpCapture
    } else if is_new(Sowing::extra_turn) {
        Reason::SetsUpExtraTurn
    } else if gain > 0 && stores_most {
        Reason::Scores(gain)
    } else if gain == 0
        && sowing.drops().all(|hole| matches!(hole, Hole::Pit(side, _) if side == mover))
    {
        Reason::KeepsStones
    } else {
        Reason::LongTerm(gain)
    }
}

/// The fullest pit that was under threat, if the move lifts that threat and allows none as great.
fn saved(rules: Rules, before: &Position, sowing: &Sowing) -> Option<(u8, Pit)> {
    let threats = |position: &Position| -> Vec<(u8, Pit)> {
        let replies = options(rules, position, sowing.mover.opponent());
        let pits = replies.iter().filter_map(|reply| reply.capture).map(|capture| capture.column);
        let held = pits.map(|pit| (position.stones(Hole::Pit(sowing.mover, pit)), pit));
        held.filter(|&(stones, _)| stones > 0).collect()
    };
    let (stones, pit) = threats(before).into_iter().max()?;
    let safe = threats(&sowing.after).iter().all(|&(held, other)| other != pit && held < stones);
    safe.then_some((stones, pit))
}

/// Every sowing that `side` could make if it were to move.
fn options(rules: Rules, position: &Position, side: Side) -> Vec<Sowing> {
    let rows = BySide::from_fn(|side| position.row(side));
    let turned = Position::new(rows, BySide::from_fn(|side| position.store(side)), Some(side));
    let sow_all = |from: Position| from.legal_moves().flat_map(move |pit| from.sow(rules, pit));
    turned.into_iter().flat_map(sow_all).collect()
}
