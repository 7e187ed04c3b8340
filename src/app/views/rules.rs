//! A rule set in words.

use crate::chat::{Body, Text, body, say};
use crate::rules::{Family, Game, Rules, Side};

/// The preset's name, and whether it has been changed or shuffled.
pub fn title(rules: Rules) -> Text {
    let preset = rules.preset().name();
    if rules.is_shuffled() {
        say!("preset-shuffled", preset = preset)
    } else if rules.is_preset() {
        say!("preset-title", preset = preset)
    } else {
        say!("preset-changed", preset = preset)
    }
}

/// The rules in two lines, for a challenge.
pub fn in_brief(rules: Rules) -> Body {
    let (title, pits, seeds) = (title(rules), rules.pits(), rules.has_seeds());
    let board = match rules.is_shuffled() {
        true => say!(
            "brief-shuffled-board",
            title = title,
            pits = pits,
            relay = rules.family().is_relay()
        ),
        false => {
            say!("brief-board", title = title, pits = pits, count = rules.stones(), seeds = seeds)
        }
    };
    let again = say!("brief-extra-turn", on = rules.extra_turn());
    let relay = say!("brief-relay", seeds = seeds);
    let twists = match rules.family() {
        Family::Kalah => vec![again, say!("brief-capture", capture = rules.capture().name())],
        Family::Oware => vec![say!("brief-oware")],
        Family::Avalanche => vec![relay, again],
        Family::Congkak => vec![relay, again, say!("brief-congkak")],
    };
    body![board, Text::joined(twists, " ")]
}

pub fn steps(rules: Rules) -> Vec<Text> {
    let (family, seeds) = (rules.family(), rules.has_seeds());
    let (pits, count, clockwise) = (rules.pits(), rules.stones(), family.is_clockwise());
    let board = if rules.is_shuffled() {
        let example = Game::new(rules, Side::South);
        let row = Text::joined(example.start().row(Side::South).iter().map(Text::symbols), ", ");
        say!("step-shuffled-board", pits = pits, row = row, seeds = seeds, clockwise = clockwise)
    } else {
        say!("step-board", pits = pits, count = count, seeds = seeds, clockwise = clockwise)
    };
    let (sow, stores) = (say!("step-sow", seeds = seeds), say!("step-stores", seeds = seeds));
    let again = say!("step-extra-turn", on = rules.extra_turn(), seeds = seeds);
    let relay = say!("step-relay", seeds = seeds);
    match family {
        Family::Kalah => {
            let capture = say!("step-capture", capture = rules.capture().name());
            vec![board, sow, stores, again, capture, say!("step-end")]
        }
        Family::Oware => vec![
            board,
            say!("step-oware-sow"),
            say!("step-oware-capture"),
            say!("step-oware-grand-slam"),
            say!("step-oware-feed"),
            say!("step-oware-end"),
        ],
        Family::Avalanche => {
            vec![board, sow, stores, again, relay, say!("step-avalanche-stop"), say!("step-end")]
        }
        Family::Congkak => vec![
            board,
            sow,
            stores,
            again,
            relay,
            say!("step-congkak-capture"),
            say!("step-congkak-end"),
        ],
    }
}
