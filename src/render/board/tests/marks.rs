//! What the picture says of a move in Oware and the relay games.

use super::captions;
use crate::render::board::frame::Frame;
use crate::render::board::highlight::{Fed, Highlight};
use crate::render::board::layout::{Layout, ROW};
use crate::render::board::still::board_png;
use crate::render::golden::{FORTY_LIFTS, LAP, decode, differences, game, random_game};
use crate::render::scene::{Scene, Stop};
use crate::render::text::record_shaped;
use crate::rules::{Hole, Move, Pit, Side};

fn whole(played: &Move) -> Highlight<'_> {
    Highlight { played, events_shown: played.events.len() }
}

#[test]
fn every_lifted_pit_is_marked_and_every_number_is_true() {
    for (seed, rules) in (0..20).zip(["avalanche", "congkak"].into_iter().cycle()) {
        let game = random_game(rules.parse().unwrap(), seed, usize::MAX);
        for played in game.history() {
            let lifted: Vec<Hole> = played.lifts().map(|(pit, _)| pit).collect();
            let mut numbers = Vec::new();
            for hole in Layout::of(game.rules()).holes() {
                let turns = whole(&played).turns(hole);
                assert_eq!(turns.is_some(), lifted.contains(&hole));
                assert!(turns.iter().flatten().all(|turn| lifted[turn - 1] == hole));
                numbers.extend(turns.into_iter().flatten());
            }
            assert!(numbers.contains(&lifted.len()) && numbers.len() <= 9);
            assert!(lifted.len() > 6 || numbers.len() == lifted.len());
        }
    }
}

#[test]
fn a_long_relay_numbers_its_ends_and_lights_its_last_lift() {
    let game = game("congkak", FORTY_LIFTS);
    let texts = record_shaped(|| drop(board_png(&Scene::new(&game))));
    let is_ordinal = |text: &&String| ["st", "nd", "rd", "th"].iter().any(|it| text.ends_with(it));
    let mut ordinals: Vec<&String> = texts.iter().filter(is_ordinal).collect();
    ordinals.retain(|text| text.starts_with(char::is_numeric));
    ordinals.sort();
    assert_eq!(ordinals, ["1st", "37th", "38th", "39th", "40th"]);
    assert_eq!(captions(&game).south, "Sowed F / 40 lifts");

    let history = game.history();
    let highlight = whole(history.last().unwrap());
    let holes = Layout::of(game.rules()).holes();
    let lit = holes.filter(|&hole| highlight.fed(hole) == Fed::ByLastLift);
    assert_eq!(
        Vec::from_iter(lit),
        [Hole::Pit(Side::South, Pit::ALL[0]), Hole::Store(Side::South)]
    );
    assert_eq!(highlight.fed(Hole::Store(Side::North)), Fed::Never);
    assert_eq!(highlight.banked(), 14);
}

#[test]
fn a_lap_shows_the_skipped_pit_and_each_pit_of_its_chain() {
    let texts = record_shaped(|| drop(board_png(&Scene::new(&game("oware", LAP)))));
    let marks = texts.iter().filter(|text| text.starts_with(['−', '+']) || *text == "skip");
    assert_eq!(Vec::from_iter(marks), ["skip", "−2", "−3", "−2", "−3", "+10"]);
}

#[test]
fn the_result_hides_no_pit() {
    for rules in ["traditional", "oware", "avalanche", "congkak,pits=5"] {
        let game = game(rules, "AB");
        let (scene, layout) = (Scene::new(&game).paused(), Layout::of(game.rules()));
        let [running, stopped] =
            [scene.clone(), scene.stopped(Stop::CalledOff)].map(|it| decode(&board_png(&it)));
        let changed = differences(&running, &stopped);
        assert!(changed.len() > 10_000);
        let lane = ROW - layout.half_size(Hole::Pit(Side::South, Pit::ALL[0])).y;
        assert!(
            changed.iter().all(|&(_, y, _)| (y as f32 - layout.centre().y).abs() < lane),
            "{rules}"
        );
    }
}

#[test]
fn a_pass_is_noted_beside_the_name() {
    let game = random_game("congkak".parse().unwrap(), 0, 44);
    let history = game.history();
    let notes = Frame::latest(&Scene::new(&game), &history).players;
    assert_eq!([&notes.south.note, &notes.north.note], ["must pass", "to play"]);
}
