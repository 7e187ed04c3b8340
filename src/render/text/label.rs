//! A line of bold text on a canvas.

use super::font::{BOLD, TextSize};
use super::line::Line;
use crate::render::geometry::{Point, point};
use crate::render::raster::{Canvas, Rgb};

/// Whether a label can show every character of `text`.
pub fn can_draw(text: &str) -> bool {
    BOLD.covers(text)
}

pub struct Label {
    line: Line,
    size: TextSize,
    /// In pixels.
    pub width: f32,
}

impl Label {
    pub fn new(text: &str, size: TextSize) -> Label {
        let line = Line::shape(&BOLD, text);
        Label { width: line.width * size.pixels(), line, size }
    }

    /// Draws the text from `left`, with its capitals centred on that height.
    pub fn draw_from(&self, canvas: &mut Canvas, left: Point, colour: Rgb) {
        let to_baseline = point(0.0, BOLD.cap_height() / 2.0);
        for glyph in &self.line.glyphs {
            let at = left + (glyph.at + to_baseline) * self.size.pixels();
            canvas.fill_mask(glyph.font.mask(glyph.id, self.size), at, colour);
        }
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, centre: Point, colour: Rgb) {
        self.draw_from(canvas, centre - point(self.width / 2.0, 0.0), colour);
    }

    pub fn draw_up_to(&self, canvas: &mut Canvas, right: Point, colour: Rgb) {
        self.draw_from(canvas, right - point(self.width, 0.0), colour);
    }
}

/// The text itself, or as much of its start as fits `room` with an ellipsis. It is cut between
/// clusters, so that no letter loses its marks.
pub fn shorten(text: &str, size: TextSize, room: f32) -> String {
    let whole = Label::new(text, size);
    if whole.width <= room {
        return text.to_owned();
    }
    let mut cuts: Vec<usize> = whole.line.glyphs.iter().map(|glyph| glyph.cluster).collect();
    cuts.sort_unstable();
    let cut_at = |end: usize| format!("{}…", text[..end].trim_end());
    let fitting = cuts.partition_point(|&end| Label::new(&cut_at(end), size).width <= room);
    cut_at(cuts[..fitting].last().copied().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn width(text: &str) -> f32 {
        Label::new(text, TextSize::Normal).width
    }

    #[test]
    fn pairs_are_kerned() {
        assert!(width("To") < width("T") + width("o") - 1.0);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn any_text_is_shortened_to_a_start_that_fits(
            text in r"\PC{0,64}|[Wfiéж Ω\u{301}\u{200d}ลีلي]{0,64}",
            room in 40.0..400.0f32,
        ) {
            let short = shorten(&text, TextSize::Normal, room);
            prop_assert!(width(&short) <= room);
            prop_assert_eq!(short == text, width(&text) <= room);
            prop_assert!(text.starts_with(short.trim_end_matches('…')));
        }
    }
}
