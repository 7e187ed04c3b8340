//! The animation of the last turn.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, RgbImage};

use super::every_board;
use crate::render::board::replay::replay_gif;
use crate::render::board::still::board_png;
use crate::render::board::turn::turn_gif;
use crate::render::golden::{CAPTURE, FORTY_LIFTS, LAP, decode, game, play_gif, random_game};
use crate::render::scene::{Scene, Stop};
use crate::render::text::record_shaped;
use crate::render::theme::Theme;
use crate::rules::{Game, Pit, Preset, Rules, Side};

fn pictures(gif: &[u8]) -> impl Iterator<Item = RgbImage> {
    let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames();
    frames.map(|frame| DynamicImage::from(frame.unwrap().into_buffer()).into_rgb8())
}

/// The captions that name a run, in the order that its animation draws them.
fn runs_named(game: &Game) -> Vec<String> {
    let mut texts = record_shaped(|| drop(turn_gif(&Scene::new(game))));
    texts.retain(|text| text.starts_with("Sowed"));
    texts.dedup();
    // The first is that of the frame that stands in for the animation.
    texts.split_off(1)
}

/// Seventeen moves by South, each of which ends in the store.
fn long_run() -> Game {
    let start = "6,5,4,3,2,1/0/4,4,4,4,4,4/0/south".parse().unwrap();
    let mut game = Game::from_position(Rules::default(), start).unwrap();
    game.make_moves("FEFDFCFEFBFAFEFDF").unwrap();
    game
}

/// Checks what holds for every turn, and gives its size.
fn check(scene: &Scene) -> usize {
    let gif = turn_gif(scene).unwrap();
    let (delays, last) = play_gif(&gif);
    assert!(last == decode(&board_png(scene)), "{scene:?}");
    assert!(delays.iter().sum::<u128>() <= 6000, "{delays:?}");
    assert!(gif.len() <= 750 << 10, "{} bytes", gif.len());
    gif.len()
}

#[test]
fn there_is_no_turn_before_the_first_move_or_after_a_stop() {
    assert!(turn_gif(&Scene::new(&game("traditional", ""))).is_none());
    let resigned = Stop::Resigned(Side::North);
    assert!(turn_gif(&Scene::new(&game("traditional", "A")).stopped(resigned)).is_none());
}

#[test]
fn a_turn_plays_once_and_a_replay_loops() {
    let game = game("traditional", "A");
    let loops = |gif: &[u8]| gif.windows(8).any(|bytes| bytes == b"NETSCAPE");
    assert!(!loops(&turn_gif(&Scene::new(&game)).unwrap()));
    assert!(loops(&replay_gif(&Scene::new(&game))));
}

#[test]
fn a_turn_shows_the_board_for_an_instant_and_then_goes_back_to_before_the_run() {
    let (before, after) = (game("traditional", ""), game("traditional", "CF"));
    let gif = turn_gif(&Scene::new(&after)).unwrap();
    let boards = [Scene::new(&after), Scene::new(&before).without_buttons()];
    assert!(pictures(&gif).take(2).eq(boards.map(|scene| decode(&board_png(&scene)))));
    assert_eq!(play_gif(&gif).0[0], 20);
}

#[test]
fn a_turn_is_the_whole_of_the_last_run_and_nothing_earlier() {
    let game = game("traditional", "CFEA");
    assert_eq!(game.last_run().len(), 2);
    assert_eq!(runs_named(&game), ["Sowed E", "Sowed E, then A"]);
    let (delays, _) = play_gif(&turn_gif(&Scene::new(&game)).unwrap());
    let drops: u128 = game.last_run().iter().map(|it| u128::from(it.stones)).sum();
    assert!(delays.iter().sum::<u128>() > 120 * drops, "the stones drop one by one");
    // A long run has a frame for each move, and the board is that of the last.
    assert_eq!(runs_named(&long_run()).len() + 1, long_run().last_run().len());
}

#[test]
fn a_turn_comes_to_rest_on_every_board() {
    for rules in every_board() {
        let [running, over] = [5, usize::MAX].map(|moves| random_game(rules, 1, moves));
        check(&Scene::new(&running).theme(Theme::HighContrast).seen_from(Side::North));
        check(&Scene::new(&over));
    }
    let game = game("traditional", CAPTURE);
    check(&Scene::new(&game).suggest(Pit::ALL[0]).without_buttons());
    check(&Scene::new(&game).compare(Pit::ALL[0], Pit::ALL[1]));
}

#[test]
fn a_very_long_turn_is_still_short_and_small() {
    let rules = Preset::Congkak.rules();
    let heap = rules.position("0,0,0,0,0,0,98/0/0,0,0,0,0,0,0/0/south").unwrap();
    let mut heap = Game::from_position(rules, heap).unwrap();
    heap.make_moves("G").unwrap();
    for game in [long_run(), heap, game("congkak", FORTY_LIFTS), game("oware", LAP)] {
        check(&Scene::new(&game));
    }
}

#[test]
fn a_usual_turn_of_kalah_is_at_most_200_kibibytes() {
    for seed in 0..20 {
        let game = random_game(Rules::default(), seed, 1 + 2 * seed as usize);
        let bytes = turn_gif(&Scene::new(&game)).unwrap().len();
        assert!(bytes <= 200 << 10, "game {seed} takes {bytes} bytes");
    }
}
