use super::excerpt::excerpt;
use super::family::Family;
use super::preset::Preset;

/// Why a rule set was refused. Each variant holds the offending text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error("{} is not a rule set: choose traditional, quick, young, museum, kalah, chakot, oware, avalanche or congkak", excerpt(.0))]
    Preset(String),
    /// No capture rule has this name.
    #[error("{} is not a capture rule: choose always, when-opposite, opposite-only or none", excerpt(.0))]
    Capture(String),
    /// The number of pits is out of Kalah's range.
    #[error("pits must be 4, 5 or 6, not {}", excerpt(.0))]
    Pits(String),
    /// The number of stones is out of Kalah's range.
    #[error("stones must be a number from 1 to 6, not {}", excerpt(.0))]
    Stones(String),
    /// The extra turn is neither on nor off.
    #[error("extra-turn must be yes or no, not {}", excerpt(.0))]
    ExtraTurn(String),
    /// No override has this name.
    #[error("{} is not an override: write stones=N, pits=N, extra-turn=yes|no, capture=RULE or start=shuffled", excerpt(.0))]
    Override(String),
    /// The start is neither the usual one nor shuffled.
    #[error("start must be usual or shuffled, not {}", excerpt(.0))]
    Start(String),
    /// The preset does not have this override, or not with this value.
    #[error("{} cannot have {}: {}", .0.name(), excerpt(.1), overrides(*.0))]
    NotOffered(Preset, String),
    /// A shuffled start was asked for together with another override.
    #[error(
        "shuffled starts are proven fair only for an unchanged rule set: leave out start=shuffled, or the other overrides"
    )]
    ShuffledAndChanged,
}

fn overrides(preset: Preset) -> String {
    let family = preset.family();
    let [stones, pits] = [family.stones(), family.pits()].map(|it| it.into_inner());
    let sizes = format!("stones ({} to {}), pits ({} to {})", stones.0, stones.1, pits.0, pits.1);
    match family {
        Family::Kalah => format!("its overrides are {sizes}, extra-turn and capture"),
        Family::Oware => "it has no overrides, so leave that out".to_owned(),
        Family::Avalanche | Family::Congkak => {
            format!("its overrides are {sizes} and start=shuffled")
        }
    }
}
