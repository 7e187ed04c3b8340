//! Pairing a round of a Swiss.

use super::matching::{cheapest_pairs, pasts, seat};
use super::state::Tournament;
use crate::rules::BySide;

// Each cost outweighs all that a round of 128 can run up of those after it.
/// For a bye to somebody who sat out the last round, since coming late must not earn a point.
const BYE_ON_ARRIVAL: u64 = 1 << 40;
/// For the square of the half points between two players.
const POINTS_APART: u64 = 1 << 22;
/// For two players who are both due to start, or both due not to.
const SAME_START_DUE: u64 = 1 << 15;
/// For each place that the bye goes up the table.
const BYE_HIGHER: u64 = 1 << 7;
/// How many more single games a player may start than not, or the other way round.
const MOST_STARTS_APART: i32 = 2;

/// `None` if two would have to meet again, or one have a second bye or too many starts.
pub fn pair(tournament: &Tournament) -> Option<Vec<BySide<Option<usize>>>> {
    let (pasts, points) = (pasts(tournament), tournament.half_points());
    let mut field = tournament.by_seed();
    field.retain(|&entrant| tournament.is_in(entrant));
    field.sort_by_key(|&entrant| std::cmp::Reverse(points[entrant]));
    let count = field.len();
    let level_with = |&a: &usize| field.iter().filter(|&&b| points[b] == points[a]).count();
    let group_sizes: Vec<usize> = field.iter().map(level_with).collect();
    let cost = |high: usize, low: usize| {
        let (a, past) = (field[high], &pasts[field[high]]);
        // The place after the last is the bye.
        let Some(&b) = field.get(low) else {
            let last_round = tournament.last_pairing_of(a).map_or(0, |it| it.round);
            let cost = u64::from(last_round < tournament.round()) * BYE_ON_ARRIVAL
                + u64::from(points[a] + 1).pow(2) * POINTS_APART
                + (low - high) as u64 * BYE_HIGHER;
            return (!past.had_bye).then_some(cost);
        };
        let both_due = if past.starts * pasts[b].starts > 0 {
            past.starts.abs().min(pasts[b].starts.abs())
        } else {
            0
        };
        let is_unfair = tournament.plan.games == 1 && both_due >= MOST_STARTS_APART;
        // Among equals the top half meets the bottom half.
        let best_gap = if points[a] == points[b] { group_sizes[high] / 2 } else { 0 };
        let cost = u64::from(points[a] - points[b]).pow(2) * POINTS_APART
            + u64::from(both_due > 0) * SAME_START_DUE
            + (low - high).abs_diff(best_gap) as u64;
        (!past.opponents.contains(&b) && !is_unfair).then_some(cost)
    };
    let pairs = cheapest_pairs(count.next_multiple_of(2), cost);
    let seats = |(table, &(high, low)): (usize, &(usize, usize))| match field.get(low) {
        Some(&other) => seat(&pasts, (field[high], other), table + usize::from(tournament.round())),
        None => BySide { south: Some(field[high]), north: None },
    };
    (count >= 2 && 2 * pairs.len() >= count).then(|| pairs.iter().enumerate().map(seats).collect())
}
