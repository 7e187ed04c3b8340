use super::course::{Lesson, course};
use super::kalah::{CAPTURE, EXTRA_TURN};
use crate::rules::{Capture, Event, Hole, Move, Pit, Preset, Rules, Side};

/// Whether a move does what the lesson's words ask and its praise says.
fn does_as_asked(rules: Rules, number: u8, tried: &Move) -> bool {
    let (drops, stores) = (tried.drops().count(), Side::BOTH.map(|it| tried.after.store(it)));
    match number {
        0 => drops == 3 && stores == [0, 0],
        1 => stores == [1, 0],
        2 => drops > 6 && stores[1] == 3 && tried.landed() == Hole::Pit(Side::South, Pit::ALL[1]),
        EXTRA_TURN => tried.moves_again(),
        CAPTURE => stores[0] == if rules.capture() == Capture::OppositeOnly { 10 } else { 11 },
        _ => tried.after.turn().is_none() && stores == [14, 10],
    }
}

#[test]
fn under_any_rules_of_kalah_one_pit_is_right_and_no_try_shows_a_rule_before_it_is_taught() {
    for (preset, pits) in Preset::ALL.iter().flat_map(|it| [4, 5, 6].map(|pits| (it, pits))) {
        let rules = preset.rules().with_pits(pits).unwrap();
        for number in course(rules) {
            let Lesson { game, answer, .. } = Lesson::new(rules, number).unwrap();
            for pit in game.position().legal_moves() {
                let mut game = game.clone();
                game.play(pit).unwrap();
                let (tried, case) = (&game.history()[0], format!("{rules} {number} {pit}"));
                assert_eq!(does_as_asked(rules, number, tried), pit == answer, "{case}");
                assert!(number >= EXTRA_TURN || pit != answer || !tried.moves_again(), "{case}");
                assert!(number >= CAPTURE || tried.captures().count() == 0, "{case}");
            }
        }
    }
}

/// What the lessons of the other games ask, and the position that their praise describes.
type Claim = (fn(&Move) -> bool, &'static str);

const OWARE: &[Claim] = &[
    (|it| it.drops().count() == 4, "1,1,1,1,0,2/0/4,4,4,5,5,5/0/north"),
    (|it| it.captured() > 0, "2,1,6,0,2,2/4/4,4,4,4,0,5/2/north"),
    (|it| it.captures().count() == 3, "1,1,1,1,0,2/12/5,4,4,0,0,0/4/north"),
    (|it| it.drops().count() > 11, "2,0,3,2,2,2/4/4,4,4,4,4,4/4/north"),
    (|it| it.after.in_row(Side::North) > 0, "2,1,0,1,0,1/20/0,0,0,0,1,1/21/north"),
    (|it| it.events.contains(&Event::GrandSlam), "1,2,1,0,0,0/18/0,0,0,0,2,3/21/north"),
    (|it| it.ending().is_some(), "0,0,0,0,0,0/29/0,0,0,0,0,0/19/over"),
];
const AVALANCHE: &[Claim] = &[
    (|it| it.drops().count() == 3, "1,0,0,1,1,1/0/2,2,2,2,2,2/0/north"),
    (Move::moves_again, "1,0,0,0,1,1/1/2,2,2,2,2,2/0/south"),
    (|it| it.lifts().count() > 1, "0,1,0,1,1,1/2/2,2,2,2,2,2/2/north"),
    (|it| it.lifts().count() > 1, "0,1,0,0,0,1/5/0,2,1,1,1,0/4/north"),
    (Move::moves_again, "1,0,0,1,0,1/7/2,0,3,1,0,2/6/south"),
    (|it| it.ending().is_some(), "0,0,0,0,0,0/14/0,0,0,0,0,0/10/over"),
];
const CONGKAK: &[Claim] = &[
    (|it| it.drops().count() == 3, "1,1,1,0,0,0,1/0/0,2,2,2,2,0,2/0/north"),
    (Move::moves_again, "1,1,0,0,0,0,1/1/2,2,2,2,2,0,2/0/south"),
    (|it| it.lifts().count() > 1, "0,1,1,1,0,1,0/2/2,0,0,2,2,2,2/2/north"),
    (|it| it.captured() > 0, "0,1,0,0,1,0,0/11/0,2,1,0,2,1,1/4/north"),
    (|it| it.passed().is_some(), "0,3,0,1,0,0,0/45/0,0,0,0,0,0,0/49/south"),
    (|it| it.ending().is_some(), "0,0,0,0,0,0,0/50/0,0,0,0,0,0,0/48/over"),
];

#[test]
fn in_the_other_games_one_pit_is_right_and_does_what_the_praise_says() {
    for (rules, claims) in [("oware", OWARE), ("avalanche", AVALANCHE), ("congkak,pits=5", CONGKAK)]
    {
        let rules: Rules = rules.parse().unwrap();
        assert_eq!(course(rules).count(), claims.len());
        for (number, (is_asked, after)) in course(rules).zip(claims) {
            let Lesson { game, answer, .. } = Lesson::new(rules, number).unwrap();
            assert_eq!(game.preview(answer).unwrap().after.to_string(), *after);
            for tried in game.position().legal_moves().flat_map(|pit| game.preview(pit)) {
                let case = format!("{rules} {number} {}", tried.pit);
                assert_eq!(is_asked(&tried), tried.pit == answer, "{case}");
                // The correction counts one pit's stones to where they end.
                assert!(tried.pit == answer || tried.lifts().count() == 1, "{case}");
            }
        }
    }
}
