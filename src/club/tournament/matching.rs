//! What the pairing of a Swiss and of an arena share.

use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::state::Tournament;
use crate::rules::{BySide, Side};

/// As many pairs of the places `0..count` as can be made, at the least total cost. A pair whose cost
/// is `None` is never made. The lower place comes first, within a pair and in the list.
pub fn cheapest_pairs(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<u64>,
) -> Vec<(usize, usize)> {
    let all = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    let edges = all.filter_map(|(a, b)| Some((a, b, cost(a, b)?)));
    let graph = UnGraph::<(), u64, usize>::from_edges(edges);
    let dearest = graph.edge_weights().copied().max().unwrap_or(0);
    let Ok(pairs) = max_weight_matching(
        &graph,
        true,
        |edge| Ok::<_, Infallible>(i128::from(dearest + 1 - edge.weight())),
        false,
    );
    let mut pairs: Vec<_> = pairs.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    pairs
}

/// What has happened to one entrant so far.
#[derive(Clone, Default)]
pub struct Past {
    /// The earliest first.
    pub opponents: Vec<usize>,
    /// The pairings that they started, less those that the other player did.
    pub starts: i32,
    pub had_bye: bool,
    /// The place of their last pairing among all, from 1.
    pub last_paired: usize,
}

/// For every entrant.
pub fn pasts(tournament: &Tournament) -> Vec<Past> {
    let mut pasts = vec![Past::default(); tournament.entrants.len()];
    for (number, pairing) in (1..).zip(&tournament.pairings) {
        for side in Side::BOTH {
            let Some(entrant) = pairing.players[side] else { continue };
            let past = &mut pasts[entrant];
            past.last_paired = number;
            match pairing.players[side.opponent()] {
                Some(opponent) => {
                    past.opponents.push(opponent);
                    past.starts += if side == Side::South { 1 } else { -1 };
                }
                None => past.had_bye = true,
            }
        }
    }
    pasts
}

/// Whoever has started less often sits South and starts. If that is neither, the tables take turns.
pub fn seat(pasts: &[Past], (a, b): (usize, usize), table: usize) -> BySide<Option<usize>> {
    let a_starts = (pasts[a].starts, table % 2) <= (pasts[b].starts, 0);
    let (south, north) = if a_starts { (a, b) } else { (b, a) };
    BySide { south: Some(south), north: Some(north) }
}
