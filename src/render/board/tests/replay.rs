use crate::render::board::frame::Frame;
use crate::render::board::layout::Layout;
use crate::render::board::motion::play;
use crate::render::board::pace::Pace;
use crate::render::board::replay::{replay_gif, replay_within};
use crate::render::board::still::board_png;
use crate::render::golden::{FORTY_LIFTS, RELAY, decode, game, play_gif, random_game};
use crate::render::scene::Scene;
use crate::rules::{Event, Game, Hole, Move, Pit, Rules, Side};

#[test]
fn a_replay_shows_every_drop_and_ends_on_the_board() {
    let from_position =
        |text: &str| Game::from_position(Rules::default(), text.parse().unwrap()).unwrap();
    let mut lap = from_position("1,27,0,0,0,1/0/1,1,1,1,1,1/0/south");
    lap.play(Pit::ALL[1]).unwrap();
    let whole = random_game("kalah,pits=4,stones=2".parse().unwrap(), 5, usize::MAX);
    let over = from_position("0,0,0,0,0,0/24/0,0,0,0,0,0/24/over");
    for game in [whole, lap, over, game("chakot", "CEBA")] {
        let scene = Scene::new(&game).seen_from(Side::North);
        let gif = replay_gif(&scene);
        let (delays, last) = play_gif(&gif);
        let steps = delays.iter().filter(|&&delay| delay > 20).count();
        let drops: usize = game.sowings().iter().map(|it| usize::from(it.stones)).sum();
        assert!(steps > 2 * drops, "each stone is seen in the air and then in its hole");
        assert!(last == decode(&board_png(&scene.without_buttons())));
    }
}

#[test]
fn a_replay_of_another_game_ends_on_its_board() {
    for game in [game("oware", "FFBEA"), game("avalanche", "DAB"), game("congkak", &RELAY[..2])] {
        let scene = Scene::new(&game);
        assert!(play_gif(&replay_gif(&scene)).1 == decode(&board_png(&scene.without_buttons())));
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
    let (mut frame, mut flights) = (Frame::unplayed(&Scene::new(&game), &[]), Vec::new());
    frame.show_run(&relay);
    play(&mut frame, &relay[0], Pace::Drop, |frame, _| {
        flights.extend(frame.flight.iter().map(|flight| (flight.from, flight.to)));
    });
    flights.dedup();
    let store = Hole::Store(Side::South);
    assert_eq!(flights, [(c, b), (far, store)]);
    assert_eq!([a, b, c, far, store].map(|it| frame.placement.stones(it).len()), [2, 0, 0, 0, 2]);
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

/// Seeded play to the end, always choosing a move with the highest `merit`.
fn greedy(mut game: Game, seed: u64, merit: impl Fn(&Move) -> usize) -> Game {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut rank = |game: &Game, pit| (merit(&game.preview(pit).unwrap()), dice.u32(..));
    while let Some(pit) = game.position().legal_moves().max_by_key(|&pit| rank(&game, pit)) {
        game.make_move(pit).unwrap();
    }
    game
}

/// How long each frame shows, in hundredths of a second, read without decoding the pixels.
fn delays(file: &[u8]) -> Vec<usize> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let frames = options.read_info(file).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay.into()).collect()
}

/// How often the replay pauses, once it is known to be fit to upload and to watch.
fn pauses(game: &Game) -> usize {
    let gif = replay_gif(&Scene::new(game));
    let delays = delays(&gif);
    assert!(gif.len() <= 8 << 20, "{} bytes", gif.len());
    assert!(delays.iter().sum::<usize>() <= 6 * 60 * 100);
    delays.iter().filter(|&&delay| delay >= 20).count()
}

#[test]
fn hundreds_of_moves_of_oware_are_all_shown_and_of_thousands_the_ends() {
    let mut game = greedy(game("oware", ""), 11, |played| played.after.stones_in_play().into());
    assert!(game.moves().len() > 2000);
    assert!((602..=626).contains(&pauses(&game)), "both ends, the captures, and two boards");
    game.truncate(500);
    assert_eq!(pauses(&game), 502);
}

#[test]
fn games_of_the_longest_relays_show_every_lift() {
    for start in [game("congkak", FORTY_LIFTS), game("avalanche,stones=6", "")] {
        let game = greedy(start, 0, |played| played.lifts().count());
        assert!(pauses(&game) > game.history().iter().flat_map(Move::lifts).count());
    }
}

#[test]
fn every_pace_leaves_the_stones_where_the_move_does() {
    let mut game = game("congkak", FORTY_LIFTS);
    let relay = game.history().split_off(5);
    game.truncate(5);
    let game = Game::from_position(game.rules(), *game.position()).unwrap();
    let drops = relay[0].drops().count();
    let first = usize::from(relay[0].lifts().next().unwrap().1);
    for (pace, steps) in [(Pace::Drop, 40 + drops + first), (Pace::Lift, 39), (Pace::Move, 0)] {
        let (mut frame, mut shown) = (Frame::unplayed(&Scene::new(&game), &[]), 0);
        frame.show_run(&relay);
        play(&mut frame, &relay[0], pace, |_, _| shown += 1);
        assert_eq!(shown, steps);
        for hole in Layout::of(game.rules()).holes() {
            assert_eq!(
                frame.placement.stones(hole).len(),
                usize::from(relay[0].after.stones(hole))
            );
        }
    }
}

#[test]
fn the_pace_quickens_as_the_room_shrinks() {
    let history = game("congkak", FORTY_LIFTS).history().split_off(5);
    let twice = [&history[..]; 2].concat();
    let paces = [8 << 20, 1 << 20, 100 << 10].map(|room| Pace::of(&twice, 0, room));
    assert_eq!(paces, [Pace::Drop, Pace::Lift, Pace::Move].map(Some));
    assert_eq!(
        Pace::of(&[&history[..]; 8].concat(), 0, usize::MAX),
        Some(Pace::Lift),
        "it is too long"
    );
}
