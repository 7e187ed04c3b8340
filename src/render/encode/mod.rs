//! Canvases as files.

mod animation;
mod changes;
mod still;

pub use animation::{Animation, Plays, SHORTEST_DELAY};
pub use still::{to_jpeg, to_png, to_webp};
