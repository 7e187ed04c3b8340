//! A board to print and colour in, with its rules, on one page.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use pdf_writer::types::{
    CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap,
};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{PathSegment, Transform};
use ttf_parser::{Face, GlyphId};

use super::layout::{Layout, facing};
use super::shapes::{Point, arrowhead, capsule, curve, point, rounded_box};
use super::{text, words};
use crate::rules::{Rules, Side};

/// Landscape, in points: as long as Letter and as tall as A4, so that it fits both unscaled.
const PAGE: Point = point(792.0, 595.0);
const MARGIN: f32 = 30.0;
const BOARD_CENTRE: Point = point(PAGE.x / 2.0, 236.0);
const BOARD_HALF: Point = point(PAGE.x / 2.0 - MARGIN, 152.0);
const TEXT_TOP: f32 = 416.0;

const BODY_FILE: &[u8] = include_bytes!("../../assets/fonts/Manrope-Medium.ttf");
static BODY: LazyLock<Face<'static>> = LazyLock::new(|| text::bundled_face(BODY_FILE));
const BODY_NAME: Name = Name(b"Manrope-Medium");

/// The words on the page.
#[derive(Clone, Debug)]
pub(crate) struct Leaflet {
    pub title: String,
    /// The rules, a sentence or two each.
    pub rules: Vec<String>,
    pub making_title: String,
    /// How to make a board, a step each.
    pub making: Vec<String>,
}

/// Draws the board of these rules in outline, above the leaflet's text, as a PDF file.
pub(crate) fn printable_pdf(rules: Rules, leaflet: &Leaflet) -> Vec<u8> {
    let mut page = Page { content: Content::new(), used: BTreeMap::new() };
    page.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, PAGE.y]);
    page.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    page.hollow_heading(&leaflet.title, point(PAGE.x / 2.0, 64.0));
    page.board(Layout::of(rules));

    let (split, gutter) = (500.0, 26.0);
    page.list(&leaflet.rules, point(MARGIN, TEXT_TOP), split - MARGIN);
    let (left, room) = (split + gutter, PAGE.x - MARGIN - split - gutter);
    let size = (room / text::lay_out(&leaflet.making_title, em(1.0)).1).min(12.0);
    page.trace_bold(&leaflet.making_title, size, |_| Transform::from_translate(left, TEXT_TOP));
    page.content.fill_nonzero();
    page.list(&leaflet.making, point(left, TEXT_TOP + 18.0), room);
    page.into_pdf(&leaflet.title)
}

/// Points to a unit of either font, at this size.
fn em(size: f32) -> f32 {
    size / f32::from(BODY.units_per_em())
}

fn body_glyphs(text: &str) -> impl Iterator<Item = (GlyphId, char)> {
    text.chars().filter_map(|letter| Some((BODY.glyph_index(letter)?, letter)))
}

fn advance(glyph: GlyphId) -> f32 {
    BODY.glyph_hor_advance(glyph).unwrap_or_default().into()
}

/// Breaks text between words into lines no wider than `room`.
fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let width = |line: &str| body_glyphs(line).map(|(it, _)| advance(it)).sum::<f32>() * em(size);
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + width(" ") + width(word) <= room => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The page's drawing, with y growing downward as in the other pictures.
struct Page {
    content: Content,
    /// The glyphs of the body text, so that a reader can copy it or have it read aloud.
    used: BTreeMap<u16, char>,
}

impl Page {
    fn board(&mut self, layout: Layout) {
        let stem = if layout.boat { 40.0 } else { 0.0 };
        let pitch = (2.0 * (BOARD_HALF.x - stem - 12.0) / f32::from(layout.pits + 2)).min(108.0);
        let pit = point(pitch / 2.0 - 3.5, 53.0);
        let store_x = pitch * f32::from(layout.pits + 1) / 2.0;
        let store = point(pit.x, if layout.boat { 62.0 } else { 121.0 });
        let length = if layout.boat { BOARD_HALF.x } else { store_x + pitch / 2.0 + 12.0 };
        for (inset, width) in [(0.0, 2.0), (6.0, 0.7)] {
            let half = point(length - inset, BOARD_HALF.y - inset);
            let outline = if layout.boat { hull(half) } else { rounded_box(half, 52.0 - inset) };
            self.line(&outline, BOARD_CENTRE, width);
        }
        let column = |index: usize| (index as f32 - f32::from(layout.pits - 1) / 2.0) * pitch;
        for side in Side::BOTH {
            let turned = |x: f32, y: f32| BOARD_CENTRE + point(x, y) * facing(side);
            self.line(&capsule(store), turned(store_x, 0.0), 1.6);
            self.label(words::STORE, 12.0, turned(store_x, store.y - 22.0), facing(side));
            for index in 0..layout.pits.into() {
                self.line(&capsule(pit), turned(column(index), 68.0), 1.6);
                let at = |x: f32, y: f32| turned(column(index) + pitch / 2.0 + x, y);
                let hop = if layout.boat && index + 1 == usize::from(layout.pits) {
                    curve(at(-2.0, 104.0), at(20.0, 100.0), at(28.0, 74.0))
                } else {
                    curve(at(-16.0, 122.0), at(0.0, 134.0), at(16.0, 122.0))
                };
                self.line(&hop, Point::default(), 1.2);
                self.line(&arrowhead(&hop, 3.5), Point::default(), 1.2);
            }
        }
        for pit in layout.columns() {
            self.label(&pit.to_string(), 16.0, BOARD_CENTRE + point(column(pit.index()), 0.0), 1.0);
        }
    }

    fn line(&mut self, line: &[Point], origin: Point, width: f32) {
        let Some((first, rest)) = line.split_first() else { return };
        self.content.set_line_width(width).move_to(origin.x + first.x, origin.y + first.y);
        for next in rest {
            self.content.line_to(origin.x + next.x, origin.y + next.y);
        }
        self.content.stroke();
    }

    /// Centred bold text, which is upside down for the far player if `facing` is -1.
    fn label(&mut self, text: &str, size: f32, centre: Point, facing: f32) {
        self.trace_bold(text, size, |width| {
            Transform::from_row(facing, 0.0, 0.0, facing, centre.x, centre.y)
                .pre_translate(-width / 2.0, size * 0.36)
        });
        self.content.fill_nonzero();
    }

    /// Letters to colour in. Filling them with white hides the lines where their parts overlap.
    fn hollow_heading(&mut self, text: &str, baseline: Point) {
        let size = (2.0 * BOARD_HALF.x / text::lay_out(text, em(1.0)).1).min(42.0);
        let centred = |width: f32| Transform::from_translate(baseline.x - width / 2.0, baseline.y);
        self.content.set_line_width(2.0).set_fill_gray(1.0);
        self.trace_bold(text, size, centred);
        self.content.stroke();
        self.trace_bold(text, size, centred);
        self.content.fill_nonzero().set_fill_gray(0.0);
    }

    /// Adds the outlines of bold text to the path. `place` is told the width of the text.
    fn trace_bold(&mut self, text: &str, size: f32, place: impl Fn(f32) -> Transform) {
        let (glyphs, width) = text::lay_out(text, em(size));
        let outlines = glyphs.into_iter().filter_map(|(glyph, x)| {
            let placed = place(width).pre_translate(x, 0.0).pre_scale(em(size), -em(size));
            text::outline(glyph)?.transform(placed)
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

    /// A numbered list, in the largest type at which it ends above the bottom margin.
    fn list(&mut self, items: &[String], start: Point, room: f32) {
        const INDENT: f32 = 15.0;
        let wrapped = |size: f32| items.iter().map(move |item| wrap(item, size, room - INDENT));
        let drop = |lines: usize, size: f32| (lines as f32 * 1.3 + 0.3) * size;
        let fits = |&size: &f32| {
            let height: f32 = wrapped(size).map(|lines| drop(lines.len(), size)).sum();
            start.y + height - drop(1, size) <= PAGE.y - MARGIN
        };
        let size =
            (12..=22u8).rev().map(|halves| f32::from(halves) / 2.0).find(fits).unwrap_or(6.0);
        let mut y = start.y;
        for (number, lines) in (1..).zip(wrapped(size)) {
            self.write(&format!("{number}."), size, point(start.x, y));
            for (row, line) in lines.iter().enumerate() {
                self.write(line, size, point(start.x + INDENT, y + row as f32 * 1.3 * size));
            }
            y += drop(lines.len(), size);
        }
    }

    fn write(&mut self, text: &str, size: f32, baseline: Point) {
        self.used.extend(body_glyphs(text).map(|(glyph, letter)| (glyph.0, letter)));
        let codes: Vec<u8> =
            body_glyphs(text).flat_map(|(glyph, _)| glyph.0.to_be_bytes()).collect();
        self.content.begin_text().set_font(BODY_NAME, size);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, baseline.x, baseline.y]);
        self.content.show(Str(&codes)).end_text();
    }

    fn into_pdf(self, title: &str) -> Vec<u8> {
        let [catalog, info, pages, page, drawing, font] = [1, 2, 3, 4, 5, 6].map(Ref::new);
        let mut pdf = Pdf::new();
        pdf.catalog(catalog).pages(pages);
        pdf.document_info(info).title(TextStr(title));
        pdf.pages(pages).kids([page]).count(1);
        let mut sheet = pdf.page(page);
        sheet.parent(pages).media_box(Rect::new(0.0, 0.0, PAGE.x, PAGE.y)).contents(drawing);
        sheet.resources().fonts().pair(BODY_NAME, font);
        sheet.finish();
        pdf.stream(drawing, &self.content.finish());
        embed_body_font(&mut pdf, font, &self.used);
        pdf.finish()
    }
}

/// The control point of a cubic curve that matches a quadratic one with this `bend`.
fn toward(end: tiny_skia::Point, bend: tiny_skia::Point) -> tiny_skia::Point {
    tiny_skia::Point::from_xy((end.x + 2.0 * bend.x) / 3.0, (end.y + 2.0 * bend.y) / 3.0)
}

/// A boat from above, pointed at both ends.
fn hull(half: Point) -> Vec<Point> {
    let shoulder = half.x - 200.0;
    let bow = curve(point(shoulder, half.y), point(half.x - 60.0, half.y), point(half.x, 0.0));
    let end: Vec<Point> =
        bow.iter().copied().chain(bow.iter().rev().map(|at| point(at.x, -at.y))).collect();
    end.iter().copied().chain(end.iter().map(|&at| -at)).chain([end[0]]).collect()
}

/// Writes the font as object `font` and the four objects after it.
fn embed_body_font(pdf: &mut Pdf, font: Ref, used: &BTreeMap<u16, char>) {
    let [glyphs, descriptor, file, letters] = [1, 2, 3, 4].map(|n| Ref::new(font.get() + n));
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
    let thousandths = |units: i16| f32::from(units) * em(1000.0);
    pdf.type0_font(font)
        .base_font(BODY_NAME)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(letters);
    pdf.cid_font(glyphs)
        .subtype(CidFontType::Type2)
        .base_font(BODY_NAME)
        .system_info(system)
        .font_descriptor(descriptor)
        .cid_to_gid_map_predefined(Name(b"Identity"))
        .widths()
        .consecutive(0, (0..BODY.number_of_glyphs()).map(|id| advance(GlyphId(id)) * em(1000.0)));
    let bounds = BODY.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
    pdf.font_descriptor(descriptor)
        .name(BODY_NAME)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(BODY.ascender()))
        .descent(thousandths(BODY.descender()))
        .cap_height(thousandths(BODY.capital_height().unwrap_or_default()))
        .stem_v(90.0)
        .font_file2(file);
    pdf.stream(file, BODY_FILE).pair(Name(b"Length1"), BODY_FILE.len() as i32);
    let mut map = UnicodeCmap::new(Name(b"Letters"), system);
    used.iter().for_each(|(&glyph, &letter)| map.pair(glyph, letter));
    pdf.cmap(letters, &map.finish());
}
