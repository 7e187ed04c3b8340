use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::excerpt::excerpt;
use super::family::Family;

/// What happens when the last stone lands in an empty pit of the mover's own row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Capture {
    /// The landing stone goes to the store with whatever lies opposite, even nothing.
    Always,
    /// The landing stone and the opposite stones go to the store, but only if there are any.
    WhenOpposite,
    /// The opposite stones go to the store and the landing stone stays.
    OppositeOnly,
    /// Nothing is captured.
    None,
}

impl Capture {
    /// Every capture rule.
    pub const ALL: &[Capture] =
        &[Capture::Always, Capture::WhenOpposite, Capture::OppositeOnly, Capture::None];

    /// The name that options and notation use.
    pub const fn name(self) -> &'static str {
        match self {
            Capture::Always => "always",
            Capture::WhenOpposite => "when-opposite",
            Capture::OppositeOnly => "opposite-only",
            Capture::None => "none",
        }
    }
}

impl FromStr for Capture {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Capture::ALL.iter().find(|capture| capture.name().eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| RulesError::Capture(text.to_owned()))
    }
}

/// A named rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The classic 48-stone game.
    #[default]
    Traditional,
    /// The 24-stone game for learning.
    Quick,
    /// No extra turns and no captures.
    Young,
    /// The 36-counter game of the museum leaflet.
    Museum,
    /// The rule of most boxed sets and apps.
    Kalah,
    /// The museum game on a ten-hole boat, after Thailand's Main Chakot.
    Chakot,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &[Preset] = &[
        Preset::Traditional,
        Preset::Quick,
        Preset::Young,
        Preset::Museum,
        Preset::Kalah,
        Preset::Chakot,
    ];

    /// The name that options and notation use.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::Traditional => "traditional",
            Preset::Quick => "quick",
            Preset::Young => "young",
            Preset::Museum => "museum",
            Preset::Kalah => "kalah",
            Preset::Chakot => "chakot",
        }
    }

    /// The preset's rules, with no overrides.
    pub const fn rules(self) -> Rules {
        let (pits, stones, extra_turn, capture) = match self {
            Preset::Traditional => (6, 4, true, Capture::Always),
            Preset::Quick => (6, 2, true, Capture::Always),
            Preset::Young => (6, 4, false, Capture::None),
            Preset::Museum => (6, 3, true, Capture::OppositeOnly),
            Preset::Kalah => (6, 4, true, Capture::WhenOpposite),
            Preset::Chakot => (5, 3, true, Capture::OppositeOnly),
        };
        Rules { preset: self, pits, stones, extra_turn, capture }
    }
}

impl FromStr for Preset {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Preset::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| RulesError::Preset(text.to_owned()))
    }
}

/// A preset with its overrides. As text: `kalah` or `kalah,stones=5,extra-turn=no`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    pits: u8,
    stones: u8,
    extra_turn: bool,
    capture: Capture,
}

impl Rules {
    /// How many pits a side may have.
    pub const PITS: RangeInclusive<u8> = 4..=6;
    /// How many stones a pit may start with.
    pub const STONES: RangeInclusive<u8> = 1..=6;

    /// The preset that these rules started from.
    pub const fn preset(self) -> Preset {
        self.preset
    }

    pub(crate) const fn family(self) -> Family {
        match self.preset {
            Preset::Traditional
            | Preset::Quick
            | Preset::Young
            | Preset::Museum
            | Preset::Kalah
            | Preset::Chakot => Family::Kalah,
        }
    }

    /// Pits a side.
    pub const fn pits(self) -> u8 {
        self.pits
    }

    /// Stones a pit at the start.
    pub const fn stones(self) -> u8 {
        self.stones
    }

    /// Whether a last stone in the mover's store earns another move.
    pub const fn extra_turn(self) -> bool {
        self.extra_turn
    }

    /// The capture rule.
    pub const fn capture(self) -> Capture {
        self.capture
    }

    /// Whether no override changes the preset.
    pub fn is_preset(self) -> bool {
        self == self.preset.rules()
    }

    /// These rules with another number of pits.
    pub fn with_pits(self, pits: u8) -> Result<Rules, RulesError> {
        Rules::PITS
            .contains(&pits)
            .then_some(Rules { pits, ..self })
            .ok_or_else(|| RulesError::Pits(pits.to_string()))
    }

    /// These rules with another number of stones.
    pub fn with_stones(self, stones: u8) -> Result<Rules, RulesError> {
        let rules = Rules::STONES.contains(&stones).then_some(Rules { stones, ..self });
        rules.ok_or_else(|| RulesError::Stones(stones.to_string()))
    }

    /// These rules with or without the extra turn.
    pub const fn with_extra_turn(self, extra_turn: bool) -> Rules {
        Rules { extra_turn, ..self }
    }

    /// These rules with another capture rule.
    pub const fn with_capture(self, capture: Capture) -> Rules {
        Rules { capture, ..self }
    }

    /// Applies one override as people type it, such as `stones` and `5`.
    pub(crate) fn with_override(self, name: &str, value: &str) -> Result<Rules, RulesError> {
        match name.to_ascii_lowercase().as_str() {
            "pits" => {
                self.with_pits(value.parse().map_err(|_| RulesError::Pits(value.to_owned()))?)
            }
            "stones" => {
                self.with_stones(value.parse().map_err(|_| RulesError::Stones(value.to_owned()))?)
            }
            "capture" => Ok(self.with_capture(value.parse()?)),
            "extra-turn" => match value.to_ascii_lowercase().as_str() {
                "yes" | "true" => Ok(self.with_extra_turn(true)),
                "no" | "false" => Ok(self.with_extra_turn(false)),
                _ => Err(RulesError::ExtraTurn(value.to_owned())),
            },
            _ => Err(RulesError::Override(name.to_owned())),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = self.preset.rules();
        f.write_str(self.preset.name())?;
        if self.stones != base.stones {
            write!(f, ",stones={}", self.stones)?;
        }
        if self.pits != base.pits {
            write!(f, ",pits={}", self.pits)?;
        }
        if self.extra_turn != base.extra_turn {
            write!(f, ",extra-turn={}", if self.extra_turn { "yes" } else { "no" })?;
        }
        if self.capture != base.capture {
            write!(f, ",capture={}", self.capture.name())?;
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split(',').map(str::trim);
        let preset: Preset = parts.next().unwrap_or_default().parse()?;
        parts.try_fold(preset.rules(), |rules, part| {
            let (name, value) =
                part.split_once('=').ok_or_else(|| RulesError::Override(part.to_owned()))?;
            rules.with_override(name.trim(), value.trim())
        })
    }
}

/// Why a rule set was refused. Each variant holds the offending text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error("{} is not a rule set: choose traditional, quick, young, museum, kalah or chakot", excerpt(.0))]
    Preset(String),
    /// No capture rule has this name.
    #[error("{} is not a capture rule: choose always, when-opposite, opposite-only or none", excerpt(.0))]
    Capture(String),
    /// The number of pits is out of range.
    #[error("pits must be 4, 5 or 6, not {}", excerpt(.0))]
    Pits(String),
    /// The number of stones is out of range.
    #[error("stones must be a number from 1 to 6, not {}", excerpt(.0))]
    Stones(String),
    /// The extra turn is neither on nor off.
    #[error("extra-turn must be yes or no, not {}", excerpt(.0))]
    ExtraTurn(String),
    /// No override has this name.
    #[error("{} is not an override: write stones=N, pits=N, extra-turn=yes|no or capture=RULE", excerpt(.0))]
    Override(String),
}
