//! The parts of a picture that no move changes, made once for each kind of board.

use std::array;
use std::sync::OnceLock;

use super::arrows::{GAP, arrow_to};
use super::background::draw_background;
use super::layout::{HOLES, Layout, Model, TAG_RIM, facing, hole_index};
use super::slots::slots;
use super::stone::{Sprite, radius};
use crate::render::geometry::{Point, arrowhead, capsule, curve, point, star};
use crate::render::raster::{Canvas, Mask};
use crate::render::theme::{STONE_COLOURS, Theme};
use crate::rules::{BySide, Hole, MOST_COLUMNS, Pit, Rules, Side};

/// A lit arrow with less room than this is only a head.
const SHORTEST_SHAFT: f32 = 20.0;

pub struct Assets {
    pub theme: Theme,
    pub layout: Layout,
    pub background: Canvas,
    pub stones: [Sprite; STONE_COLOURS],
    pub pit_ring: Mask,
    pub dashed_ring: Mask,
    pub store_ring: Mask,
    pub star: Mask,
    pub pointer: Mask,
    /// An arrow that jumps over something, the way that each row is sown.
    pub hops: BySide<Mask>,
    holes: [HoleAssets; HOLES],
}

/// What belongs to one hole. The arrows are placed from the picture's corner.
#[derive(Default)]
pub struct HoleAssets {
    pub slots: Vec<Point>,
    pub arrow: Arrow,
    /// Shorter, because tags are wider than counts.
    pub arrow_among_tags: Arrow,
}

/// The way by which sowing arrives at a hole.
#[derive(Default)]
pub struct Arrow {
    /// Shows the direction of sowing.
    pub plain: Mask,
    /// Shows that the last sowing came this way.
    pub lit: Mask,
}

impl Assets {
    pub fn cached(theme: Theme, rules: Rules) -> &'static Assets {
        static CACHE: [[[OnceLock<Assets>; MOST_COLUMNS]; Model::COUNT]; 2] =
            [const { [const { [const { OnceLock::new() }; MOST_COLUMNS] }; Model::COUNT] }; 2];
        let layout = Layout::of(rules);
        CACHE[theme as usize][layout.model as usize][usize::from(layout.pits - 1)]
            .get_or_init(|| Assets::new(theme, layout))
    }

    pub fn new(theme: Theme, layout: Layout) -> Assets {
        let mut holes: [HoleAssets; HOLES] = Default::default();
        for hole in layout.holes() {
            holes[hole_index(hole)] = HoleAssets::new(layout, hole);
        }
        let pit = capsule(layout.half_size(Hole::Pit(Side::South, Pit::ALL[0])));
        let store = capsule(layout.half_size(Hole::Store(Side::South)));
        let hop = |side| {
            let reach = 25.0 * facing(side) * layout.sense();
            let line = curve(point(-reach, 12.0), point(0.0, -32.0), point(reach, 12.0));
            Mask::stroked(&[&line, &arrowhead(&line, 8.0)], 5.0)
        };
        Assets {
            theme,
            layout,
            background: draw_background(theme, layout),
            stones: array::from_fn(|colour| Sprite::new(theme, layout.piece(), colour)),
            pit_ring: Mask::stroked(&[&pit], 6.0),
            dashed_ring: Mask::dashed(&pit, 6.0, 22.0),
            store_ring: Mask::stroked(&[&store], 6.0),
            star: Mask::filled(&star(15.0)),
            pointer: Mask::filled(&[point(-8.0, -11.0), point(11.0, 0.0), point(-8.0, 11.0)]),
            hops: BySide::from_fn(hop),
            holes,
        }
    }

    pub fn hole(&self, hole: Hole) -> &HoleAssets {
        &self.holes[hole_index(hole)]
    }
}

impl HoleAssets {
    fn new(layout: Layout, hole: Hole) -> HoleAssets {
        HoleAssets {
            slots: slots(layout.half_size(hole), radius(layout.piece()), hole_index(hole) as u32),
            arrow: Arrow::along(&arrow_to(layout, hole, GAP)),
            arrow_among_tags: Arrow::along(&arrow_to(
                layout,
                hole,
                layout.half_tag().x + TAG_RIM + 4.0,
            )),
        }
    }
}

impl Arrow {
    fn along(line: &[Point]) -> Arrow {
        let whole = |size, width| Mask::stroked(&[line, &arrowhead(line, size)], width);
        match *line {
            [from, to] if from.y == to.y => {
                let head = |size: f32, width| {
                    let tip = (from + to) * 0.5 + (to - from).unit() * (size / 2.0);
                    Mask::stroked(&[&arrowhead(&[from, tip], size)], width)
                };
                let has_shaft = (to - from).length() >= SHORTEST_SHAFT;
                let lit = if has_shaft { whole(9.0, 6.0) } else { head(7.0, 5.0) };
                Arrow { plain: head(6.0, 3.0), lit }
            }
            _ => Arrow { plain: whole(6.0, 3.0), lit: whole(9.0, 6.0) },
        }
    }
}
