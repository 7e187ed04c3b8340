//! Where everything lies, in pixels, as South sees it. The board is the same turned half round.

use crate::render::geometry::{Point, curve, point};
use crate::rules::{Hole, MAX_PITS, Pit, Preset, Rules, Side};

pub const HEIGHT: u32 = 580;
/// Half the height of the board's top.
pub const HALF_DEPTH: f32 = 214.0;
/// From the middle of the board to the middle of a row of pits, and of its row of counts.
pub const ROW: f32 = 91.0;
const COUNTS: f32 = 181.0;
/// Half the breadth of a boat's round tip.
pub const TIP: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub pits: u8,
    pub boat: bool,
}

impl Layout {
    pub fn of(rules: Rules) -> Layout {
        Layout { pits: rules.pits(), boat: rules.preset() == Preset::Chakot }
    }

    /// The picture's width. A boat needs room for its prow and stern.
    pub fn width(self) -> u32 {
        if self.boat { 2 * (self.store_x() as u32 + 212) } else { 960 }
    }

    /// The middle of the board's top, above that of the picture because the board's front shows.
    pub fn centre(self) -> Point {
        point((self.width() / 2) as f32, (HEIGHT / 2 - 6) as f32)
    }

    pub fn half_length(self) -> f32 {
        self.centre().x - 14.0
    }

    /// From one pit to the next.
    pub fn pitch(self) -> f32 {
        match self.pits {
            4 if !self.boat => 160.0,
            5 if !self.boat => 130.0,
            _ => 112.0,
        }
    }

    /// From the middle of the board to the middle of a store.
    pub fn store_x(self) -> f32 {
        if self.boat { self.pitch() * f32::from(self.pits + 1) / 2.0 + 4.0 } else { 392.0 }
    }

    pub fn columns(self) -> impl Iterator<Item = Pit> {
        Pit::ALL.into_iter().take(self.pits.into())
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> {
        Side::BOTH.into_iter().flat_map(move |side| {
            self.columns().map(move |pit| Hole::Pit(side, pit)).chain([Hole::Store(side)])
        })
    }

    /// The hole that lies, for South, where `hole` lies for `viewer`.
    pub fn as_seen_by(self, hole: Hole, viewer: Side) -> Hole {
        match (viewer, hole) {
            (Side::South, _) => hole,
            (Side::North, Hole::Store(side)) => Hole::Store(side.opponent()),
            (Side::North, Hole::Pit(side, pit)) => {
                Hole::Pit(side.opponent(), Pit::ALL[usize::from(self.pits) - 1 - pit.index()])
            }
        }
    }

    /// The middle of a hole.
    pub fn place(self, hole: Hole) -> Point {
        self.centre()
            + match hole {
                Hole::Pit(side, pit) => {
                    let column = pit.index() as f32 - f32::from(self.pits - 1) / 2.0;
                    point(column * self.pitch(), ROW * facing(side))
                }
                Hole::Store(side) => point(self.store_x() * facing(side), 0.0),
            }
    }

    /// Half a hole's width and height.
    pub fn half_size(self, hole: Hole) -> Point {
        match hole {
            Hole::Pit(..) => point((self.pitch() / 2.0 - 6.0).min(63.0), 63.0),
            Hole::Store(_) if self.boat => point(50.0, 100.0),
            // Its ends are level with the pits' and as wide, so its pixels repeat theirs.
            Hole::Store(_) => point(50.0, ROW + 63.0),
        }
    }

    /// The middle of a hole's count.
    pub fn count_place(self, hole: Hole) -> Point {
        let away = match hole {
            Hole::Pit(side, _) => (COUNTS - ROW) * facing(side),
            Hole::Store(side) => {
                (self.half_size(hole).y + if self.boat { 29.0 } else { 27.0 }) * facing(side)
            }
        };
        self.place(hole) + point(0.0, away)
    }

    /// The line along which sowing arrives at a hole's count.
    pub fn arrow_to(self, hole: Hole) -> Vec<Point> {
        let (Hole::Pit(side, _) | Hole::Store(side)) = hole;
        let last = Hole::Pit(Side::South, Pit::ALL[usize::from(self.pits) - 1]);
        let to = self.count_place(hole);
        let between = |from: Point, gap: f32| {
            let along = (to - from).unit();
            vec![from + along * 36.0, to - along * gap]
        };
        match self.as_seen_by(hole, side) {
            Hole::Store(_) => between(self.count_place(self.as_seen_by(last, side)), 43.0),
            Hole::Pit(_, pit) if pit.index() > 0 => {
                between(to - point(self.pitch() * facing(side), 0.0), 36.0)
            }
            Hole::Pit(..) => {
                let store = Hole::Store(side.opponent());
                let end = self.place(store) + point(0.0, self.half_size(store).y * facing(side));
                let from = end + point(0.0, 12.0 * facing(side));
                let (outward, short) = if self.boat { (6.0, 22.0) } else { (4.0, 0.0) };
                let bend = point(from.x, to.y) + point(outward, -short) * facing(side);
                curve(from, bend, to - (to - bend).unit() * 36.0)
            }
        }
    }

    /// Half the boat's breadth at `x` from its middle: a full hull that draws in to a slim tip.
    pub fn half_breadth(self, x: f32) -> f32 {
        let along = ((self.half_length() - TIP - x.abs()) / 370.0).clamp(0.0, 1.0);
        let hollowed = along * along * 1.05 / (along + 0.05);
        TIP + (HALF_DEPTH - TIP) * (1.0 - (1.0 - hollowed).powi(3))
    }
}

/// 1 for the side that sows rightward along the bottom, and -1 for the other.
pub fn facing(side: Side) -> f32 {
    match side {
        Side::South => 1.0,
        Side::North => -1.0,
    }
}

/// Room for every hole of the widest board.
pub const HOLES: usize = 2 * (MAX_PITS + 1);

/// A hole's place in a table of all [`HOLES`].
pub fn hole_index(hole: Hole) -> usize {
    match hole {
        Hole::Pit(side, pit) => 2 * pit.index() + side as usize,
        Hole::Store(side) => 2 * MAX_PITS + side as usize,
    }
}
