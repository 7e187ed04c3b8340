//! Trains both networks of every variant, from fixed seeds.

use std::io;

use super::{effort_training, margin_training};
use crate::engine::kalah::board::Variant;
use crate::engine::kalah::endgame::tables::Endgame;
use crate::engine::kalah::search::evaluation::Evaluator;
use crate::rules::{Capture, Preset, Rules};

/// How thoroughly a variant is trained.
struct Course {
    table_stones: u8,
    margin_rounds: u32,
    effort_rounds: u32,
}

const FOR_PRESETS: Course = Course { table_stones: 20, margin_rounds: 240, effort_rounds: 400 };
const FOR_OTHERS: Course = Course { table_stones: 16, margin_rounds: 30, effort_rounds: 100 };

/// The contents of the weights file. `progress` is told how many variants are done, of how many.
pub fn train_evaluators(progress: &dyn Fn(usize, usize)) -> io::Result<Vec<u8>> {
    let (mut all_margins, mut all_efforts) = (Vec::new(), Vec::new());
    let mut variants: Vec<Rules> = every_variant().collect();
    variants.sort_by_key(|&rules| Variant::of(rules).id());
    for (done, rules) in variants.into_iter().enumerate() {
        progress(done, Variant::COUNT);
        let variant = Variant::of(rules);
        let is_preset = Preset::ALL.iter().any(|preset| Variant::of(preset.rules()) == variant);
        let course = if is_preset { FOR_PRESETS } else { FOR_OTHERS };
        let mut endgame = Endgame::empty(variant);
        while endgame.stones() < course.table_stones {
            endgame.build_next(1, &|_| true)?;
        }
        let margins = margin_training::train(rules, &endgame, course.margin_rounds)?;
        let evaluator = Evaluator::new(&margins);
        all_efforts.extend(effort_training::train(
            rules,
            &evaluator,
            &endgame,
            course.effort_rounds,
        ));
        all_margins.extend(margins);
    }
    Ok([all_margins, all_efforts].concat())
}

/// One rule set of each variant.
pub fn every_variant() -> impl Iterator<Item = Rules> {
    let boards = Rules::PITS.flat_map(|pits| Rules::default().with_pits(pits));
    let turns = boards.flat_map(|rules| [false, true].map(|extra| rules.with_extra_turn(extra)));
    turns.flat_map(|rules| Capture::ALL.iter().map(move |&capture| rules.with_capture(capture)))
}
