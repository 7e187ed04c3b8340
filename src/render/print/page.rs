//! Lines and text on a PDF page, with y growing downward as in the other pictures.

use std::collections::BTreeMap;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use tiny_skia::{PathSegment, Transform};

use crate::render::geometry::{Point, point};
use crate::render::text::{BODY, BOLD, Line};

/// Landscape, in points: as long as Letter and as tall as A4, so that it fits both unscaled.
pub const PAGE: Point = point(792.0, 595.0);
pub const MARGIN: f32 = 30.0;
pub const BODY_NAME: Name = Name(b"Manrope-Medium");
/// PDF measures glyphs in thousandths of an em.
pub const UNITS_PER_EM: f32 = 1000.0;

pub struct Page {
    pub content: Content,
    /// What each glyph of the body text stands for, so that it can be copied or read aloud.
    pub glyph_texts: BTreeMap<u16, String>,
}

impl Page {
    pub fn new() -> Page {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, PAGE.y]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Page { content, glyph_texts: BTreeMap::new() }
    }

    pub fn line(&mut self, line: &[Point], origin: Point, width: f32) {
        let Some((first, rest)) = line.split_first() else { return };
        self.content.set_line_width(width).move_to(origin.x + first.x, origin.y + first.y);
        for next in rest {
            self.content.line_to(origin.x + next.x, origin.y + next.y);
        }
        self.content.stroke();
    }

    /// Centred bold text, which is upside down for the far player if `facing` is -1.
    pub fn label(&mut self, text: &str, size: f32, centre: Point, facing: f32) {
        let line = Line::shape(&BOLD, text);
        let turned = Transform::from_row(facing, 0.0, 0.0, facing, centre.x, centre.y);
        self.add_outlines(&line, size, turned.pre_translate(-line.width * size / 2.0, size * 0.36));
        self.content.fill_nonzero();
    }

    /// Bold text from `start`, shrunk if it is wider than `room`.
    pub fn heading(&mut self, text: &str, start: Point, room: f32) {
        let line = Line::shape(&BOLD, text);
        let size = (room / line.width).min(12.0);
        self.add_outlines(&line, size, Transform::from_translate(start.x, start.y));
        self.content.fill_nonzero();
    }

    /// Letters to colour in. Filling them with white hides the lines where their parts overlap.
    pub fn hollow_title(&mut self, text: &str, baseline: f32) {
        let line = Line::shape(&BOLD, text);
        let size = ((PAGE.x - 2.0 * MARGIN) / line.width).min(42.0);
        let centred = Transform::from_translate((PAGE.x - line.width * size) / 2.0, baseline);
        self.content.set_line_width(2.0).set_fill_gray(1.0);
        self.add_outlines(&line, size, centred);
        self.content.stroke();
        self.add_outlines(&line, size, centred);
        self.content.fill_nonzero().set_fill_gray(0.0);
    }

    /// Text in the embedded font, with each glyph where shaping put it.
    pub fn body_text(&mut self, text: &str, size: f32, start: Point) {
        let line = Line::shape(&BODY, text);
        self.content.begin_text().set_font(BODY_NAME, size);
        for level in line.glyphs.chunk_by(|a, b| a.at.y == b.at.y) {
            let baseline = start.y + level[0].at.y * size;
            self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, baseline]);
            let mut shown = self.content.show_positioned();
            let (mut items, mut pen) = (shown.items(), 0.0);
            for glyph in level {
                let back = ((pen - glyph.at.x) * UNITS_PER_EM).round();
                if back != 0.0 {
                    items.adjust(back);
                }
                items.show(Str(&glyph.id.to_be_bytes()));
                pen += glyph.font.advance(glyph.id) - back / UNITS_PER_EM;
                let cluster = || text[glyph.cluster..line.cluster_end(glyph, text)].to_owned();
                self.glyph_texts.entry(glyph.id).or_insert_with(cluster);
            }
        }
        self.content.end_text();
    }

    /// Adds a line's glyphs to the current path.
    fn add_outlines(&mut self, line: &Line, size: f32, place: Transform) {
        let outlines = line.glyphs.iter().filter_map(|glyph| {
            let placed = place.pre_scale(size, size).pre_translate(glyph.at.x, glyph.at.y);
            glyph.font.outline(glyph.id)?.transform(placed)
        });
        for outline in outlines {
            let mut pen = tiny_skia::Point::zero();
            for segment in outline.segments() {
                let (one, two, end) = match segment {
                    PathSegment::MoveTo(to) => {
                        self.content.move_to(to.x, to.y);
                        pen = to;
                        continue;
                    }
                    PathSegment::Close => {
                        self.content.close_path();
                        continue;
                    }
                    PathSegment::LineTo(to) => (pen, to, to),
                    PathSegment::QuadTo(bend, to) => (toward(pen, bend), toward(to, bend), to),
                    PathSegment::CubicTo(one, two, to) => (one, two, to),
                };
                self.content.cubic_to(one.x, one.y, two.x, two.y, end.x, end.y);
                pen = end;
            }
        }
    }
}

/// The control point of a cubic curve that matches a quadratic one with this `bend`.
fn toward(end: tiny_skia::Point, bend: tiny_skia::Point) -> tiny_skia::Point {
    tiny_skia::Point::from_xy((end.x + 2.0 * bend.x) / 3.0, (end.y + 2.0 * bend.y) / 3.0)
}
