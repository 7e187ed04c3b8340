//! Drawing in palette indices. Nothing here knows what a picture shows.

mod canvas;
mod colour;
mod mask;
mod palette;

pub use canvas::Canvas;
pub use colour::{BLACK, Rgb, WHITE, gradient, mix, opacity, quantise_alpha};
pub use mask::Mask;
pub use palette::{Palette, TRANSPARENT};
