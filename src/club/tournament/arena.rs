//! Pairing whoever is waiting in an arena.

use super::matching::{cheapest_pairs, pasts, seat};
use super::state::Tournament;
use crate::rules::BySide;

// Each cost outweighs those after it.
const JUST_MET: u64 = 1 << 40;
/// For how lately each was paired, so that the odd one out is never the one who has waited longest.
const PAIRED_LATELY: u64 = 1 << 20;
const MET_BEFORE: u64 = 1 << 10;

/// Two who have just met may play again, with the start swapped. After that they wait for somebody
/// else, if there is anybody.
pub fn pair(tournament: &Tournament) -> Vec<BySide<Option<usize>>> {
    let (pasts, points) = (pasts(tournament), tournament.half_points());
    let mut waiting = tournament.by_seed();
    waiting.retain(|&entrant| tournament.is_in(entrant));
    let are_alone = waiting.len() == 2;
    waiting.retain(|&entrant| !tournament.is_playing(entrant));
    let cost = |a: usize, b: usize| {
        let (a, b) = (waiting[a], waiting[b]);
        let run = |of: usize, with| {
            pasts[of].opponents.iter().rev().take_while(|&&it| it == with).count()
        };
        let in_a_row = run(a, b).min(run(b, a));
        let meetings = pasts[a].opponents.iter().filter(|&&it| it == b).count();
        let cost = u64::from(in_a_row > 0) * JUST_MET
            + (pasts[a].last_paired + pasts[b].last_paired) as u64 * PAIRED_LATELY
            + meetings as u64 * MET_BEFORE
            + u64::from(points[a].abs_diff(points[b]));
        (in_a_row < 2 || are_alone).then_some(cost)
    };
    let tables = (tournament.pairings.len()..).zip(cheapest_pairs(waiting.len(), cost));
    tables.map(|(table, (a, b))| seat(&pasts, (waiting[a], waiting[b]), table)).collect()
}
