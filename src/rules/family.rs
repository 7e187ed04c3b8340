use std::ops::RangeInclusive;

use super::limits::{MAX_STONES, MOST_STONES};

/// Rule sets that are sown and won alike, and so share a rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    #[default]
    Kalah,
    Oware,
    Avalanche,
    Congkak,
}

impl Family {
    pub const ALL: [Family; 4] = [Family::Kalah, Family::Oware, Family::Avalanche, Family::Congkak];

    pub const fn name(self) -> &'static str {
        match self {
            Family::Kalah => "kalah",
            Family::Oware => "oware",
            Family::Avalanche => "avalanche",
            Family::Congkak => "congkak",
        }
    }

    pub fn from_name(name: &str) -> Option<Family> {
        Family::ALL.into_iter().find(|family| family.name().eq_ignore_ascii_case(name))
    }

    /// Whether a last stone in a pit that was not empty lifts that pit and sows on.
    pub const fn is_relay(self) -> bool {
        matches!(self, Family::Avalanche | Family::Congkak)
    }

    pub const fn is_clockwise(self) -> bool {
        matches!(self, Family::Congkak)
    }

    /// How many pits a side may have.
    pub const fn pits(self) -> RangeInclusive<u8> {
        match self {
            Family::Kalah | Family::Avalanche => 4..=6,
            Family::Oware => 6..=6,
            Family::Congkak => 5..=7,
        }
    }

    /// How many stones a pit may start with.
    pub const fn stones(self) -> RangeInclusive<u8> {
        match self {
            Family::Kalah | Family::Avalanche => 1..=6,
            Family::Oware => 4..=4,
            Family::Congkak => 1..=7,
        }
    }

    /// The most stones in one game.
    pub const fn most_stones(self) -> u8 {
        match self {
            Family::Kalah | Family::Avalanche => MAX_STONES,
            Family::Oware => 48,
            Family::Congkak => MOST_STONES,
        }
    }
}
