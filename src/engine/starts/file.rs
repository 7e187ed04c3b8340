//! The text of `assets/fair-starts.txt`, which is the same on every machine.

use std::io;

use super::rows::shuffled_rows;
use crate::engine::config::EngineConfig;
use crate::engine::kalah::FairnessTest;
use crate::engine::relay::first_turn_is_fair;
use crate::rules::{Family, Position, Preset, Side};

pub const STARTS_A_PRESET: usize = 200;
const HEADING: &str = "\
# Written by: mancala tables starts --out assets/fair-starts.txt
# A preset, then the row that both players get, from their own seat and in sowing order.
";

/// The whole file. `found` is called for each start.
pub fn write_starts(config: &EngineConfig, found: &dyn Fn()) -> io::Result<String> {
    let add = |text: String, preset| Ok(text + &lines_of(preset, config, found)?);
    Preset::EVERY.iter().copied().filter(|it| it.can_shuffle()).try_fold(HEADING.to_owned(), add)
}

/// A line for each of the first rows that pass the preset's test.
pub fn lines_of(preset: Preset, config: &EngineConfig, found: &dyn Fn()) -> io::Result<String> {
    let (rules, mut lines) = (preset.rules(), Vec::new());
    let is_kalah = rules.family() == Family::Kalah;
    let kalah_test = is_kalah.then(|| FairnessTest::new(rules, config)).transpose()?;
    for row in shuffled_rows(rules) {
        let start = Position::from_row(rules, &row, Side::South);
        let is_fair = match &kalah_test {
            Some(test) => test.passes(&start)?,
            None => first_turn_is_fair(rules, &start),
        };
        if is_fair {
            let counts: Vec<String> = row.iter().map(u8::to_string).collect();
            lines.push(format!("{} {}\n", preset.name(), counts.join(",")));
            found();
        }
        if lines.len() == STARTS_A_PRESET {
            break;
        }
    }
    Ok(lines.concat())
}
