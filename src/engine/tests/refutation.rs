//! What is said of a mistake, and the lines that it rests on.

use std::time::Duration;

use super::support::{config, endless, game, plain_minimax, small_games};
use crate::engine::coaching::contrast::contrast;
use crate::engine::coaching::refutation::{Point, Reply};
use crate::engine::declined::Declined;
use crate::engine::pool::Pool;
use crate::rules::{Pit, Preset, read_game};

const LEISURE: Duration = Duration::from_secs(120);

fn pits(moves: &str) -> Vec<Pit> {
    moves.chars().map(|letter| Pit::of_any_board(letter).unwrap()).collect()
}

#[tokio::test]
async fn both_lines_keep_their_margins_to_the_end_in_every_family() {
    let (config, _folder) = config();
    let pool = Pool::start(config).unwrap();
    for before in small_games() {
        let (position, legal) = (before.position(), || before.position().legal_moves());
        let moves = [legal().next().unwrap(), legal().last().unwrap()];
        let found = pool.refutation_within(1, &before, moves, LEISURE).await.unwrap();
        assert!(found.exact, "{position}");
        for (first, line) in moves.into_iter().zip([found.played, found.better]) {
            let (mover, mut game) = (position.turn().unwrap(), before.clone());
            game.make_move(first).unwrap();
            let margin = plain_minimax(&game, mover).unwrap();
            line[1..].iter().for_each(|&pit| game.make_move(pit).unwrap());
            let end = game.position();
            assert_eq!((line[0], end.turn(), end.lead(mover)), (first, None, margin), "{position}");
        }
    }
}

#[tokio::test]
async fn lines_that_are_not_proven_say_so_and_an_illegal_move_has_none() {
    let (config, _folder) = config();
    let (pool, before, [a, b, ..]) =
        (Pool::start(config).unwrap(), game(endless(), "AF"), Pit::ALL);
    let found = pool.refutation_within(1, &before, [b, Pit::ALL[2]], LEISURE).await.unwrap();
    assert!(!found.exact && found.played.len() > 2 && found.better.len() > 2);
    assert_eq!(
        pool.refutation(1, &game(endless(), "AA"), b, Pit::COLUMNS[6]).await,
        Err(Declined::Busy)
    );
    assert_eq!(pool.refutation(1, &game(endless(), "BF"), b, a).await, Err(Declined::Busy));
}

fn point(rules: &str, position: &str, played: &str, better: &str) -> Point {
    let before = read_game(rules.parse().unwrap(), position).unwrap();
    contrast(&before, &pits(played), &pits(better), true).unwrap().point
}

fn reply(after: &str, moves: &str) -> Reply {
    Reply { after: pits(after), moves: pits(moves) }
}

#[test]
fn the_most_telling_difference_is_chosen() {
    for (position, played, better, wanted) in [
        (
            "0,0,0,10,1,0/10/11,2,5,2,4,0/3/north",
            "EDF",
            "CEB",
            Point::AllowsCapture { reply: reply("", "D"), stones: 14 },
        ),
        (
            "0,0,4,10,0,1/6/0,3,9,2,0,2/11/north",
            "BFCFE",
            "CCA",
            Point::AllowsExtraTurns { reply: reply("", "FCF") },
        ),
        (
            "1,1,1,1,2,8/9/1,1,0,0,4,1/18/south",
            "CAB",
            "EDA",
            Point::MissesCapture { moves: pits("ED"), stones: 5 },
        ),
        ("", "DDBB", "CFE", Point::MissesExtraTurn),
        (
            "1,0,4,10,0,1/6/1,0,9,2,0,2/12/south",
            "CDC",
            "FCFE",
            Point::MissesRun { moves: pits("FCFE") },
        ),
        (
            "4,1,3,0,9,1/5/0,2,3,5,5,3/7/north",
            "EAFF",
            "BACABF",
            Point::MissesRun { moves: pits("BACAB") },
        ),
        (
            "0,10,2,1,1,0/7/0,12,0,2,3,0/10/south",
            "EEDBAFF",
            "BDFEFDC",
            Point::AllowsLaterCapture { moves: pits("EDB"), stones: 12 },
        ),
        (
            "4,0,5,5,5,5/0/5,5,5,0,4,4/1/north",
            "CCAACEBB",
            "AEEAF",
            Point::MissesLaterCapture { moves: pits("EEAF"), stones: 6 },
        ),
        (
            "3,0,0,0,2,3/10/0,0,10,3,1,3/13/south",
            "FDEF",
            "ACEAFCBCDDEA",
            Point::AllowsSweep { stones: 18, instead: 0, at_once: false },
        ),
        (
            "1,0,2,1,8,0/11/0,0,1,1,0,0/23/south",
            "EACCFFDDE",
            "ADCCDB",
            Point::MissesSweep { stones: 10, instead: 0 },
        ),
        (
            "2,1,0,1,2,0/13/0,8,1,0,0,0/20/north",
            "BBCAA",
            "CABAA",
            Point::GivesStones { stones: 6, instead: 0 },
        ),
    ] {
        assert_eq!(point("traditional", position, played, better), wanted, "{position}");
    }
}

#[test]
fn a_small_capture_does_not_hide_a_great_loss_over_several_turns() {
    let before =
        read_game(Preset::Congkak.rules(), "9,2,0,3,0,4,0/13/0,6,14,14,5,14,14/0/south").unwrap();
    let lines = [
        "DBFGFBACACBFCDGFDCGFCGEDGAFGFCEGBDFFGDCA",
        "BFCFDBACAAFCGBBADBEAGDBECCABDABGBAECFDBBADEG",
    ];
    let [played, better] = lines.map(pits);
    let point = contrast(&before, &played, &better, true).unwrap().point;
    assert!(matches!(point, Point::MissesGains { .. } | Point::AllowsGains { .. }), "{point:?}");
}

#[test]
fn what_the_better_move_allows_as_well_is_not_blamed_on_the_mistake() {
    // After either move North's F lands in the empty E and takes 9, though one line passes it up.
    let position = "1,1,0,0,8,0/9/3,0,0,0,0,1/9/south";
    assert_eq!(point("traditional", position, "AF", "BA"), Point::Gradual);
    // North's A ends in the store either way.
    let position = "2,2,1,1,1,0/9/1,0,0,0,9,9/9/south";
    assert_eq!(point("traditional", position, "AAF", "BF"), Point::Gradual);
}

#[test]
fn a_turn_that_was_not_followed_to_its_end_is_not_compared() {
    let position = "2,0,2,7,7,6/2/8,2,0,1,1,6/4/north";
    assert_eq!(point("traditional", position, "F", "BF"), Point::Gradual);
}
