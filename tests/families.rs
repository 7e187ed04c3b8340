//! Oware and the relay games against an independent implementation's vectors, and their properties.

use mancala_bot::engine::Solver;
use mancala_bot::rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn game(rules: &str, start: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    Game::from_position(rules, rules.position(start).unwrap()).unwrap()
}

fn opened(rules: &str, moves: &str) -> Result<Game, NotationError> {
    let mut game = Game::new(rules.parse().unwrap(), Side::South);
    game.make_moves(moves).map(|()| game)
}

#[test]
fn single_moves_match_the_reference() {
    let rows = rows(include_str!("data/family-moves.tsv"));
    assert_eq!(rows.len(), 148);
    for row in rows {
        let mut game = game(row[0], row[1]);
        assert_eq!(format_moves(game.position().legal_moves()), row[2], "{row:?}");
        game.make_moves(row[3]).unwrap();
        assert_eq!(game.position().to_string(), row[4], "{row:?}");
    }
}

#[test]
fn whole_games_match_the_reference() {
    let rows = rows(include_str!("data/family-games.tsv"));
    assert_eq!(rows.len(), 26);
    for row in rows {
        let mut game = game(row[0], row[1]);
        game.make_moves(row[2]).unwrap();
        assert_eq!(game.position().to_string(), row[3], "{row:?}");
    }
}

fn perft(game: &mut Game, depth: u32) -> u64 {
    let (legal, played) = (game.position().legal_moves(), game.moves().len());
    if depth == 1 {
        return legal.count() as u64;
    }
    let below = |pit| {
        game.make_move(pit).unwrap();
        let count = perft(game, depth - 1);
        game.truncate(played);
        count
    };
    legal.map(below).sum()
}

#[test]
fn move_counts_match_the_reference() {
    let rows = rows(include_str!("data/family-perft.tsv"));
    assert_eq!(rows.len(), 28);
    for row in rows {
        let count = perft(&mut opened(row[0], "").unwrap(), row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn moves_may_be_typed_in_each_form() {
    for (rules, typed, columns) in [
        ("kalah", "CF-E", "CFE"),
        ("kalah", "3-6-2", "CFE"),
        ("kalah", "cFe", "CFE"),
        ("oware", "FfBe", "FABB"),
        ("oware", "fabb", "FABB"),
        ("oware", "6 6 2 5", "FABB"),
        ("congkak", "1", "G"),
        ("congkak", "g", "G"),
    ] {
        assert_eq!(format_moves(opened(rules, typed).unwrap().moves()), columns, "{typed}");
    }
    for (rules, typed, cause) in [
        ("oware", "Fabb", "move 3 (b) is on the wrong side"),
        ("oware", "G", "'G' is not a move"),
        ("congkak", "8", "from 1 to 7"),
        ("chakot", "0", "from 1 to 5"),
        ("oware", "AFA", "move 3 (A) cannot be played"),
    ] {
        let error = opened(rules, typed).unwrap_err().to_string();
        assert!(error.contains(cause), "{typed}: {error}");
    }
}

#[test]
fn a_refused_list_changes_nothing() {
    let mut game = game("oware", "1,0,0,0,0,1/22/0,0,0,0,0,0/23/south");
    let before = game.clone();
    assert_eq!(game.make_move(Pit::ALL[0]), Err(IllegalMove::MustFeed(Side::South, Pit::ALL[0])));
    assert!(game.make_moves("FA").is_err());
    assert_eq!(game, before);
}

#[test]
fn an_override_that_a_game_lacks_is_refused_with_those_that_it_has() {
    for (rules, remedy) in [
        ("oware,stones=4", "it has no overrides"),
        ("oware,start=shuffled", "it has no overrides"),
        ("avalanche,capture=none", "stones (1 to 6), pits (4 to 6) and start=shuffled"),
        ("avalanche,pits=7", "stones (1 to 6), pits (4 to 6) and start=shuffled"),
        ("congkak,pits=4", "stones (1 to 7), pits (5 to 7) and start=shuffled"),
        ("congkak,extra-turn=no", "stones (1 to 7), pits (5 to 7) and start=shuffled"),
        ("young,start=shuffled", "stones (1 to 6), pits (4 to 6), extra-turn and capture"),
        ("kalah,stones=7", "from 1 to 6"),
        ("kalah,start=random", "usual or shuffled"),
        ("kalah,start=shuffled,stones=5", "unchanged rule set"),
        ("kalah,stones=5,start=shuffled", "unchanged rule set"),
    ] {
        let error = rules.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(remedy), "{rules}: {error}");
    }
}

#[test]
fn impossible_positions_are_refused() {
    for (rules, text, cause) in [
        ("oware", "1,0,0,0,0,0/25/1,0,0,0,0,0/21/south", "more than half"),
        ("oware", "1,0,0,0,0,0/23/0,0,0,0,0,0/23/south", "south has no legal move"),
        ("oware", "9,9,9,9,9,9/0/1,0,0,0,0,0/0/south", "use 48 at most"),
        ("avalanche", "0,0,0,0,0,0/4/1,0,0,0,0,0/0/north", "a row is empty"),
        ("congkak", "0,0,0,0,0,0,0/4/1,0,0,0,0,0,0/0/south", "south has no legal move"),
        ("congkak", "4,4,4,4/0/4,4,4,4/0/south", "give both rows 7"),
        ("congkak", "7,7,7,7,7,7,7/1/7,7,7,7,7,7,7/0/south", "use 98 at most"),
    ] {
        let error = rules.parse::<Rules>().unwrap().position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn calls_that_are_kalahs_refuse_other_games() {
    for preset in [Preset::Oware, Preset::Avalanche, Preset::Congkak] {
        let (rules, pit) = (preset.rules(), Pit::ALL[0]);
        let mut game = Game::new(rules, Side::South);
        assert_eq!(game.play(pit), Err(IllegalMove::NotKalah));
        assert_eq!(game.position().sow(rules, pit), Err(IllegalMove::NotKalah));
        assert!(Solver::new(rules).is_err() && !Preset::ALL.contains(&preset));
        assert_eq!(rules.with_capture(Capture::Always).with_extra_turn(false), rules);
    }
    let starved = game("oware", "1,0,0,0,0,1/22/0,0,0,0,0,0/23/south");
    assert_eq!(starved.position().check_fits(Rules::default()), Err(PositionError::EmptyRow));
}

fn every_rule_set() -> Vec<Rules> {
    let sizes = (4..=7).flat_map(|pits| (1..=7).map(move |stones| (pits, stones)));
    let relays = sizes.flat_map(|(pits, stones)| {
        ["avalanche", "congkak"].map(|name| format!("{name},pits={pits},stones={stones}"))
    });
    let others = ["avalanche,start=shuffled", "congkak,start=shuffled"].into_iter();
    let others = others.chain(["oware"; 20]).map(str::to_owned);
    relays.chain(others).flat_map(|text| text.parse()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_game_keeps_its_stones_ends_and_survives_notation(seed: u64) {
        let (mut dice, all) = (fastrand::Rng::with_seed(seed), every_rule_set());
        prop_assert_eq!(all.len(), 18 + 21 + 22);
        for rules in all {
            prop_assert_eq!(rules.to_string().parse(), Ok(rules));
            let mut game = Game::new(rules, Side::BOTH[dice.usize(..2)]);
            let (mut replayed, mut seen) = (game.clone(), std::collections::HashSet::new());
            while let Some(pit) = dice.choice(game.position().legal_moves().collect::<Vec<_>>()) {
                // Positions are finitely many, so a game that never repeats one must end.
                prop_assert!(seen.insert(*game.position()));
                game.make_move(pit).unwrap();
                let after = *game.position();
                let stones = after.stones_in_play() + after.store(Side::South) + after.store(Side::North);
                prop_assert_eq!(stones, 2 * rules.pits() * rules.stones());
                prop_assert_eq!(rules.position(&after.to_string()), Ok(after));
            }
            prop_assert_eq!(game.position().turn(), None);
            replayed.make_moves(&format_moves(game.moves())).unwrap();
            prop_assert_eq!(replayed, game);
        }
    }
}
