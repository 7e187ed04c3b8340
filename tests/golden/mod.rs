//! Compares pictures with those in this folder. With `UPDATE_GOLDENS=1` it rewrites them first.

use std::io::Cursor;
use std::path::Path;
use std::{env, fs};

use crate::rules::{Game, Rules, Side, parse_moves};

/// A traditional game in which South has just captured ten stones.
pub const CAPTURE: &str = "FCCAADEBCEEFEC";

pub fn game(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap(), Side::South);
    for pit in parse_moves(moves).unwrap() {
        game.play(pit).unwrap();
    }
    game
}

/// Seeded random play, for this many sowings or to the end.
pub fn random_game(rules: Rules, seed: u64, sowings: usize) -> Game {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(rules, Side::South);
    while game.sowings().len() < sowings && game.position().turn().is_some() {
        let moves: Vec<_> = game.position().legal_moves().collect();
        game.play(moves[dice.usize(..moves.len())]).unwrap();
    }
    game
}

pub struct Picture {
    pub width: usize,
    pub rgb: Vec<u8>,
}

impl Picture {
    pub fn from_png(file: &[u8]) -> Picture {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.ignore_checksums(false);
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgb).unwrap().width as usize;
        reader.finish().unwrap();
        Picture { width, rgb }
    }

    /// How many frames an animation has, and what shows when it ends.
    pub fn from_gif(file: &[u8]) -> (usize, Picture) {
        let mut decoder = gif::Decoder::new(file).unwrap();
        let palette = decoder.global_palette().unwrap().to_vec();
        let width = usize::from(decoder.width());
        let mut rgb = vec![0; 3 * width * usize::from(decoder.height())];
        let mut frames = 0;
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert!(frame.delay >= 2, "browsers stretch a shorter frame to a tenth of a second");
            for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into()))
            {
                for (x, &index) in (usize::from(frame.left)..).zip(row) {
                    if Some(index) != frame.transparent {
                        rgb.as_chunks_mut::<3>().0[y * width + x] =
                            palette.as_chunks().0[usize::from(index)];
                    }
                }
            }
            frames += 1;
        }
        (frames, Picture { width, rgb })
    }

    /// Where each differing pixel is, and the most that one of its channels differs.
    pub fn differences(&self, other: &Picture) -> impl Iterator<Item = (usize, usize, u8)> {
        let pairs = self.rgb.as_chunks::<3>().0.iter().zip(other.rgb.as_chunks::<3>().0);
        pairs.enumerate().filter(|(_, (a, b))| a != b).map(|(nth, (a, b))| {
            let gap = (0..3).map(|i| a[i].abs_diff(b[i])).max().unwrap();
            (nth % self.width, nth / self.width, gap)
        })
    }

    /// Processors round floats differently, which may move a few pixels by a shade or by one level
    /// of an edge's cover. A wrong digit or stone changes dozens outright.
    pub fn resembles(&self, other: &Picture) -> bool {
        let gaps: Vec<u8> = self.differences(other).map(|(_, _, gap)| gap).collect();
        (self.width, self.rgb.len()) == (other.width, other.rgb.len())
            && gaps.len() <= 1000
            && gaps.iter().filter(|&&gap| gap > 100).count() <= 4
    }
}

pub fn check(name: &str, png: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if env::var_os("UPDATE_GOLDENS").is_some() {
        fs::write(&path, png).unwrap();
    }
    let golden = Picture::from_png(&fs::read(&path).unwrap());
    assert!(
        Picture::from_png(png).resembles(&golden),
        "{} has changed: if that is meant, run again with UPDATE_GOLDENS=1 and look at it",
        path.display()
    );
}
