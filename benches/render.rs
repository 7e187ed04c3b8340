//! Times the board beside plainer ways to make it, and the replay: `cargo bench --bench render`.

// The baseline needs the renderer's private parts, so this takes in a second copy of its source.
#[allow(dead_code, unused_imports)]
#[path = "../src/render/mod.rs"]
mod renderer;

use std::hint::black_box;
use std::io::Cursor;
use std::time::Instant;

use mancala_bot::render::{Scene, board_png, replay_gif};
use mancala_bot::rules::{self, Game, Rules, Side};
use png::{ColorType, Compression};

const BOARDS: u64 = 100;
const MID_GAME: usize = 16;

fn main() {
    let games: Vec<Game> =
        (0..BOARDS).map(|seed| play(Rules::default(), seed, MID_GAME, false)).collect();
    report("first board of the process", &games[..1], 1, |game| board_png(&Scene::new(game)));
    report("board", &games, 20, |game| board_png(&Scene::new(game)));
    report("baseline: from scratch, as RGB", &games[..20], 1, |game| {
        let (width, height, rgb) = renderer::board_from_scratch(&renderer::Scene::new(game));
        encode(&png::Info::with_size(width, height), ColorType::Rgb, &rgb, Compression::Balanced)
    });

    let drawn: Vec<_> = games.iter().map(|game| decode(&board_png(&Scene::new(game)))).collect();
    for compression in [Compression::Fast, Compression::Balanced] {
        report(
            &format!("png crate, encoding alone, {compression:?}"),
            &drawn,
            1,
            |(info, pixels)| encode(info, ColorType::Indexed, pixels, compression),
        );
    }

    let usual: Vec<Game> =
        (0..20).map(|seed| play(Rules::default(), seed, usize::MAX, false)).collect();
    let slowest_rules = "young,stones=6".parse().unwrap();
    let stalled = (0..2000).map(|seed| play(slowest_rules, seed, usize::MAX, true));
    let longest = stalled.max_by_key(|game| game.sowings().len()).unwrap();
    for games in [usual, vec![longest]] {
        let sowings = games.iter().map(|game| game.sowings().len()).sum::<usize>() / games.len();
        report(&format!("replay of {sowings} sowings"), &games, 3, |game| {
            replay_gif(&Scene::new(game))
        });
    }
}

/// Random play. Players who `stall` keep the game going and put as few stones in store as they can.
fn play(rules: Rules, seed: u64, sowings: usize, stall: bool) -> Game {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(rules, Side::South);
    while game.sowings().len() < sowings {
        let position = *game.position();
        let choice = position.legal_moves().max_by_key(|&pit| {
            let left = position.sow(rules, pit).unwrap().after.stones_in_play();
            (stall.then_some(left), dice.u32(..))
        });
        let Some(pit) = choice else { break };
        game.play(pit).unwrap();
    }
    game
}

fn report<T>(name: &str, inputs: &[T], rounds: usize, make: impl Fn(&T) -> Vec<u8>) {
    let (mut millis, mut kibibytes) = (Vec::new(), Vec::new());
    for input in (0..rounds).flat_map(|_| inputs) {
        let start = Instant::now();
        let file = black_box(make(input));
        millis.push(start.elapsed().as_secs_f64() * 1e3);
        kibibytes.push(file.len() as f64 / 1024.0);
    }
    let [(time, slow), (size, large)] = [millis, kibibytes].map(|mut values| {
        values.sort_by(f64::total_cmp);
        (values[values.len() / 2], values[values.len() * 99 / 100])
    });
    println!(
        "{name:36} median {time:7.2} ms {size:5.0} KiB, 99th percentile {slow:7.2} ms {large:5.0} KiB"
    );
}

fn decode(file: &[u8]) -> (png::Info<'static>, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    (reader.info().clone(), pixels)
}

fn encode(info: &png::Info, colour: ColorType, pixels: &[u8], compression: Compression) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info.clone()).unwrap();
    encoder.set_color(colour);
    encoder.set_compression(compression);
    if colour == ColorType::Indexed && matches!(compression, Compression::Balanced) {
        // Filters suit shades, not palette indices, when the compressor looks for repeats.
        encoder.set_filter(png::Filter::NoFilter);
    }
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    file
}
