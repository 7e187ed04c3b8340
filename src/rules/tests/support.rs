use proptest::prelude::*;
use proptest::sample::select;

use crate::rules::{Capture, Preset, Rules};

/// Any preset with any overrides that it has.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let parts = (select(Preset::EVERY), 4..=7_u8, 1..=7_u8, select(Capture::ALL), any::<bool>());
    parts.prop_map(|(preset, pits, stones, capture, extra_turn)| {
        let rules = preset.rules().with_capture(capture).with_extra_turn(extra_turn);
        let rules = rules.with_pits(pits).unwrap_or(rules);
        rules.with_stones(stones).unwrap_or(rules)
    })
}
