//! Who won, and counts of that.

use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Draw,
}

impl Outcome {
    /// This one game in `side`'s record.
    pub fn tally(self, side: Side) -> Tally {
        Tally {
            wins: (self == Outcome::Won(side)).into(),
            losses: (self == Outcome::Won(side.opponent())).into(),
            draws: (self == Outcome::Draw).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// A win is a point and a draw half of one.
    pub fn half_points(self) -> u32 {
        2 * self.wins + self.draws
    }

    pub fn points(self) -> f64 {
        f64::from(self.half_points()) / 2.0
    }
}
