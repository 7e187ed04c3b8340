use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::family::Family;
use super::preset::{Capture, Preset};
use super::rules_error::RulesError;

impl FromStr for Capture {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Capture::ALL.iter().find(|capture| capture.name().eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| RulesError::Capture(text.to_owned()))
    }
}

impl FromStr for Preset {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Preset::EVERY.iter().find(|preset| preset.name().eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| RulesError::Preset(text.to_owned()))
    }
}

impl Preset {
    /// The preset's rules, with no overrides.
    pub const fn rules(self) -> Rules {
        let (pits, stones, extra_turn, capture) = match self {
            Preset::Traditional => (6, 4, true, Capture::Always),
            Preset::Quick => (6, 2, true, Capture::Always),
            Preset::Young | Preset::Oware => (6, 4, false, Capture::None),
            Preset::Museum => (6, 3, true, Capture::OppositeOnly),
            Preset::Kalah => (6, 4, true, Capture::WhenOpposite),
            Preset::Chakot => (5, 3, true, Capture::OppositeOnly),
            Preset::Avalanche => (6, 4, true, Capture::None),
            Preset::Congkak => (7, 7, true, Capture::WhenOpposite),
        };
        Rules { preset: self, pits, stones, extra_turn, capture, shuffled: false }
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
    /// Only ever set on an unchanged preset that has fair starts.
    shuffled: bool,
}

impl Rules {
    /// How many pits a side may have in Kalah.
    pub const PITS: RangeInclusive<u8> = Family::Kalah.pits();
    /// How many stones a pit may start with in Kalah.
    pub const STONES: RangeInclusive<u8> = Family::Kalah.stones();

    /// The preset that these rules started from.
    pub const fn preset(self) -> Preset {
        self.preset
    }

    pub(crate) const fn family(self) -> Family {
        self.preset.family()
    }

    const fn is_kalah(self) -> bool {
        matches!(self.family(), Family::Kalah)
    }

    /// Pits a side.
    pub const fn pits(self) -> u8 {
        self.pits
    }

    /// Stones a pit at the usual start.
    pub const fn stones(self) -> u8 {
        self.stones
    }

    /// Whether a last stone in the mover's store earns another move.
    pub const fn extra_turn(self) -> bool {
        self.extra_turn
    }

    /// What a last stone in an empty pit of the mover's row captures. Oware captures otherwise.
    pub const fn capture(self) -> Capture {
        self.capture
    }

    /// Whether the pieces are called seeds, not stones.
    pub(crate) const fn has_seeds(self) -> bool {
        matches!(self.family(), Family::Oware | Family::Congkak)
    }

    /// Whether a game begins at a fair start that is drawn at random.
    pub(crate) const fn is_shuffled(self) -> bool {
        self.shuffled
    }

    /// Whether no override changes the preset. A shuffled start does not count as a change.
    pub fn is_preset(self) -> bool {
        self.unshuffled() == self.preset.rules()
    }

    /// These rules with another number of pits.
    pub fn with_pits(self, pits: u8) -> Result<Rules, RulesError> {
        self.with_override("pits", &pits.to_string())
    }

    /// These rules with another number of stones.
    pub fn with_stones(self, stones: u8) -> Result<Rules, RulesError> {
        self.with_override("stones", &stones.to_string())
    }

    /// These rules with or without the extra turn. Only Kalah has the choice, so other games stay as
    /// they are. A change gives up a shuffled start, which would not be fair after it.
    pub const fn with_extra_turn(self, extra_turn: bool) -> Rules {
        let is_change = self.is_kalah() && extra_turn != self.extra_turn;
        if is_change { Rules { extra_turn, ..self.unshuffled() } } else { self }
    }

    /// These rules with another capture rule, on the terms of [`Rules::with_extra_turn`].
    pub const fn with_capture(self, capture: Capture) -> Rules {
        let is_change = self.is_kalah() && capture as u8 != self.capture as u8;
        if is_change { Rules { capture, ..self.unshuffled() } } else { self }
    }

    /// These rules from their usual start.
    pub(crate) const fn unshuffled(self) -> Rules {
        Rules { shuffled: false, ..self }
    }

    /// Applies one override as people type it, such as `stones` and `5`.
    pub(crate) fn with_override(self, name: &str, value: &str) -> Result<Rules, RulesError> {
        let (family, typed) = (self.family(), || value.to_owned());
        let not_offered = || RulesError::NotOffered(self.preset, format!("{name}={value}"));
        let within = |range: RangeInclusive<u8>, kalah_error: fn(String) -> RulesError| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| if self.is_kalah() { kalah_error(typed()) } else { not_offered() })
        };
        let rules = match (name.to_ascii_lowercase().as_str(), &*value.to_ascii_lowercase()) {
            ("start", "usual") => self.unshuffled(),
            ("start", "shuffled") if self.preset.can_shuffle() => Rules { shuffled: true, ..self },
            ("start", "shuffled") => return Err(not_offered()),
            _ if family == Family::Oware => return Err(not_offered()),
            ("start", _) => return Err(RulesError::Start(typed())),
            ("pits", _) => Rules { pits: within(family.pits(), RulesError::Pits)?, ..self },
            ("stones", _) => Rules { stones: within(family.stones(), RulesError::Stones)?, ..self },
            _ if !self.is_kalah() => return Err(not_offered()),
            ("capture", _) => Rules { capture: value.parse()?, ..self },
            ("extra-turn", "yes" | "true") => Rules { extra_turn: true, ..self },
            ("extra-turn", "no" | "false") => Rules { extra_turn: false, ..self },
            ("extra-turn", _) => return Err(RulesError::ExtraTurn(typed())),
            _ => return Err(RulesError::Override(name.to_owned())),
        };
        (!rules.shuffled || rules.is_preset())
            .then_some(rules)
            .ok_or(RulesError::ShuffledAndChanged)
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
        if self.shuffled {
            f.write_str(",start=shuffled")?;
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split(',').map(str::trim);
        let preset: Preset = parts.next().unwrap_or_default().parse()?;
        parts.try_fold(preset.rules(), |rules, part| match part.split_once('=') {
            Some((name, value)) => rules.with_override(name.trim(), value.trim()),
            None if rules.is_kalah() => Err(RulesError::Override(part.to_owned())),
            None => Err(RulesError::NotOffered(preset, part.to_owned())),
        })
    }
}
