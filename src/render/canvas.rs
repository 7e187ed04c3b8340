//! A picture of one palette index a pixel. Whatever falls outside it is left out.

use super::deflate;
use super::palette::{Palette, Rgb, opacity};
use super::repeats;
use super::shapes::{Point, Stamp, coarse};

#[derive(Clone)]
pub struct Canvas {
    width: usize,
    palette: &'static Palette,
    /// Each row follows a zero, PNG's mark for "not filtered", so these bytes compress as they are.
    bytes: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, palette: &'static Palette, ground: Rgb) -> Canvas {
        let mut bytes = vec![palette.nearest(ground); (width + 1) * height];
        bytes.iter_mut().step_by(width + 1).for_each(|filter| *filter = 0);
        Canvas { width, palette, bytes }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.bytes.len() / (self.width + 1)
    }

    pub fn palette(&self) -> &'static Palette {
        self.palette
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes.chunks_exact(self.width + 1).map(|row| &row[1..])
    }

    /// The pixels from (`x`, `y`) rightward, or none unless all of them are on the canvas.
    #[inline]
    pub fn span(&mut self, x: i32, y: i32, length: usize) -> &mut [u8] {
        match (usize::try_from(x), usize::try_from(y)) {
            (Ok(x), Ok(y)) if x + length <= self.width => {
                let start = y * (self.width + 1) + 1 + x;
                self.bytes.get_mut(start..start + length).unwrap_or_default()
            }
            _ => &mut [],
        }
    }

    /// Draws a stamp with its origin at `at`.
    pub fn stamp(&mut self, stamp: &Stamp, at: Point, colour: Rgb) {
        let (palette, (x, y)) = (self.palette, at.pixel());
        let solid = palette.nearest(colour);
        for run in &stamp.runs {
            let pixels = self.span(x + i32::from(run.x), y + i32::from(run.y), run.length.into());
            match run.alpha {
                u8::MAX => pixels.fill(solid),
                alpha => pixels.iter_mut().for_each(|it| *it = palette.blend(*it, colour, alpha)),
            }
        }
    }

    /// Draws a level bar with round ends and half-size `half`: a disc, if it is as tall as wide.
    pub fn plate(&mut self, centre: Point, half: Point, colour: Rgb) {
        let (palette, (x, y)) = (self.palette, centre.pixel());
        let (solid, radius) = (palette.nearest(colour), half.y.round());
        let straight = (half.x - radius).max(0.0) as i32;
        for row in -(radius as i32)..radius as i32 {
            let rise = (row as f32 + 0.5).powi(2);
            let mut reach = ((radius - 0.5).powi(2) - rise).max(0.0).sqrt() as i32;
            self.span(x - straight - reach, y + row, 2 * (straight + reach) as usize).fill(solid);
            while let alpha @ 1.. =
                coarse(opacity(radius + 0.5 - ((reach as f32 + 0.5).powi(2) + rise).sqrt()))
            {
                for edge in [x + straight + reach, x - straight - reach - 1] {
                    if let [pixel] = self.span(edge, y + row, 1) {
                        *pixel = palette.blend(*pixel, colour, alpha);
                    }
                }
                reach += 1;
            }
        }
    }

    /// The first `height` rows.
    pub fn cropped(mut self, height: usize) -> Canvas {
        self.bytes.truncate((self.width + 1) * height);
        self
    }

    pub fn to_png(&self) -> Vec<u8> {
        let tokens = repeats::find(&self.bytes, self.width + 1);
        let data = deflate::zlib(&self.bytes, &tokens);
        let mut file = Vec::with_capacity(data.len() + 1024);
        file.extend(b"\x89PNG\r\n\x1a\n");
        let size = [self.width(), self.height()].map(|pixels| (pixels as u32).to_be_bytes());
        let eight_bits_indexed = [8, 3, 0, 0, 0];
        write_chunk(&mut file, b"IHDR", &[size.as_flattened(), &eight_bits_indexed].concat());
        write_chunk(&mut file, b"PLTE", self.palette.bytes());
        write_chunk(&mut file, b"IDAT", &data);
        write_chunk(&mut file, b"IEND", &[]);
        file
    }
}

fn write_chunk(file: &mut Vec<u8>, kind: &[u8; 4], data: &[u8]) {
    file.extend((data.len() as u32).to_be_bytes());
    let start = file.len();
    file.extend(kind);
    file.extend(data);
    file.extend(crc32fast::hash(&file[start..]).to_be_bytes());
}
