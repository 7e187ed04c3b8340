use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

use super::*;
use crate::i18n::Locale;
use crate::render::golden::{self, decode};
use crate::render::name::Name;
use crate::render::text::record_shaped;

const NAMES: [&str; 8] = [
    "Amara",
    "Théo",
    "Ольга Константиновна Иванова",
    "山田",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "Nguyễn Việt",
    "Kofi",
    "Mei Ling",
];

fn player(nth: usize) -> Name {
    let display = NAMES.get(nth).map_or_else(|| format!("Player {nth}"), |&name| name.to_owned());
    Name { display, username: format!("user_{nth}"), is_reader: false }
}

fn table(players: usize) -> Vec<TableRow> {
    let row = |nth: usize| TableRow {
        rank: nth as u32 + 1,
        name: player(nth),
        half_points: (players.min(25) + 1).saturating_sub(nth * 3 / 2) as u32,
    };
    (0..players).map(row).collect()
}

/// A knockout in which the best seeds have the byes, and the better seed wins all but the final.
fn knockout(players: usize) -> Vec<Vec<BracketPairing>> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    let mut rounds = Vec::new();
    while seeds.len() > 1 {
        let is_final = seeds.len() == 2;
        let pairing = |pair: &[usize]| BracketPairing {
            names: [0, 1].map(|seat| (pair[seat] < players).then(|| player(pair[seat]))),
            half_points: (pair[1] < players)
                .then(|| if is_final { [1, 3] } else { [[4, 0], [3, 1], [2, 2]][pair[0] % 3] }),
            stones: (pair[1] < players && !is_final && pair[0] % 3 == 2).then_some([51, 45]),
            winner: Some(is_final.into()),
        };
        rounds.push(seeds.chunks(2).map(pairing).collect());
        seeds = seeds.into_iter().step_by(2).collect();
    }
    rounds
}

#[test]
fn both_pictures_match_their_goldens() {
    let locale = Locale::default();
    for players in [2, 3, 8, 128] {
        golden::check(&format!("standings-{players}"), &standings_png(locale, &table(players)));
        // A larger knockout shows only its last eight, who are the same.
        let bracket = format!("bracket-{}", players.min(8));
        golden::check(&bracket, &bracket_png(locale, &knockout(players)));
    }
}

#[test]
fn the_standings_count_those_whom_they_leave_out() {
    let footing = |players| {
        let texts = record_shaped(|| drop(standings_png(Locale::default(), &table(players))));
        texts.into_iter().find(|text| text.contains("more"))
    };
    assert_eq!(footing(10), None);
    assert_eq!(footing(11).unwrap(), "and 1 more player");
    assert_eq!(footing(128).unwrap(), "and 118 more players");
}

#[test]
fn only_a_final_that_was_won_has_a_champion() {
    let champion = |winner| {
        let mut rounds = knockout(4);
        rounds[1][0].winner = winner;
        let texts = record_shaped(|| drop(bracket_png(Locale::default(), &rounds)));
        texts.into_iter().find(|text| text.ends_with("wins"))
    };
    assert_eq!(champion(Some(0)).unwrap(), "Amara wins");
    assert_eq!(champion(None), None);
}

fn any_name() -> impl Strategy<Value = Name> {
    let name = |(display, username)| Name { display, username, is_reader: false };
    (".{0,40}|[W ]{0,80}", ".{0,4}|[a-z_.]{2,32}").prop_map(name)
}

fn any_pairing() -> impl Strategy<Value = BracketPairing> {
    let names = [option::of(any_name()), option::of(any_name())];
    (names, any::<[Option<[u32; 2]>; 2]>(), option::of(0..3usize)).prop_map(
        |(names, [half_points, stones], winner)| BracketPairing {
            names,
            half_points,
            stones,
            winner,
        },
    )
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    #[test]
    fn any_table_is_a_picture(rows in vec((0..3u32, any_name(), any::<u32>()), 0..13)) {
        let row = |(rank, name, half_points)| TableRow { rank, name, half_points };
        let rows: Vec<_> = rows.into_iter().map(row).collect();
        prop_assert_eq!(decode(&standings_png(Locale::default(), &rows)).width(), 800);
    }

    #[test]
    fn any_bracket_is_a_picture(rounds in vec(vec(any_pairing(), 0..6), 0..5)) {
        prop_assert_eq!(decode(&bracket_png(Locale::default(), &rounds)).width(), 960);
    }
}
