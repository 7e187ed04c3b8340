//! The options that choose the rules and the clock.

use std::ops::RangeInclusive;

use crate::app::fault::Result;
use crate::app::views;
use crate::chat::{Kind, Parameter, Request, say};
use crate::club::{DAY, HOUR, MINUTE};
use crate::rules::{Capture, Preset, Rules};

const CLOCKS: [(&str, i64); 8] = [
    ("1m", MINUTE),
    ("5m", 5 * MINUTE),
    ("15m", 15 * MINUTE),
    ("1h", HOUR),
    ("8h", 8 * HOUR),
    ("1d", DAY),
    ("3d", 3 * DAY),
    ("7d", 7 * DAY),
];
const DEFAULT_CLOCK: i64 = 3 * DAY;

pub fn presets() -> Kind {
    Kind::one_of(Preset::ALL, Preset::name, |it| say!("choice-preset", preset = it.name()))
}

pub fn for_rules() -> [Parameter; 5] {
    let range =
        |range: RangeInclusive<u8>| Kind::Number { least: *range.start(), most: *range.end() };
    let capture = |capture: Capture| say!("choice-capture", capture = capture.name());
    [
        presets().named("rules", say!("option-rules")),
        range(Rules::STONES).named("stones", say!("option-stones")),
        range(Rules::PITS).named("pits", say!("option-pits")),
        Kind::Switch.named("extra-turn", say!("option-extra-turn")),
        Kind::one_of(Capture::ALL, Capture::name, capture).named("capture", say!("option-capture")),
    ]
}

pub fn rules(request: &Request) -> Result<Rules> {
    let base = request.text("rules").map_or(Ok(Rules::default()), str::parse)?;
    Ok(base
        .with_stones(request.number("stones").unwrap_or(base.stones()))?
        .with_pits(request.number("pits").unwrap_or(base.pits()))?
        .with_extra_turn(request.switch("extra-turn").unwrap_or(base.extra_turn()))
        .with_capture(request.text("capture").map_or(Ok(base.capture()), str::parse)?))
}

pub fn for_clock() -> Parameter {
    Kind::one_of(&CLOCKS, |clock| clock.0, |clock| views::duration(clock.1))
        .named("clock", say!("option-clock"))
}

pub fn seconds_a_move(request: &Request) -> i64 {
    let chosen = CLOCKS.iter().find(|clock| Some(clock.0) == request.text("clock"));
    chosen.map_or(DEFAULT_CLOCK, |clock| clock.1)
}
