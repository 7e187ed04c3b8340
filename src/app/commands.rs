//! The command table, which every front end offers as it stands, and the reading of its options.

use std::sync::LazyLock;

use super::fault::{Result, refuse};
use super::protocol::{Account, Value};
use super::words::{self, commands as about};
use crate::club::Level;
use crate::engine::Difficulty;
use crate::rules::{Capture, Preset, Rules};
use crate::store::{Board, DAY, HOUR, MINUTE};

/// The one slash command; everything else is a subcommand of it.
pub const ROOT: &str = "mancala";
pub const ROOT_DESCRIPTION: &str = about::ROOT;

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
pub(super) const DEFAULT_CLOCK: i64 = 3 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Challenge,
    Play,
    Learn,
    Puzzle,
    Games,
    Board,
    Resign,
    Leaderboard,
    Profile,
    History,
    Replay,
    Review,
    Rules,
    Print,
    Preferences,
    ForgetMe,
    Help,
}

pub struct Command {
    pub verb: Verb,
    pub name: &'static str,
    pub description: &'static str,
    /// Whether the usual answer is for everyone. A front end that must defer has to guess.
    pub public: bool,
    /// All are optional.
    pub options: Vec<Parameter>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub description: &'static str,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    /// Text from a list of values, each with the label that people see.
    OneOf(Vec<(&'static str, String)>),
    Number {
        least: u8,
        most: u8,
    },
    Switch,
    Account,
}

pub static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let option = |name, description, kind| Parameter { name, description, kind };
    let range = |range: std::ops::RangeInclusive<u8>| Kind::Number {
        least: *range.start(),
        most: *range.end(),
    };
    let rules = vec![
        option("rules", about::RULES_OPTION, one_of(Preset::ALL, Preset::name, about::preset)),
        option("stones", about::STONES, range(Rules::STONES)),
        option("pits", about::PITS, range(Rules::PITS)),
        option("extra-turn", about::EXTRA_TURN, Kind::Switch),
        option("capture", about::CAPTURE, one_of(Capture::ALL, Capture::name, about::capture)),
    ];
    let challenge = [
        vec![option("opponent", about::OPPONENT, Kind::Account)],
        rules.clone(),
        vec![
            option("rated", about::RATED, Kind::Switch),
            option(
                "clock",
                about::CLOCK,
                one_of(&CLOCKS, |clock| clock.0, |clock| words::duration(clock.1)),
            ),
        ],
    ];
    let level = option("level", about::LEVEL, one_of(&Level::ALL, Level::name, about::level));
    let practice = option(
        "practice",
        about::PRACTICE,
        one_of(&Difficulty::ALL, Difficulty::name, |difficulty| {
            words::puzzle::difficulty(difficulty).into()
        }),
    );
    let ranking = option(
        "ranking",
        about::RANKING,
        one_of(&Board::ALL, Board::name, |board| words::club::board_name(board).into()),
    );
    let public = |verb, name, description, options| Command {
        verb,
        name,
        description,
        public: true,
        options,
    };
    let private = |verb, name, description, options| Command {
        verb,
        name,
        description,
        public: false,
        options,
    };
    vec![
        public(Verb::Challenge, "challenge", about::CHALLENGE, challenge.concat()),
        public(Verb::Play, "play", about::PLAY, [vec![level], rules.clone()].concat()),
        private(Verb::Learn, "learn", about::LEARN, vec![]),
        private(Verb::Puzzle, "puzzle", about::PUZZLE, vec![practice]),
        private(Verb::Games, "games", about::GAMES, vec![]),
        public(Verb::Board, "board", about::BOARD, vec![]),
        private(Verb::Resign, "resign", about::RESIGN, vec![]),
        public(Verb::Leaderboard, "leaderboard", about::LEADERBOARD, vec![ranking]),
        private(
            Verb::Profile,
            "profile",
            about::PROFILE,
            vec![option("player", about::PLAYER, Kind::Account)],
        ),
        private(Verb::History, "history", about::HISTORY, vec![]),
        public(Verb::Replay, "replay", about::REPLAY, vec![]),
        private(Verb::Review, "review", about::REVIEW, vec![]),
        private(Verb::Rules, "rules", about::RULES, rules.clone()),
        private(Verb::Print, "print", about::PRINT, rules),
        private(Verb::Preferences, "preferences", about::PREFERENCES, vec![]),
        private(Verb::ForgetMe, "forget-me", about::FORGET_ME, vec![]),
        private(Verb::Help, "help", about::HELP, vec![]),
    ]
});

fn one_of<T: Copy>(
    all: &[T],
    value: impl Fn(T) -> &'static str,
    label: impl Fn(T) -> String,
) -> Kind {
    Kind::OneOf(all.iter().map(|&item| (value(item), label(item))).collect())
}

impl Command {
    pub fn named(name: &str) -> Option<&'static Command> {
        COMMANDS.iter().find(|command| command.name == name)
    }
}

/// Options that have been checked against the table.
pub(super) struct Options<'a>(&'a [(String, Value)]);

impl<'a> Options<'a> {
    pub fn check(command: &Command, given: &'a [(String, Value)]) -> Result<Options<'a>> {
        for (name, value) in given {
            let Some(parameter) = command.options.iter().find(|parameter| parameter.name == name)
            else {
                return refuse(about::UNKNOWN);
            };
            let fits = match (&parameter.kind, value) {
                (Kind::OneOf(values), Value::Text(text)) => {
                    values.iter().any(|(value, _)| value == text)
                }
                (&Kind::Number { least, most }, Value::Number(number)) => {
                    (least.into()..=most.into()).contains(number)
                }
                (Kind::Switch, Value::Switch(_)) | (Kind::Account, Value::Account(_)) => true,
                _ => false,
            };
            if !fits {
                return refuse(about::bad_option(parameter));
            }
        }
        Ok(Options(given))
    }

    fn get(&self, name: &str) -> Option<&'a Value> {
        self.0.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        if let Value::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    fn number(&self, name: &str) -> Option<u8> {
        if let Value::Number(number) = self.get(name)? { u8::try_from(*number).ok() } else { None }
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        if let Value::Switch(on) = self.get(name)? { Some(*on) } else { None }
    }

    pub fn account(&self, name: &str) -> Option<&'a Account> {
        if let Value::Account(account) = self.get(name)? { Some(account) } else { None }
    }

    /// Seconds a move.
    pub fn clock(&self) -> i64 {
        CLOCKS
            .iter()
            .find(|clock| Some(clock.0) == self.text("clock"))
            .map_or(DEFAULT_CLOCK, |clock| clock.1)
    }

    pub fn rules(&self) -> Result<Rules> {
        let base = self.text("rules").map_or(Ok(Rules::default()), str::parse)?;
        Ok(base
            .with_stones(self.number("stones").unwrap_or(base.stones()))?
            .with_pits(self.number("pits").unwrap_or(base.pits()))?
            .with_extra_turn(self.switch("extra-turn").unwrap_or(base.extra_turn()))
            .with_capture(self.text("capture").map_or(Ok(base.capture()), str::parse)?))
    }
}
