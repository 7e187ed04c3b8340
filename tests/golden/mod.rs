//! Compares pictures with those in this folder. With `UPDATE_GOLDENS=1` it rewrites them first.

use std::io::Cursor;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, RgbImage};

use crate::rules::{Game, Rules, Side};

/// A traditional game in which South has just captured ten stones.
pub const CAPTURE: &str = "FCCAADEBCEEFEC";
/// Oware: South laps the board, skips F, and captures four pits.
pub const LAP: &str = "DAACABECCECFEBFFABFACCABFFEEAAFCDFAEEDBDECDECDEABCEBAADFCDEDDBF";
/// Congkak: South's last move is a relay of forty lifts.
pub const FORTY_LIFTS: &str = "DEAECF";
/// Congkak: North's last move is a relay of five lifts that ends in a capture.
pub const RELAY: &str = "EDCFAEDGEBAACGACDEDF";

pub fn game(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap(), Side::South);
    game.make_moves(moves).unwrap();
    game
}

/// Seeded random play, for this many sowings or to the end.
pub fn random_game(rules: Rules, seed: u64, sowings: usize) -> Game {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(rules, Side::South);
    while game.moves().len() < sowings && game.position().turn().is_some() {
        let moves: Vec<_> = game.position().legal_moves().collect();
        game.make_move(moves[dice.usize(..moves.len())]).unwrap();
    }
    game
}

/// Reads a picture in whichever format its first bytes name.
pub fn decode(file: &[u8]) -> RgbImage {
    image::load_from_memory(file).unwrap().into_rgb8()
}

/// How long each frame of an animation shows, in milliseconds, and what shows when it ends.
pub fn play_gif(file: &[u8]) -> (Vec<u128>, RgbImage) {
    let (mut delays, mut last) = (Vec::new(), None);
    for frame in GifDecoder::new(Cursor::new(file)).unwrap().into_frames().map(Result::unwrap) {
        delays.push(Duration::from(frame.delay()).as_millis());
        last = Some(frame.into_buffer());
    }
    assert!(delays.iter().all(|&delay| delay >= 20), "browsers stretch a shorter frame");
    (delays, DynamicImage::from(last.unwrap()).into_rgb8())
}

/// Where each differing pixel is, and the most that one of its channels differs.
pub fn differences(one: &RgbImage, other: &RgbImage) -> Vec<(u32, u32, u8)> {
    assert_eq!(one.dimensions(), other.dimensions());
    let pairs = one.enumerate_pixels().zip(other.pixels()).filter(|((_, _, a), b)| a != b);
    pairs.map(|((x, y, a), b)| (x, y, (0..3).map(|i| a[i].abs_diff(b[i])).max().unwrap())).collect()
}

/// Processors round floats differently, which may move a few pixels by a shade or by one level of
/// an edge's cover. A wrong digit or stone changes dozens outright.
pub fn resembles(one: &RgbImage, other: &RgbImage) -> bool {
    let gaps = differences(one, other);
    gaps.len() <= 1000 && gaps.iter().filter(|&&(_, _, gap)| gap > 100).count() <= 4
}

pub fn check(name: &str, png: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if env::var_os("UPDATE_GOLDENS").is_some() {
        fs::write(&path, png).unwrap();
    }
    assert!(
        resembles(&decode(png), &decode(&fs::read(&path).unwrap())),
        "{} has changed: if that is meant, run again with UPDATE_GOLDENS=1 and look at it",
        path.display()
    );
}
