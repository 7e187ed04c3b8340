//! Which pits look like buttons.

use super::every_board;
use crate::render::board::layout::Layout;
use crate::render::board::still::board_png;
use crate::render::geometry::point;
use crate::render::golden::{decode, game, random_game};
use crate::render::scene::{Scene, Stop};
use crate::render::text::record_shaped;
use crate::render::theme::Theme;
use crate::rules::{Game, Hole, Pit, Preset, Side};

/// The holes whose counts lie on the buttons' colour.
fn tagged(scene: &Scene) -> Vec<Hole> {
    let (picture, layout) = (decode(&board_png(scene)), Layout::of(scene.rules()));
    let is_tagged = |&hole: &Hole| {
        let count = layout.count_place(layout.as_seen_by(hole, scene.viewer));
        let (x, y) = (count - point(0.0, 17.0)).pixel();
        picture[(x as u32, y as u32)].0 == scene.theme.colours().button
    };
    layout.holes().filter(is_tagged).collect()
}

#[test]
fn the_pits_that_can_be_played_are_tagged_and_no_others() {
    for (rules, moves) in every_board().flat_map(|rules| [0, 1, 4, 9].map(|it| (rules, it))) {
        let game = random_game(rules, 2, moves);
        let Some(mover) = game.position().turn() else { continue };
        let legal = Vec::from_iter(game.position().legal_moves().map(|pit| Hole::Pit(mover, pit)));
        for (theme, viewer) in [(Theme::Wood, Side::South), (Theme::HighContrast, Side::North)] {
            assert_eq!(tagged(&Scene::new(&game).theme(theme).seen_from(viewer)), legal, "{rules}");
        }
    }
}

#[test]
fn a_pit_of_oware_that_cannot_feed_has_no_tag() {
    let rules = Preset::Oware.rules();
    let start = rules.position("1,0,0,0,0,3/22/0,0,0,0,0,0/22/south").unwrap();
    let game = Game::from_position(rules, start).unwrap();
    assert_eq!(tagged(&Scene::new(&game)), [Hole::Pit(Side::South, Pit::ALL[5])]);
}

#[test]
fn a_tag_reads_as_its_button_does() {
    let game = game("kalah,pits=4", "D");
    let texts = record_shaped(|| drop(board_png(&Scene::new(&game))));
    let tags = texts.windows(3).filter(|parts| parts[1] == "·").map(|parts| parts.join(" "));
    assert_eq!(Vec::from_iter(tags), ["A · 4", "B · 5", "C · 5", "D · 5"]);
}

#[test]
fn nothing_is_tagged_where_no_buttons_play() {
    let game = game("traditional", "CF");
    let scene = || Scene::new(&game);
    for scene in [scene().without_buttons(), scene().paused(), scene().stopped(Stop::CalledOff)] {
        assert_eq!(tagged(&scene), []);
    }
}
