//! One line of text, shaped into glyphs. All text passes through here.

use std::iter;

use super::font::Font;
use crate::render::geometry::{Point, point};

/// Lengths are in ems.
pub struct Line {
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

/// Each glyph names its font, so whatever draws a line need not assume that it has only one.
pub struct Glyph {
    pub font: &'static Font,
    pub id: u16,
    /// From the left end of the baseline.
    pub at: Point,
    /// Where the characters that it stands for begin in the text, in bytes.
    pub cluster: usize,
}

impl Line {
    pub fn shape(font: &'static Font, text: &str) -> Line {
        #[cfg(test)]
        SHAPED.with_borrow_mut(|texts| texts.iter_mut().for_each(|it| it.push(text.to_owned())));
        let mut line = Line { glyphs: Vec::with_capacity(text.len()), width: 0.0 };
        line.push_run(font, text, 0);
        line
    }

    /// Appends text of one font, script and direction, which begins `start` bytes into the whole.
    /// A character that the font lacks is left out.
    fn push_run(&mut self, font: &'static Font, run: &str, start: usize) {
        const MISSING: u16 = 0;
        let shaped = font.shape(run);
        let ems = |units: i32| font.ems(units as f32);
        for (info, position) in iter::zip(shaped.glyph_infos(), shaped.glyph_positions()) {
            let (id, cluster) = (info.glyph_id as u16, info.cluster as usize);
            if id == MISSING {
                continue;
            }
            let at = point(self.width + ems(position.x_offset), -ems(position.y_offset));
            self.glyphs.push(Glyph { font, id, at, cluster: start + cluster });
            self.width += ems(position.x_advance);
            if run[cluster..].starts_with(' ') {
                self.width += font.word_spacing;
            }
        }
    }

    /// Where the characters that `glyph` stands for end in `text`, from which the line was shaped.
    pub fn cluster_end(&self, glyph: &Glyph, text: &str) -> usize {
        let starts = self.glyphs.iter().map(|other| other.cluster);
        starts.filter(|&start| start > glyph.cluster).min().unwrap_or(text.len())
    }
}

#[cfg(test)]
thread_local! {
    static SHAPED: std::cell::RefCell<Option<Vec<String>>> = Default::default();
}

/// Every text that this thread shapes during `draw`.
#[cfg(test)]
pub fn record_shaped(draw: impl FnOnce()) -> Vec<String> {
    SHAPED.set(Some(Vec::new()));
    draw();
    SHAPED.take().unwrap_or_default()
}
