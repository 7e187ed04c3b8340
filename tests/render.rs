//! The pictures, through the public interface and the binary.

mod golden;

use std::fs;
use std::process::Command;

use golden::{
    CAPTURE, FORTY_LIFTS, LAP, RELAY, check, decode, differences, game, play_gif, random_game,
    resembles,
};
use image::ImageFormat;
use mancala_bot::render::{Scene, Theme, board_png, replay_gif, turn_gif};
use mancala_bot::rules::{self, Game, Pit, Preset, Rules, Side};

fn from_position(position: &str) -> Game {
    Game::from_position(Rules::default(), position.parse().unwrap()).unwrap()
}

#[test]
fn boards_match_their_goldens() {
    let mut crowded = from_position("1,15,2,0,9,1/3/0,22,1,12,0,2/4/south");
    crowded.play(Pit::ALL[4]).unwrap();
    let heap = Preset::Congkak.rules().position("0,0,0,0,0,0,98/0/0,0,0,0,0,0,0/0/south");
    let full_pit = Game::from_position(Preset::Congkak.rules(), heap.unwrap()).unwrap();
    for (name, game) in [
        ("opening", game("traditional", "")),
        ("run", game("traditional", "CF")),
        ("crowded", crowded),
        ("finished", random_game(Rules::default(), 5, usize::MAX)),
        ("full-store", from_position("0,0,0,0,0,0/72/0,0,0,0,0,0/0/over")),
        ("four-pits", game("kalah,pits=4", "AD")),
        ("boat", game("chakot", "CEBA")),
        ("oware-lap", game("oware", LAP)),
        ("oware-finished", random_game(Preset::Oware.rules(), 2, usize::MAX)),
        ("avalanche", game("avalanche", "DAB")),
        ("congkak-forty-lifts", game("congkak", FORTY_LIFTS)),
        ("congkak-finished", random_game("congkak,pits=5".parse().unwrap(), 0, usize::MAX)),
        ("congkak-full-pit", full_pit),
    ] {
        check(name, &board_png(&Scene::new(&game)));
    }
    let capture = game("traditional", CAPTURE);
    check("high-contrast", &board_png(&Scene::new(&capture).theme(Theme::HighContrast)));
    check("from-north", &board_png(&Scene::new(&capture).seen_from(Side::North)));
}

#[test]
fn the_comparison_notices_one_stone() {
    let [one, other] = ["40", "41"].map(|store| {
        let game = from_position(&format!("1,1,1,1,1,1/{store}/1,1,1,1,1,1/0/south"));
        decode(&board_png(&Scene::new(&game)))
    });
    assert!(!resembles(&one, &other));
}

#[test]
fn every_kind_of_board_is_wide_enough_and_small_enough() {
    for (preset, pits) in [Preset::Traditional, Preset::Chakot]
        .map(|it| Rules::PITS.map(move |n| (it, n)))
        .into_iter()
        .flatten()
    {
        let rules = preset.rules().with_pits(pits).unwrap().with_stones(6).unwrap();
        for (theme, viewer) in [(Theme::Wood, Side::South), (Theme::HighContrast, Side::North)] {
            for sowings in [0, 9, 20, usize::MAX] {
                let game = random_game(rules, pits.into(), sowings);
                let png = board_png(&Scene::new(&game).theme(theme).seen_from(viewer));
                assert!(decode(&png).width() >= 900);
                assert!(png.len() <= 56 << 10, "{rules} takes {} bytes", png.len());
            }
        }
    }
}

#[test]
fn the_boards_of_the_other_games_are_narrow_enough_for_a_phone_and_small_enough() {
    for rules in ["oware", "avalanche,stones=6", "congkak", "congkak,pits=6", "congkak,pits=5"] {
        for (theme, viewer) in [(Theme::Wood, Side::South), (Theme::HighContrast, Side::North)] {
            for moves in [0, 9, 20, usize::MAX] {
                let game = random_game(rules.parse().unwrap(), 3, moves);
                let png = board_png(&Scene::new(&game).theme(theme).seen_from(viewer));
                assert!((900..=1104).contains(&decode(&png).width()));
                assert!(png.len() <= 64 << 10, "{rules} takes {} bytes", png.len());
            }
        }
    }
}

#[test]
fn a_usual_board_is_at_most_40_kibibytes() {
    for seed in 0..30 {
        let png = board_png(&Scene::new(&random_game(Rules::default(), seed, 2 * seed as usize)));
        assert!(png.len() <= 40 << 10, "game {seed} takes {} bytes", png.len());
    }
}

#[test]
fn a_replay_of_a_finished_game_ends_on_its_board() {
    let game = random_game("kalah,pits=4,stones=2".parse().unwrap(), 5, usize::MAX);
    let scene = Scene::new(&game);
    assert!(play_gif(&replay_gif(&scene)).1 == decode(&board_png(&scene)));
}

#[test]
fn a_turn_ends_on_its_board() {
    for game in [game("traditional", CAPTURE), game("congkak", RELAY)] {
        let scene = Scene::new(&game);
        assert!(play_gif(&turn_gif(&scene).unwrap()).1 == decode(&board_png(&scene)));
    }
}

#[test]
fn a_usual_replay_is_about_a_mebibyte() {
    let gif = replay_gif(&Scene::new(&random_game(Rules::default(), 5, usize::MAX)));
    assert!(gif.len() <= 3 << 19, "{} bytes", gif.len());
}

/// The file that `mancala render` writes under this name.
fn rendered(name: &str, theme: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(["render", CAPTURE, "--theme", theme, "--out", name]);
    assert!(command.current_dir(&folder).env_clear().status().unwrap().success(), "{name}");
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_webp_file_has_the_very_pixels_of_the_png() {
    for (name, theme) in [("board.webp", "wood"), ("Board.WebP", "high-contrast")] {
        let webp = rendered(name, theme);
        assert_eq!(image::guess_format(&webp).unwrap(), ImageFormat::WebP);
        assert!(decode(&webp) == decode(&rendered("board.png", theme)), "{name}");
    }
}

#[test]
fn a_jpeg_file_is_close_to_the_png() {
    for (name, theme) in [("b.jpg", "wood"), ("b.jpeg", "high-contrast"), ("b.png.JPG", "wood")] {
        let (jpeg, exact) = (rendered(name, theme), decode(&rendered("b.png", theme)));
        assert_eq!(image::guess_format(&jpeg).unwrap(), ImageFormat::Jpeg);
        let worst = differences(&decode(&jpeg), &exact).into_iter().map(|(_, _, gap)| gap).max();
        assert!(worst < Some(80), "{name} is off by {worst:?}");
    }
}
