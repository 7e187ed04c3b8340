//! The rows that a shuffled start may have, in a seeded order.

use std::collections::HashSet;
use std::iter;

use crate::engine::rng::SplitMix64;
use crate::rules::Rules;

const SEED: u64 = 1;

/// Every row but the usual one that has the usual total and no empty pit, each once. The stones are
/// dealt one by one, so even rows tend to come before lopsided ones.
pub fn shuffled_rows(rules: Rules) -> impl Iterator<Item = Vec<u8>> {
    let (pits, total) = (usize::from(rules.pits()), usize::from(rules.pits() * rules.stones()));
    let mut rng = SplitMix64(SEED);
    let deal = move || {
        let mut row = vec![1; pits];
        (pits..total).for_each(|_| row[rng.up_to(pits as u32 - 1) as usize] += 1);
        row
    };
    // A row is a choice of `pits - 1` cuts among the gaps between its stones.
    let rows = (1..pits).fold(1, |ways, cut| ways * (total - cut) / cut);
    let mut seen = HashSet::from([vec![rules.stones(); pits]]);
    iter::repeat_with(deal).filter(move |row| seen.insert(row.clone())).take(rows - 1)
}
