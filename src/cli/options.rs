//! Options that several commands take.

use std::num::NonZeroU8;

use super::Failure;
use crate::rules::Rules;

#[derive(clap::Args)]
pub struct RulesArgs {
    /// traditional, quick, young, museum, kalah or chakot; overrides may follow, as in kalah,stones=5
    #[arg(long, value_name = "R", default_value = "traditional")]
    rules: String,
    /// Stones a pit, 1 to 6
    #[arg(long, value_name = "N")]
    stones: Option<String>,
    /// Pits a side, 4 to 6
    #[arg(long, value_name = "N")]
    pits: Option<String>,
    /// Whether a last stone in the mover's store earns another move
    #[arg(long, value_name = "yes|no")]
    extra_turn: Option<String>,
    /// always, when-opposite, opposite-only or none
    #[arg(long, value_name = "RULE")]
    capture: Option<String>,
}

impl RulesArgs {
    pub fn rules(&self) -> Result<Rules, Failure> {
        let overrides = [
            ("stones", &self.stones),
            ("pits", &self.pits),
            ("extra-turn", &self.extra_turn),
            ("capture", &self.capture),
        ];
        let mut given =
            overrides.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)));
        Ok(given.try_fold(self.rules.parse()?, |rules: Rules, (name, value)| {
            rules.with_override(name, value)
        })?)
    }
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, |threads| usize::from(threads.get()))
    }
}
