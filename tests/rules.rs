//! The rules against an independent implementation's vectors, and properties over every override.

use mancala_bot::rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

#[test]
fn single_sowings_match_the_reference() {
    let rows = rows(include_str!("data/moves.tsv"));
    assert_eq!(rows.len(), 116);
    for row in rows {
        let before: Position = row[1].parse().unwrap();
        let sowing = before.sow(row[0].parse().unwrap(), parse_moves(row[2]).unwrap()[0]).unwrap();
        assert_eq!(sowing.after.to_string(), row[3], "{row:?}");
    }
}

fn perft(rules: Rules, position: &Position, depth: u32) -> u64 {
    if depth == 1 {
        return position.legal_moves().count() as u64;
    }
    position
        .legal_moves()
        .map(|pit| perft(rules, &position.sow(rules, pit).unwrap().after, depth - 1))
        .sum()
}

#[test]
fn move_counts_match_the_reference() {
    let rows = rows(include_str!("data/perft.tsv"));
    assert_eq!(rows.len(), 48);
    for row in rows {
        let rules = row[0].parse().unwrap();
        let count = perft(rules, &Position::start(rules, Side::South), row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut game = Game::new(Preset::Chakot.rules(), Side::South);
    game.play(Pit::ALL[2]).unwrap();
    let before = game.clone();
    assert_eq!(game.play(Pit::ALL[2]), Err(IllegalMove::EmptyPit(Side::South, Pit::ALL[2])));
    assert_eq!(game.play(Pit::ALL[5]), Err(IllegalMove::NoSuchPit(Pit::ALL[5])));
    assert_eq!(game, before);
}

#[test]
fn impossible_positions_are_refused() {
    for (text, cause) in [
        ("4,4,4/0/4,4,4/0/south", "3 and 3 pits"),
        ("4,4,4,4,4/0/4,4,4,4/0/south", "5 and 4 pits"),
        ("255,255,4,4/0/4,4,4,4/0/south", "534 stones"),
        ("0,0,0,0/0/4,4,4,4/0/north", "a row is empty"),
        ("1,0,0,0/0/0,0,0,0/0/over", "no stones in its pits"),
        ("4,4,4,4/-1/4,4,4,4/0/south", "'-1' is not a count"),
        ("4,4,4,4/0/4,4,4,4/0/east", "'east' is not a turn"),
        ("", "five parts"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

fn every_rule_set() -> Vec<Rules> {
    let mut all = Vec::new();
    for (pits, stones) in
        Rules::PITS.flat_map(|pits| Rules::STONES.map(move |stones| (pits, stones)))
    {
        for (&preset, &capture) in Preset::ALL
            .iter()
            .flat_map(|preset| Capture::ALL.iter().map(move |capture| (preset, capture)))
        {
            let rules = preset
                .rules()
                .with_pits(pits)
                .unwrap()
                .with_stones(stones)
                .unwrap()
                .with_capture(capture);
            all.extend([rules.with_extra_turn(true), rules.with_extra_turn(false)]);
        }
    }
    all
}

/// Falls with every sowing: a stone reaches a store, or else all that moved came nearer to the mover's.
fn distance_from_the_end(position: &Position) -> (u8, usize) {
    let width = position.columns().len();
    let steps = position.columns().map(|pit| {
        let stones = |side| usize::from(position.stones(Hole::Pit(side, pit)));
        stones(Side::South) * (width - pit.index()) + stones(Side::North) * (pit.index() + 1)
    });
    (position.stones_in_play(), steps.sum())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_game_keeps_its_stones_ends_and_survives_notation(seed: u64) {
        let mut dice = fastrand::Rng::with_seed(seed);
        for rules in every_rule_set() {
            prop_assert_eq!(rules.to_string().parse(), Ok(rules));
            let mut game = Game::new(rules, Side::BOTH[dice.usize(..2)]);
            while let Some(pit) = dice.choice(game.position().legal_moves().collect::<Vec<_>>()) {
                let before = *game.position();
                let sowing = game.play(pit).unwrap();
                let after = sowing.after;
                let stones = after.stones_in_play() + after.store(Side::South) + after.store(Side::North);
                prop_assert_eq!(stones, 2 * rules.pits() * rules.stones());
                prop_assert!(distance_from_the_end(&after) < distance_from_the_end(&before));
                prop_assert_eq!(sowing.drops().last(), Some(sowing.landed));
                prop_assert_eq!(after.to_string().parse(), Ok(after));
            }
            prop_assert_eq!(game.position().turn(), None);
            let moves: Vec<_> = game.moves().collect();
            prop_assert_eq!(parse_moves(&format_moves(game.moves())), Ok(moves));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_position_that_parses_is_playable(text in r"(([0-9]{1,2},){3,5}[0-9]/[0-9]{1,3}/){2}(south|NORTH|over)|(([0-3], ?){5}[0-9]/[0-9]/){2}(south|north)|\PC*") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            prop_assert_eq!(position.legal_moves().count() > 0, position.turn().is_some());
            prop_assert!(position.legal_moves().all(|pit| position.sow(Rules::default(), pit).is_ok()));
        }
    }

    #[test]
    fn moves_parse_exactly_when_every_letter_is_a_column(text in r"[a-gA-G, \t-]{0,12}|\PC*") {
        let letters = text.to_ascii_uppercase().replace(|c: char| c == ',' || c == '-' || c.is_whitespace(), "");
        let expected = letters.chars().all(|c| ('A'..='F').contains(&c)).then_some(letters);
        prop_assert_eq!(parse_moves(&text).ok().map(format_moves), expected);
    }

    #[test]
    fn rules_that_parse_are_in_range(text in r"(kalah|Young|x)(, ?(stones|pits|extra-turn|capture|x)=([0-9]{1,3}|yes|none|))*|\PC*") {
        if let Ok(rules) = text.parse::<Rules>() {
            prop_assert!(Rules::PITS.contains(&rules.pits()) && Rules::STONES.contains(&rules.stones()));
            prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        }
    }
}
