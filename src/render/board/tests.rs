use super::assets::Assets;
use super::frame::Frame;
use super::layout::{Layout, hole_index};
use super::painter::paint;
use super::placement::Placement;
use super::replay::{play, replay_within};
use super::slots::slots;
use super::still::board_png;
use crate::render::geometry::point;
use crate::render::golden::{CAPTURE, decode, game, play_gif, random_game};
use crate::render::name::Name;
use crate::render::scene::{Scene, Stop};
use crate::rules::{BySide, Event, Game, Hole, MOST_STONES, Move, Pit, Preset, Rules, Side};

fn every_board() -> impl Iterator<Item = Rules> {
    let presets =
        [Preset::Traditional, Preset::Chakot, Preset::Oware, Preset::Avalanche, Preset::Congkak];
    presets.into_iter().flat_map(|preset| {
        let rules = preset.rules();
        preset.family().pits().map(move |pits| rules.with_pits(pits).unwrap_or(rules))
    })
}

fn captions(game: &Game) -> BySide<String> {
    let history = game.history();
    let frame = Frame::latest(&Scene::new(game), &history);
    BySide::from_fn(|side| {
        let parts = frame.players[side].caption.iter().map(|(_, text)| text.as_str());
        parts.collect::<Vec<_>>().join(" / ")
    })
}

#[test]
fn a_cached_board_equals_one_drawn_from_scratch() {
    let game = game("traditional", CAPTURE);
    let (scene, history) = (Scene::new(&game), game.history());
    let fresh = Assets::new(scene.theme, Layout::of(game.rules()));
    let drawn = paint(&fresh, Side::South, &Frame::latest(&scene, &history));
    assert!(decode(&board_png(&scene)) == drawn.to_rgb());
}

#[test]
fn stones_match_the_counts_and_stay_where_they_fell() {
    for (seed, rules) in (0..).zip(every_board().flat_map(|rules| [rules; 8])) {
        let game = random_game(rules.with_stones(6).unwrap_or(rules), seed, usize::MAX);
        let history = game.history();
        for (nth, played) in history.iter().enumerate() {
            let [before, after] = [nth, nth + 1].map(|it| Placement::after(&game, &history[..it]));
            let is_emptied = |hole| {
                played.events.iter().any(|event| match *event {
                    Event::Lift { from, .. } | Event::Capture { from, .. } => from == hole,
                    Event::Sweep { owner, pit, .. } => Hole::Pit(owner, pit) == hole,
                    _ => false,
                })
            };
            for hole in Layout::of(rules).holes() {
                assert_eq!(after.stones(hole).len(), usize::from(played.after.stones(hole)));
                assert!(is_emptied(hole) || after.stones(hole).starts_with(before.stones(hole)));
            }
        }
    }
}

#[test]
fn every_board_is_drawn_from_its_first_move_to_its_last() {
    for (rules, moves) in every_board().flat_map(|rules| [(rules, 1), (rules, usize::MAX)]) {
        let game = random_game(rules, 1, moves);
        let png = board_png(&Scene::new(&game).seen_from(Side::North));
        assert_eq!(decode(&png).width(), Layout::of(rules).width());
    }
}

#[test]
fn a_move_that_kalah_forbids_is_played_as_its_events_say() {
    let game = game("kalah,pits=4,stones=1", "");
    let [a, b, c] = [0, 1, 2].map(|column| Hole::Pit(Side::South, Pit::ALL[column]));
    let far = Hole::Pit(Side::North, Pit::ALL[3]);
    let events = vec![
        Event::Lift { from: c, stones: 1 },
        Event::Drop { into: b },
        Event::Lift { from: b, stones: 2 },
        Event::Drop { into: a },
        Event::Drop { into: far },
        Event::Capture { from: far, stones: 2 },
    ];
    let relay = [Move { mover: Side::South, pit: Pit::ALL[2], events, after: *game.position() }];
    let (mut frame, mut flights) = (Frame::opening(&Scene::new(&game)), Vec::new());
    frame.show_run(&relay);
    play(&mut frame, &relay[0], |frame, _| {
        flights.extend(frame.flight.iter().map(|flight| (flight.from, flight.to)));
    });
    flights.dedup();
    let store = Hole::Store(Side::South);
    assert_eq!(flights, [(c, b), (b, a), (b, far), (far, store)]);
    assert_eq!([a, b, c, far, store].map(|it| frame.placement.stones(it).len()), [2, 0, 0, 0, 2]);
}

#[test]
fn every_hole_holds_every_stone_and_ten_lie_apart() {
    for layout in every_board().map(Layout::of) {
        for hole in layout.holes() {
            let half = layout.half_size(hole);
            let slots = slots(half, hole_index(hole) as u32);
            assert!(slots.len() >= MOST_STONES.into());
            for at in &slots {
                let from_axis = point(at.x, (at.y.abs() - half.y + half.x).max(0.0)).length();
                assert!(from_axis + 12.0 < half.x, "{at:?} is outside {hole:?}");
            }
            let apart = if half.x < 50.0 { 7 } else { 10 };
            for (nth, &at) in slots[..apart].iter().enumerate() {
                assert!(slots[..nth].iter().all(|&other| (other - at).length() > 27.0));
            }
        }
    }
}

#[test]
fn a_caption_names_the_run_and_keeps_the_end_of_a_long_one() {
    let start = "6,5,4,3,2,1/0/1,1,1,1,1,1/0/south".parse().unwrap();
    let mut game = Game::from_position(Rules::default(), start).unwrap();
    for (column, caption) in [
        (5, "Sowed F"),
        (4, "Sowed F, then E"),
        (5, "Sowed F, E, F"),
        (3, "Sowed F, E, F, D"),
        (5, "Sowed F, E, F, D, F"),
        (2, "Sowed …E, F, D, F, C"),
    ] {
        game.play(Pit::ALL[column]).unwrap();
        assert_eq!(captions(&game).south, caption);
    }
}

#[test]
fn a_caption_counts_what_was_captured_and_what_was_left() {
    assert_eq!(captions(&game("traditional", CAPTURE)).south, "Sowed C / Captured 10");
    for (left, caption) in [(1, "Kept the last one"), (7, "Kept the last 7")] {
        let start = format!("0,0,0,0,0,1/0/0,{left},0,0,0,0/0/south").parse().unwrap();
        let mut game = Game::from_position(Rules::default(), start).unwrap();
        game.play(Pit::ALL[5]).unwrap();
        assert_eq!(captions(&game).north, caption);
    }
}

#[test]
fn every_ending_is_told_in_words() {
    let (finished, running) = (random_game(Rules::default(), 5, usize::MAX), game("quick", "A"));
    let result = |scene: Scene| {
        let name = |display: &str| Name { display: display.to_owned(), ..Name::default() };
        let names = BySide { south: Name { is_reader: true, ..name("Ana") }, north: name("You") };
        let history = scene.game.history();
        Frame::latest(&scene.players(names), &history).result
    };
    assert_eq!(result(Scene::new(&running)), None);
    assert_eq!(result(Scene::new(&finished)).unwrap(), "You wins 35–13", "a name is only a name");
    for (stop, words) in [
        (Stop::Resigned(Side::North), "You win"),
        (Stop::OutOfTime(Side::South), "You wins"),
        (Stop::DrawAgreed, "Draw agreed"),
        (Stop::CalledOff, "Game called off"),
    ] {
        assert_eq!(result(Scene::new(&running).stopped(stop)).unwrap(), words);
    }
}

#[test]
fn a_pit_that_cannot_be_sown_is_not_suggested() {
    let game = game("kalah,pits=4", "A");
    for pit in [Pit::ALL[0], Pit::ALL[5]] {
        assert!(board_png(&Scene::new(&game).suggest(pit)) == board_png(&Scene::new(&game)));
    }
}

#[test]
fn a_replay_keeps_to_its_budget_and_still_ends_on_the_result() {
    let game = random_game(Rules::default(), 5, usize::MAX);
    let scene = Scene::new(&game);
    for (budget, every_move) in [(600 << 10, true), (150 << 10, false)] {
        let gif = replay_within(&scene, budget);
        let (delays, last) = play_gif(&gif);
        let pauses = delays.iter().filter(|&&delay| delay >= 400).count();
        assert!(gif.len() < budget + (100 << 10), "{} bytes", gif.len());
        assert_eq!(pauses > game.history().len(), every_move);
        assert!(last == decode(&board_png(&scene)));
    }
}
