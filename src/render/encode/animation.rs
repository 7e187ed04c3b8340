//! Canvases as a looping GIF file. Each frame holds only the pixels that changed.

use std::borrow::Cow;
use std::iter;

use image::GrayImage;
use image::math::Rect;

use crate::render::raster::{Canvas, TRANSPARENT};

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
    pub fn push(&mut self, canvas: Canvas, delay: u16) {
        let after = canvas.indices();
        let frame = match self.shown.as_ref().map(Canvas::indices) {
            Some(before) => changed_area(before, after)
                .map(|area| compress(area, &changed_pixels(before, after, area))),
            None => {
                let (width, height) = after.dimensions();
                Some(compress(Rect { x: 0, y: 0, width, height }, after))
            }
        };
        if let Some(frame) = frame {
            self.bytes += frame.buffer.len();
            self.frames.push(frame);
        }
        if let Some(last) = self.frames.last_mut() {
            last.delay = last.delay.saturating_add(delay);
        }
        self.shown = Some(canvas);
    }

    /// Ends on `canvas`, as `push` would show it, and writes the file.
    pub fn finish(mut self, canvas: Canvas, delay: u16) -> Vec<u8> {
        let ((width, height), palette) = (canvas.indices().dimensions(), canvas.palette());
        self.push(canvas, delay);
        let write = || {
            let file = Vec::with_capacity(self.bytes + self.bytes / 8);
            let mut encoder =
                gif::Encoder::new(file, width as u16, height as u16, palette.bytes())?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
            encoder.into_inner()
        };
        write().expect("a GIF of this size can always be written to memory")
    }
}

fn row(image: &GrayImage, y: u32) -> &[u8] {
    let width = image.width() as usize;
    &image.as_raw()[y as usize * width..][..width]
}

/// The smallest rectangle around all that differs.
fn changed_area(before: &GrayImage, after: &GrayImage) -> Option<Rect> {
    let differs = |&y: &u32| row(before, y) != row(after, y);
    let top = (0..after.height()).find(differs)?;
    let bottom = (top..after.height()).rfind(differs)? + 1;
    let (mut left, mut right) = (after.width() as usize, 0);
    for y in top..bottom {
        // Comparing slices is quick, so single pixels are searched only where the area must grow.
        let (old, new) = (row(before, y), row(after, y));
        if old[..left] != new[..left] {
            left = iter::zip(old, new).position(|(old, new)| old != new)?;
        }
        if old[right..] != new[right..] {
            right = iter::zip(old, new).rposition(|(old, new)| old != new)? + 1;
        }
    }
    Some(Rect { x: left as u32, y: top, width: (right - left) as u32, height: bottom - top })
}

/// An area of `after`, transparent wherever it is the same as `before`.
fn changed_pixels(before: &GrayImage, after: &GrayImage, area: Rect) -> Vec<u8> {
    let columns = area.x as usize..(area.x + area.width) as usize;
    let mut pixels = Vec::with_capacity(columns.len() * area.height as usize);
    for y in area.y..area.y + area.height {
        let pairs = iter::zip(&row(before, y)[columns.clone()], &row(after, y)[columns.clone()]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { TRANSPARENT } else { new }));
    }
    pixels
}

fn compress(area: Rect, pixels: &[u8]) -> gif::Frame<'static> {
    let mut frame = gif::Frame { buffer: Cow::Borrowed(pixels), ..gif::Frame::default() };
    frame.make_lzw_pre_encoded();
    gif::Frame {
        left: area.x as u16,
        top: area.y as u16,
        width: area.width as u16,
        height: area.height as u16,
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        // A copy, because the encoder's buffer has room for half of the pixels.
        buffer: Cow::Owned(frame.buffer.to_vec()),
        ..gif::Frame::default()
    }
}
