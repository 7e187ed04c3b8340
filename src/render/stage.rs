//! The parts of a picture that no move changes, made once for each kind of board.

use std::sync::OnceLock;

use super::Theme;
use super::canvas::Canvas;
use super::carving::carve;
use super::glass::{self, Sprite};
use super::heaps::{self, HOLES};
use super::layout::Layout;
use super::shapes::{Point, Stamp, arrowhead, capsule, point, star};
use super::theme::GLASSES;
use crate::rules::{Hole, Pit, Rules, Side};

pub struct Stage {
    pub theme: Theme,
    pub layout: Layout,
    pub board: Canvas,
    pub stones: [Sprite; GLASSES],
    pub pit_ring: Stamp,
    pub dashed_ring: Stamp,
    pub store_ring: Stamp,
    pub star: Stamp,
    pub pointer: Stamp,
    fittings: [Fittings; HOLES],
}

/// What belongs to one hole. The arrows are placed from the picture's corner.
#[derive(Default)]
pub struct Fittings {
    pub slots: Vec<Point>,
    /// Shows the direction of sowing.
    pub inlaid_arrow: Stamp,
    /// Shows that the last sowing came this way.
    pub lit_arrow: Stamp,
}

impl Stage {
    pub fn cached(theme: Theme, rules: Rules) -> &'static Stage {
        const WIDTHS: usize = (*Rules::PITS.end() - *Rules::PITS.start() + 1) as usize;
        static STAGES: [[[OnceLock<Stage>; WIDTHS]; 2]; 2] =
            [const { [const { [const { OnceLock::new() }; WIDTHS] }; 2] }; 2];
        let layout = Layout::of(rules);
        let width = usize::from(layout.pits - Rules::PITS.start());
        STAGES[theme as usize][usize::from(layout.boat)][width]
            .get_or_init(|| Stage::new(theme, layout))
    }

    pub fn new(theme: Theme, layout: Layout) -> Stage {
        let mut fittings: [Fittings; HOLES] = Default::default();
        for hole in layout.holes() {
            fittings[heaps::index(hole)] = Fittings::new(layout, hole);
        }
        let pit = capsule(layout.half_size(Hole::Pit(Side::South, Pit::ALL[0])));
        let store = capsule(layout.half_size(Hole::Store(Side::South)));
        Stage {
            theme,
            layout,
            board: carve(theme, layout),
            stones: theme.colours().glass.each_ref().map(|glass| Sprite::new(theme, glass)),
            pit_ring: Stamp::stroked(&[&pit], 6.0),
            dashed_ring: Stamp::dashed(&pit, 6.0, 22.0),
            store_ring: Stamp::stroked(&[&store], 6.0),
            star: Stamp::filled(&star(15.0)),
            pointer: Stamp::filled(&[point(-8.0, -11.0), point(11.0, 0.0), point(-8.0, 11.0)]),
            fittings,
        }
    }

    pub fn fittings(&self, hole: Hole) -> &Fittings {
        &self.fittings[heaps::index(hole)]
    }
}

impl Fittings {
    fn new(layout: Layout, hole: Hole) -> Fittings {
        let line = layout.approach(hole);
        let inlaid_arrow = match line[..] {
            [from, to] if from.y == to.y => {
                let tip = (from + to) * 0.5 + (to - from).unit() * 3.0;
                Stamp::stroked(&[&arrowhead(&[from, tip], 6.0)], 3.0)
            }
            _ => Stamp::stroked(&[&line, &arrowhead(&line, 6.0)], 3.0),
        };
        Fittings {
            slots: glass::slots(layout.half_size(hole), heaps::index(hole) as u32),
            inlaid_arrow,
            lit_arrow: Stamp::stroked(&[&line, &arrowhead(&line, 9.0)], 6.0),
        }
    }
}
