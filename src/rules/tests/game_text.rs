//! Games as people type and paste them.

use fastrand::Rng;
use proptest::prelude::*;

use super::support::any_rules;
use crate::rules::*;

const AFTER_C: &str = "4,4,0,5,5,5/1/4,4,4,4,4,4/0/south";

fn read(rules: &str, text: &str) -> Result<Game, TextError> {
    read_game(rules.parse().unwrap(), text)
}

/// Random play, from the opening with either side first or from the middle of another game.
fn random_game(rules: Rules, dice: &mut Rng) -> Game {
    let play_on = |mut game: Game, dice: &mut Rng| {
        for _ in 0..dice.usize(..40) {
            let legal: Vec<Pit> = game.position().legal_moves().collect();
            dice.choice(legal).into_iter().for_each(|pit| game.make_move(pit).unwrap());
        }
        game
    };
    let game = play_on(Game::new(rules, Side::BOTH[usize::from(dice.u8(..4) == 0)]), dice);
    if dice.u8(..4) > 0 {
        return game;
    }
    play_on(Game::from_position(rules, *game.position()).unwrap(), dice)
}

/// The moves as columns, as small columns, as digits, or in Oware in its mixed case.
fn spelt(game: &Game, dice: &mut Rng) -> Vec<char> {
    let is_mixed = game.rules().family() == Family::Oware && game.moves().len() > 1;
    let style = dice.u8(..if is_mixed { 4 } else { 3 });
    let spell = |(mover, pit): (Side, Pit)| {
        let place = Ring::of(game.rules()).pits(mover).position(|it| it == pit).unwrap() as u8;
        match style {
            0 => pit.letter(),
            1 => pit.letter().to_ascii_lowercase(),
            2 => char::from(b'1' + place),
            _ => char::from(if mover == Side::South { b'A' } else { b'a' } + place),
        }
    };
    game.movers().zip(game.moves()).map(spell).collect()
}

fn messy(game: &Game, dice: &mut Rng) -> String {
    let mut text = String::new();
    if *game.start() != Position::start(game.rules(), Side::South) || dice.bool() {
        let comma = dice.choice([",", ", ", " ", " ,\u{A0}"]).unwrap();
        let slash = dice.choice(["/", " / ", "/\n"]).unwrap();
        text = game.start().to_string().replace(',', comma).replace('/', slash) + " ";
        text = if dice.bool() { text.to_uppercase() } else { text };
    }
    let (gaps, is_numbered) =
        (["", " ", "-", " – ", "—", "−", ", ", "\r\n", " -> ", "→"], dice.bool());
    for (number, pair) in (1..).zip(spelt(game, dice).chunks(2)) {
        if is_numbered {
            text += &format!(" {number}. ");
        }
        pair.iter().for_each(|sign| text += &format!("{sign}{}", dice.choice(gaps).unwrap()));
    }
    let disguise = |sign: char| match dice.u8(..12) {
        0 if sign.is_ascii_graphic() => char::from_u32(sign as u32 + 0xFEE0).unwrap().to_string(),
        1 => format!(
            "{sign}{}",
            dice.choice(['\u{200B}', '\u{200E}', '\u{2069}', '\u{FEFF}']).unwrap()
        ),
        _ => sign.to_string(),
    };
    let text: String = text.trim_end().chars().map(disguise).collect();
    let wraps =
        [("", ""), ("`", "`"), ("```text\n", "\n```"), ("“", "”"), ("'", "'"), ("**", "**")];
    let (open, close) = dice.choice(wraps).unwrap();
    format!("{open}{text}{}{close}", dice.choice(["", ".", "…", "..."]).unwrap())
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn a_written_game_reads_back(rules in any_rules(), seed: u64) {
        let game = random_game(rules, &mut Rng::with_seed(seed));
        prop_assert_eq!(read_game(rules, &write_game(&game)), Ok(game));
    }

    #[test]
    fn a_messy_text_gives_the_same_game_as_a_clean_one(rules in any_rules(), seed: u64) {
        let dice = &mut Rng::with_seed(seed);
        let game = random_game(rules, dice);
        let text = messy(&game, dice);
        prop_assert_eq!(read_game(rules, &text), Ok(game), "{:?}", text);
    }

    #[test]
    fn what_the_strict_reader_takes_keeps_its_meaning(rules in any_rules(), text in "[A-Ga-g1-7 ,-]{0,6}") {
        let mut game = Game::new(rules, Side::South);
        let strict = game.make_moves(&text).ok().map(|()| game);
        prop_assert_eq!(&read_long_game(rules, &text).ok(), &strict);
        let is_mixed = text.contains(char::is_numeric) && text.contains(char::is_alphabetic);
        prop_assert_eq!(read_game(rules, &text).ok(), strict.filter(|_| !is_mixed));
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_line(
        rules in any_rules(),
        text in r"(4,4,4,4,4,4/0/|south|```|[1-9]\.|[A-Ga-g0-9/,.) -]|(?s:.)){0,16}",
    ) {
        match read_game(rules, &text) {
            Ok(game) => prop_assert_eq!(read_game(rules, &write_game(&game)), Ok(game)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn moves_are_read_as_people_paste_them() {
    for text in [
        "`C F E`",
        "```CFE```",
        "```text CFE ```",
        "“c–f—e”.",
        "ＣＦ－Ｅ",
        "C ➡️ F ➡️ E…",
        "C. F. E.",
        "C! F?; (E)",
        "> CF\n> E",
        "1. C F 2. E",
        "1.CF 2.E 3.",
        "1) C 2) F 3) E",
        "7. C F 7... E",
        "1. 3 6 2. 2",
        "3-6-2.",
        "3.6.2",
        "3️⃣6️⃣2️⃣",
    ] {
        assert_eq!(read("kalah", text).as_ref().map(write_game).as_deref(), Ok("CFE"), "{text}");
    }
}

#[test]
fn the_letters_of_a_turn_or_a_label_do_not_make_oware_mixed_case() {
    for text in ["4,4,4,4,4,4/0/4,4,4,4,4,4/0/south FABB", "```bash\nFABB```", "1. F f 2. B e"] {
        assert_eq!(write_game(&read("oware", text).unwrap()), "FABB", "{text}");
    }
}

#[test]
fn only_an_unusual_start_is_written() {
    let north_first = "4,4,4,4,4,4/0/4,4,4,4,4,4/0/north";
    for text in ["", "CF", AFTER_C, north_first, &format!("{north_first} DA")] {
        assert_eq!(write_game(&read("kalah", text).unwrap()), text);
    }
    let rules = "kalah,start=shuffled";
    let mut game = Game::new(rules.parse().unwrap(), Side::South);
    game.make_moves("A").unwrap();
    assert_eq!(read(rules, &write_game(&game)), Ok(game));
    assert_eq!(read(rules, "A"), Err(TextError::NoStart));
}

#[test]
fn the_first_wrong_move_is_named_as_it_was_typed() {
    let [a, _, c, _, e, f] = Pit::ALL;
    let empty = MoveFault::EmptyPit(Side::South, c);
    for (rules, text, wanted) in [
        ("kalah", "1. C ｃ 2. X", (2, 'ｃ', empty)),
        ("kalah", "C X C", (2, 'X', MoveFault::NotAPit { last: f })),
        ("kalah", "C/F", (2, '/', MoveFault::NotAPit { last: f })),
        ("kalah", "3 0", (2, '0', MoveFault::NotAPit { last: f })),
        ("kalah", "3 6 2. 2", (3, '2', MoveFault::UnclearNumber)),
        ("kalah", &format!("{AFTER_C} 3"), (1, '3', empty)),
        ("kalah", "0,0,0,0,0,1/20/1,0,0,0,0,2/24/south FA", (2, 'A', MoveFault::GameOver)),
        ("chakot", "F", (1, 'F', MoveFault::NotAPit { last: e })),
        ("oware", "Fabb", (3, 'b', MoveFault::WrongCase(Side::South))),
        ("oware", "FAx", (3, 'x', MoveFault::NotAPit { last: f })),
        (
            "oware",
            "1,0,0,0,0,1/22/0,0,0,0,0,0/23/south A",
            (1, 'A', MoveFault::MustFeed(Side::South, a)),
        ),
    ] {
        let Err(TextError::Move { number, typed, fault, .. }) = read(rules, text) else {
            panic!("no move of {text} is named");
        };
        assert_eq!((number, typed, fault), wanted, "{text}");
    }
}

#[test]
fn a_wrong_position_says_what_is_wrong() {
    for (text, fault) in [
        ("4,4,4,4,4,4/0", PositionFault::Shape("4,4,4,4,4,4/0".into())),
        ("-4,4,4,4,4,4/0/4,4,4,4,4,4/0/south", PositionFault::Count("-4".into())),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/300/south", PositionFault::Count("300".into())),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0/west C", PositionFault::Turn("west".into())),
        ("4,4,4,4,4/0/4,4,4,4,4,4/0/south", PositionFault::Pits { south: 5, north: 6, wanted: 6 }),
        (
            "4,4,4,4,4,44/0/4,4,4,4,4,4/0/south",
            PositionFault::TooManyStones { found: 88, most: 72 },
        ),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0/over", PositionFault::WrongTurn(PositionError::Unswept)),
    ] {
        assert_eq!(read("kalah", text), Err(fault.into()), "{text}");
    }
}

#[test]
fn the_limit_counts_characters_and_holds_only_in_chat() {
    let padded = |length| format!("C{}", "\u{3000}".repeat(length - 1));
    assert!(read("kalah", &padded(MOST_CHARACTERS)).is_ok());
    assert_eq!(read("kalah", &padded(MOST_CHARACTERS + 1)), Err(TextError::TooLong));
    assert!(read_long_game(Rules::default(), &padded(MOST_CHARACTERS + 1)).is_ok());
}
