//! The bundled fonts. Lengths are in ems, so that fonts of any design size can share a line.

use std::sync::{Arc, LazyLock, OnceLock, PoisonError, RwLock};

use harfrust::{Buffer, ShapeOptions, ShapePlan, ShaperFont};
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::Metrics;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder, Transform};

use crate::render::raster::Mask;

/// Its own space is too narrow to part words in a picture shrunk for a phone.
pub static BOLD: LazyLock<Font> = LazyLock::new(|| {
    Font::new(include_bytes!("../../../assets/fonts/Manrope-ExtraBold.ttf"), 0.045)
});
/// For the paragraphs of the printed page.
pub static BODY: LazyLock<Font> =
    LazyLock::new(|| Font::new(include_bytes!("../../../assets/fonts/Manrope-Medium.ttf"), 0.0));

/// The sizes at which glyphs are rasterised.
#[derive(Clone, Copy)]
pub enum TextSize {
    Small,
    Normal,
    Large,
}

impl TextSize {
    /// Pixels to an em.
    pub fn pixels(self) -> f32 {
        match self {
            TextSize::Small => 28.0,
            TextSize::Normal => 33.0,
            TextSize::Large => 42.0,
        }
    }
}

pub struct Font {
    pub file: &'static [u8],
    pub metrics: Metrics,
    /// Added to the width of each space.
    pub word_spacing: f32,
    tables: FontRef<'static>,
    shaper: harfrust::Font,
    /// One for each script met so far. Making a plan costs far more than shaping a label.
    plans: RwLock<Vec<Arc<ShapePlan>>>,
    /// By glyph and size, rasterised when first drawn.
    masks: Vec<[OnceLock<Mask>; 3]>,
}

impl Font {
    fn new(file: &'static [u8], word_spacing: f32) -> Font {
        let (tables, shaper) = Option::zip(FontRef::new(file).ok(), harfrust::Font::new(file, 0))
            .expect("the bundled fonts are valid, as every picture in the tests shows");
        let metrics = tables.metrics(Size::new(1.0), LocationRef::default());
        let masks = (0..metrics.glyph_count).map(|_| Default::default()).collect();
        Font { file, metrics, word_spacing, tables, shaper, plans: RwLock::default(), masks }
    }

    pub fn covers(&self, text: &str) -> bool {
        let charmap = self.tables.charmap();
        text.chars().all(|letter| charmap.map(letter).is_some())
    }

    pub fn cap_height(&self) -> f32 {
        self.metrics.cap_height.unwrap_or(self.metrics.ascent)
    }

    /// Converts from the font's own units.
    pub fn ems(&self, units: f32) -> f32 {
        units / f32::from(self.metrics.units_per_em)
    }

    /// The glyphs for text of one script and direction, positioned in the font's own units.
    pub fn shape(&self, text: &str) -> Buffer {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let plan = self.plan(&buffer);
        let options = ShapeOptions::new().plan(Some(&plan));
        harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options)
            .expect("the plan was made for this buffer's script and direction");
        buffer
    }

    fn plan(&self, buffer: &Buffer) -> Arc<ShapePlan> {
        let (direction, script) = (buffer.direction(), buffer.script());
        let fits =
            |plan: &&Arc<ShapePlan>| (plan.direction(), plan.script()) == (direction, script);
        let known =
            self.plans.read().unwrap_or_else(PoisonError::into_inner).iter().find(fits).cloned();
        known.unwrap_or_else(|| {
            let plan = Arc::new(ShapePlan::new(&self.shaper, direction, script, None, &[]));
            self.plans.write().unwrap_or_else(PoisonError::into_inner).push(Arc::clone(&plan));
            plan
        })
    }

    /// A glyph's width before kerning.
    pub fn advance(&self, glyph: u16) -> f32 {
        let metrics = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        self.ems(metrics.advance_width(glyph.into()).unwrap_or_default())
    }

    /// A glyph's outline from its origin, with y growing downward.
    pub fn outline(&self, glyph: u16) -> Option<Path> {
        let mut pen = Pen(PathBuilder::new());
        let outline = self.tables.outline_glyphs().get(GlyphId::from(glyph))?;
        outline.draw(Size::unscaled(), &mut pen).ok()?;
        pen.0.finish()?.transform(Transform::from_scale(self.ems(1.0), self.ems(-1.0)))
    }

    pub fn mask(&self, glyph: u16, size: TextSize) -> &Mask {
        self.masks[usize::from(glyph)][size as usize].get_or_init(|| {
            let scale = Transform::from_scale(size.pixels(), size.pixels());
            Mask::of_path(self.outline(glyph).and_then(|path| path.transform(scale)))
        })
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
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
