//! Text in the bundled fonts: shaped by harfrust, with outlines and metrics from skrifa.

mod font;
mod label;
mod line;

pub use font::{BODY, BOLD, TextSize};
pub use label::{Label, can_draw, shorten};
pub use line::Line;
#[cfg(test)]
pub use line::record_shaped;
