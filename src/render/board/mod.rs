//! The board, as one picture, as its last turn in motion, or as a replay.
//!
//! A scene becomes a `Frame`, which says what to show, and `painter` draws that with the cached
//! `Assets` of its kind of board.

mod arrows;
mod assets;
mod background;
mod brush;
mod caption;
mod frame;
mod highlight;
mod layout;
mod marks;
mod motion;
mod pace;
mod painter;
mod placement;
mod replay;
mod shading;
mod slots;
mod still;
mod stone;
mod tags;
#[cfg(test)]
mod tests;
mod turn;
mod words;

pub(super) use background::level_grain;
pub use layout::{Layout, Model, facing};
pub use replay::replay_gif;
pub use still::board_png;
pub(crate) use still::{board_jpeg, board_webp, warm_up};
pub use turn::turn_gif;
