//! A picture of one palette index a pixel. Whatever falls outside it is left out.

use image::{GrayImage, Luma, RgbImage, imageops};

use super::colour::{Rgb, opacity, quantise_alpha};
use super::mask::Mask;
use super::palette::Palette;
use crate::render::geometry::Point;

#[derive(Clone)]
pub struct Canvas {
    /// `image` has no indexed pixel, so a grey level stands for the index.
    indices: GrayImage,
    palette: &'static Palette,
}

impl Canvas {
    pub fn new(width: u32, height: u32, palette: &'static Palette, ground: Rgb) -> Canvas {
        let indices = GrayImage::from_pixel(width, height, Luma([palette.nearest(ground)]));
        Canvas { indices, palette }
    }

    pub fn indices(&self) -> &GrayImage {
        &self.indices
    }

    pub fn palette(&self) -> &'static Palette {
        self.palette
    }

    /// The pixels from (`x`, `y`) rightward, or none unless all of them are on the canvas.
    #[inline]
    pub fn span(&mut self, x: i32, y: i32, length: usize) -> &mut [u8] {
        let width = self.indices.width() as usize;
        match (usize::try_from(x), usize::try_from(y)) {
            (Ok(x), Ok(y)) if x + length <= width => {
                let (start, all) = (y * width + x, &mut *self.indices);
                all.get_mut(start..start + length).unwrap_or_default()
            }
            _ => &mut [],
        }
    }

    /// Draws a mask with its origin at `at`.
    pub fn fill_mask(&mut self, mask: &Mask, at: Point, colour: Rgb) {
        let (palette, (x, y)) = (self.palette, at.pixel());
        let solid = palette.nearest(colour);
        for run in &mask.runs {
            let pixels = self.span(x + i32::from(run.x), y + i32::from(run.y), run.length.into());
            match run.alpha {
                u8::MAX => pixels.fill(solid),
                alpha => pixels.iter_mut().for_each(|it| *it = palette.blend(*it, colour, alpha)),
            }
        }
    }

    /// Draws a level bar with round ends and half-size `half`: a disc, if it is as tall as wide.
    pub fn fill_pill(&mut self, centre: Point, half: Point, colour: Rgb) {
        self.fill_box(centre, half, half.y, colour);
    }

    /// Draws a box of half-size `half`, whose corners have this `radius`.
    pub fn fill_box(&mut self, centre: Point, half: Point, radius: f32, colour: Rgb) {
        let (palette, (x, y)) = (self.palette, centre.pixel());
        let (solid, radius, height) = (palette.nearest(colour), radius.round(), half.y.round());
        let straight = (half.x - radius).max(0.0) as i32;
        for row in -(height as i32)..height as i32 {
            let rise = ((row as f32 + 0.5).abs() - (height - radius)).max(0.0).powi(2);
            let mut reach = ((radius - 0.5).powi(2) - rise).max(0.0).sqrt() as i32;
            self.span(x - straight - reach, y + row, 2 * (straight + reach) as usize).fill(solid);
            while let alpha @ 1.. =
                quantise_alpha(opacity(radius + 0.5 - ((reach as f32 + 0.5).powi(2) + rise).sqrt()))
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
    pub fn cropped(&self, height: u32) -> Canvas {
        let top = imageops::crop_imm(&self.indices, 0, 0, self.indices.width(), height);
        Canvas { indices: top.to_image(), palette: self.palette }
    }

    pub fn to_rgb(&self) -> RgbImage {
        RgbImage::from_fn(self.indices.width(), self.indices.height(), |x, y| {
            let Luma([index]) = self.indices[(x, y)];
            image::Rgb(self.palette.colour(index))
        })
    }
}
