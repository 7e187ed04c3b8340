//! One canvas as a PNG, WebP or JPEG file.

use image::ImageEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::webp::WebPEncoder;
use png::{ColorType, DeflateCompression, Filter};

use crate::render::raster::Canvas;

const ENCODABLE: &str = "a picture of this size can always be written to memory";
/// The next level saves a tenth of the bytes, and takes half as long again.
const ZLIB_LEVEL: u8 = 2;
/// Below this, small text shows halos.
const JPEG_QUALITY: u8 = 90;

/// `image` writes no indexed files, so this calls the codec beneath it.
pub fn to_png(canvas: &Canvas) -> Vec<u8> {
    let (mut file, indices) = (Vec::new(), canvas.indices());
    let mut encoder = png::Encoder::new(&mut file, indices.width(), indices.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    // Filters suit shades, not palette indices.
    encoder.set_filter(Filter::NoFilter);
    encoder.set_deflate_compression(DeflateCompression::Level(ZLIB_LEVEL));
    let mut writer = encoder.write_header().expect(ENCODABLE);
    writer.write_image_data(indices).and_then(|()| writer.finish()).expect(ENCODABLE);
    file
}

/// Lossless.
pub fn to_webp(canvas: &Canvas) -> Vec<u8> {
    let mut file = Vec::new();
    write_rgb(canvas, WebPEncoder::new_lossless(&mut file));
    file
}

pub fn to_jpeg(canvas: &Canvas) -> Vec<u8> {
    let mut file = Vec::new();
    write_rgb(canvas, JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY));
    file
}

fn write_rgb(canvas: &Canvas, encoder: impl ImageEncoder) {
    canvas.to_rgb().write_with_encoder(encoder).expect(ENCODABLE);
}
