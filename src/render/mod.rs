//! Pictures of a game: the board, its replay, a board to print, and charts. Pure, with no I/O.
//!
//! ```
//! use mancala_bot::render::{Scene, Theme, board_png};
//! use mancala_bot::rules::{Game, Rules, Side};
//!
//! let game = Game::new(Rules::default(), Side::South);
//! let png = board_png(&Scene::new(&game).theme(Theme::HighContrast));
//! assert!(png.starts_with(b"\x89PNG"));
//! ```

#[allow(unsafe_code, reason = "blocks are compared with vector instructions")]
mod agreement;
mod bits;
mod canvas;
mod carving;
mod chart;
mod deflate;
mod frame;
mod glass;
mod heaps;
mod layout;
mod lzw;
mod paint;
mod palette;
mod print;
#[allow(unsafe_code, reason = "blocks are compared with vector instructions")]
mod repeats;
mod replay;
mod scene;
mod shapes;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod words;

pub(crate) use chart::{MarginPoint, margin_chart, rating_chart};
pub(crate) use print::{Leaflet, printable_pdf};
pub use replay::replay_gif;
pub use scene::Scene;
pub(crate) use scene::{Name, Stop};
pub use theme::Theme;

use crate::rules::{Game, Pit, Rules, Side};
use frame::Frame;
use stage::Stage;

/// Draws the position and the move that led to it, as a PNG file.
pub fn board_png(scene: &Scene) -> Vec<u8> {
    let stage = Stage::cached(scene.theme, scene.game.rules());
    paint::paint(stage, scene.viewer, &Frame::latest(scene)).to_png()
}

/// Carves the default board and draws a few moves on it, so that the first click is quick too.
pub(crate) fn warm_up() {
    let mut game = Game::new(Rules::default(), Side::South);
    for pit in Pit::ALL {
        if game.play(pit).is_ok() {
            board_png(&Scene::new(&game));
        }
    }
}

/// The baseline of the benchmark: the same picture on a newly carved board, as width, height and RGB.
#[cfg(test)]
pub(crate) fn board_from_scratch(scene: &Scene) -> (u32, u32, Vec<u8>) {
    let stage = Stage::new(scene.theme, layout::Layout::of(scene.game.rules()));
    let canvas = paint::paint(&stage, scene.viewer, &Frame::latest(scene));
    let rgb = canvas.rows().flatten().flat_map(|&index| canvas.palette().colour(index)).collect();
    (canvas.width() as u32, canvas.height() as u32, rgb)
}
