//! The named rule sets, and the capture rules of Kalah.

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
    /// Oware under the abapa rules of competitions. It is not Kalah.
    Oware,
    /// The relay game of the phone apps. It is not Kalah.
    Avalanche,
    /// The relay game of Malaysia, clockwise on a seven-pit boat. It is not Kalah.
    Congkak,
}

impl Preset {
    /// Every preset of Kalah, the default first.
    pub const ALL: &[Preset] = Preset::EVERY.split_at(6).0;

    /// Every preset of every family.
    pub(crate) const EVERY: &[Preset] = &[
        Preset::Traditional,
        Preset::Quick,
        Preset::Young,
        Preset::Museum,
        Preset::Kalah,
        Preset::Chakot,
        Preset::Oware,
        Preset::Avalanche,
        Preset::Congkak,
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
            Preset::Oware => "oware",
            Preset::Avalanche => "avalanche",
            Preset::Congkak => "congkak",
        }
    }

    pub(crate) const fn family(self) -> Family {
        match self {
            Preset::Traditional
            | Preset::Quick
            | Preset::Young
            | Preset::Museum
            | Preset::Kalah
            | Preset::Chakot => Family::Kalah,
            Preset::Oware => Family::Oware,
            Preset::Avalanche => Family::Avalanche,
            Preset::Congkak => Family::Congkak,
        }
    }

    /// Whether fair starts are known: `young` and Oware are too deep to prove.
    pub(crate) const fn can_shuffle(self) -> bool {
        !matches!(self, Preset::Young | Preset::Oware)
    }
}
