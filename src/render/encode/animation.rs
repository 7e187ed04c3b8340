//! Canvases as a GIF file. Each frame holds only the pixels that changed.

use std::borrow::Cow;

use image::math::Rect;

use super::changes::{changed_areas, changed_pixels};
use crate::render::raster::{Canvas, TRANSPARENT};

/// Browsers stretch a shorter frame to a tenth of a second.
pub const SHORTEST_DELAY: u16 = 2;
/// The most frames that one canvas becomes.
const MOST_PARTS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Plays {
    Once,
    Forever,
}

#[derive(Default)]
pub struct Animation {
    /// What shows after the last frame.
    shown: Option<Canvas>,
    /// Already compressed, so that their size is known.
    frames: Vec<gif::Frame<'static>>,
    bytes: usize,
}

impl Animation {
    /// The size of the frames so far.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Shows `canvas` for `delay` hundredths of a second. All canvases have one size and palette.
    ///
    /// A frame is one rectangle, and its unchanged pixels take as long to compress as the others.
    /// So changes that lie far apart go into frames of their own, in quick succession.
    pub fn push(&mut self, canvas: Canvas, delay: u16) {
        self.push_parts(canvas, delay, usize::from(delay / SHORTEST_DELAY).clamp(1, MOST_PARTS));
    }

    /// Like `push`, but the whole picture changes at one moment.
    pub fn cut_to(&mut self, canvas: Canvas, delay: u16) {
        self.push_parts(canvas, delay, 1);
    }

    fn push_parts(&mut self, canvas: Canvas, delay: u16, most: usize) {
        let after = canvas.indices();
        let frames: Vec<_> = match self.shown.as_ref().map(Canvas::indices) {
            Some(before) => {
                let areas = changed_areas(before, after, most).into_iter();
                areas.map(|area| compress(area, &changed_pixels(before, after, area))).collect()
            }
            None => {
                let (width, height) = after.dimensions();
                vec![compress(Rect { x: 0, y: 0, width, height }, after)]
            }
        };
        let rest = delay.saturating_sub(frames.iter().map(|frame| frame.delay).sum());
        self.bytes += frames.iter().map(|frame| frame.buffer.len()).sum::<usize>();
        self.frames.extend(frames);
        if let Some(last) = self.frames.last_mut() {
            last.delay = last.delay.saturating_add(rest);
        }
        self.shown = Some(canvas);
    }

    /// Ends on `canvas`, as `push` would show it, and writes the file.
    pub fn finish(mut self, canvas: Canvas, delay: u16, plays: Plays) -> Vec<u8> {
        let ((width, height), palette) = (canvas.indices().dimensions(), canvas.palette());
        self.push(canvas, delay);
        let write = || {
            let file = Vec::with_capacity(self.bytes + self.bytes / 8);
            let mut encoder =
                gif::Encoder::new(file, width as u16, height as u16, palette.bytes())?;
            // Some viewers add any count of repeats to the first showing, so `Once` writes none.
            if plays == Plays::Forever {
                encoder.set_repeat(gif::Repeat::Infinite)?;
            }
            self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
            encoder.into_inner()
        };
        write().expect("a GIF of this size can always be written to memory")
    }
}

fn compress(area: Rect, pixels: &[u8]) -> gif::Frame<'static> {
    let mut frame = gif::Frame { buffer: Cow::Borrowed(pixels), ..gif::Frame::default() };
    frame.make_lzw_pre_encoded();
    gif::Frame {
        left: area.x as u16,
        top: area.y as u16,
        width: area.width as u16,
        height: area.height as u16,
        delay: SHORTEST_DELAY,
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        // A copy, because the encoder's buffer has room for half of the pixels.
        buffer: Cow::Owned(frame.buffer.to_vec()),
        ..gif::Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::geometry::point;
    use crate::render::golden::play_gif;
    use crate::render::raster::{BLACK, WHITE};
    use crate::render::theme::{Piece, Theme};

    #[test]
    fn a_canvas_shows_for_its_own_time_however_many_frames_it_takes() {
        let blank = Canvas::new(400, 300, Theme::HighContrast.palette(Piece::Glass), BLACK);
        let mut dotted = blank.clone();
        for centre in [point(10.0, 10.0), point(390.0, 290.0)] {
            dotted.fill_pill(centre, point(5.0, 5.0), WHITE);
        }
        let mut animation = Animation::default();
        animation.push(blank.clone(), 7);
        animation.push(blank.clone(), 3);
        animation.push(dotted.clone(), 30);
        animation.push(blank, 3);
        let (delays, last) = play_gif(&animation.finish(dotted.clone(), 5, Plays::Once));
        assert_eq!(delays, [100, 20, 280, 30, 20, 30]);
        assert!(last == dotted.to_rgb());
    }
}
