//! Pairing a round of a knockout. Pairings `2k` and `2k + 1` of a round lead to pairing `k` of the next.

use super::state::Tournament;
use crate::rules::BySide;

pub fn pair(tournament: &Tournament) -> Vec<BySide<Option<usize>>> {
    let field: Vec<Option<usize>> = match tournament.round() {
        0 => {
            let mut seeds = tournament.by_seed();
            seeds.retain(|&entrant| tournament.is_in(entrant));
            let places = draw(tournament.plan.rounds.unwrap_or(1));
            places.into_iter().map(|seed| seeds.get(seed).copied()).collect()
        }
        last => tournament.pairings_of_round(last).map(|it| tournament.winner_of(it)).collect(),
    };
    field.as_chunks().0.iter().map(|&[south, north]| BySide { south, north }).collect()
}

/// The seeds from the top of the bracket down. The best meet last, and have any byes.
fn draw(rounds: u8) -> Vec<usize> {
    (0..rounds).fold(vec![0], |seeds, _| {
        seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect()
    })
}
