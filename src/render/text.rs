//! Lettering in the bundled font. Each glyph is rasterised once for each size.

use std::sync::{LazyLock, OnceLock};

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::Canvas;
use super::palette::Rgb;
use super::shapes::{Point, Stamp, point};

/// It holds only scripts that need no shaping, and no combining marks.
pub static BOLD: LazyLock<Face<'static>> =
    LazyLock::new(|| bundled_face(include_bytes!("../../assets/fonts/Manrope-ExtraBold.ttf")));

const WIDER_SPACE: i16 = 90;

pub fn bundled_face(file: &'static [u8]) -> Face<'static> {
    Face::parse(file, 0).expect("the bundled fonts are valid, as every picture in the tests shows")
}

/// Whether the font has every character of `text`.
pub fn can_draw(text: &str) -> bool {
    text.chars().all(|letter| BOLD.glyph_index(letter).is_some())
}

#[derive(Clone, Copy)]
pub enum Size {
    Small,
    Normal,
    Large,
}

impl Size {
    /// Pixels to a unit of the font.
    fn scale(self) -> f32 {
        let em = match self {
            Size::Small => 28.0,
            Size::Normal => 33.0,
            Size::Large => 42.0,
        };
        em / f32::from(BOLD.units_per_em())
    }

    fn stamp(self, glyph: GlyphId) -> &'static Stamp {
        static STAMPS: LazyLock<Vec<[OnceLock<Stamp>; 3]>> =
            LazyLock::new(|| (0..BOLD.number_of_glyphs()).map(|_| Default::default()).collect());
        STAMPS[usize::from(glyph.0)][self as usize].get_or_init(|| {
            let upright = Transform::from_scale(self.scale(), -self.scale());
            Stamp::of_path(outline(glyph).and_then(|path| path.transform(upright)))
        })
    }
}

/// One line of text, laid out.
pub struct Label {
    size: Size,
    /// Each glyph and its distance from the left end.
    glyphs: Vec<(GlyphId, f32)>,
    pub width: f32,
}

impl Label {
    pub fn new(text: &str, size: Size) -> Label {
        let (glyphs, width) = lay_out(text, size.scale());
        Label { size, glyphs, width }
    }

    /// Draws the text from `left`, with its capitals centred on that height.
    pub fn draw_from(&self, canvas: &mut Canvas, left: Point, colour: Rgb) {
        let capitals = f32::from(BOLD.capital_height().unwrap_or_default()) * self.size.scale();
        for &(glyph, x) in &self.glyphs {
            canvas.stamp(self.size.stamp(glyph), left + point(x, capitals / 2.0), colour);
        }
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, centre: Point, colour: Rgb) {
        self.draw_from(canvas, centre - point(self.width / 2.0, 0.0), colour);
    }

    pub fn draw_up_to(&self, canvas: &mut Canvas, right: Point, colour: Rgb) {
        self.draw_from(canvas, right - point(self.width, 0.0), colour);
    }
}

/// The text itself, or as much of its start as fits `room` with an ellipsis.
pub fn shorten(text: &str, size: Size, room: f32) -> String {
    let whole = Label::new(text, size);
    if whole.width <= room {
        return text.to_owned();
    }
    let room = room - Label::new("…", size).width;
    let fitting = whole.glyphs.iter().skip(1).take_while(|&&(_, left)| left <= room).count();
    format!("{}…", text.chars().take(fitting).collect::<String>().trim_end())
}

/// Each glyph with its distance from the left end, and the width of them all.
pub fn lay_out(text: &str, scale: f32) -> (Vec<(GlyphId, f32)>, f32) {
    let mut glyphs: Vec<(GlyphId, f32)> = Vec::with_capacity(text.len());
    let mut width = 0.0;
    let space = BOLD.glyph_index(' ');
    for glyph in text.chars().filter_map(|letter| BOLD.glyph_index(letter)) {
        // The font's own space is too narrow to part words in a picture shrunk for a phone.
        let kern = match glyphs.last() {
            _ if Some(glyph) == space => Some(WIDER_SPACE),
            Some(&(before, _)) if Some(before) != space => kerning(before, glyph),
            _ => None,
        };
        width += f32::from(kern.unwrap_or_default()) * scale;
        glyphs.push((glyph, width));
        width += f32::from(BOLD.glyph_hor_advance(glyph).unwrap_or_default()) * scale;
    }
    (glyphs, width)
}

fn kerning(left: GlyphId, right: GlyphId) -> Option<i16> {
    static PAIRS: LazyLock<Vec<PairAdjustment>> = LazyLock::new(|| {
        let lookups = BOLD.tables().gpos.into_iter().flat_map(|table| table.lookups);
        let tables = lookups.flat_map(|lookup| lookup.subtables.into_iter());
        let pairs = tables.filter_map(|table| match table {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        });
        pairs.collect()
    });
    let (adjustment, _) = PAIRS.iter().find_map(|pairs| {
        let row = pairs.coverage().get(left)?;
        match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(row)?.get(right),
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(left), classes.1.get(right)))
            }
        }
    })?;
    Some(adjustment.x_advance)
}

/// A glyph's outline in the font's units, with y growing upward.
pub fn outline(glyph: GlyphId) -> Option<Path> {
    let mut tracer = Tracer(PathBuilder::new());
    BOLD.outline_glyph(glyph, &mut tracer)?;
    tracer.0.finish()
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
