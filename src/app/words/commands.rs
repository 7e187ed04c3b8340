//! What the command picker says. Discord allows 100 characters a line.

use super::{guide, names};
use crate::app::commands::{Kind, Parameter};
use crate::club::Level;
use crate::rules::{Capture, Preset};

pub const ROOT: &str = "Play Mancala with a friend or with the bot";
pub const CHALLENGE: &str = "Ask a friend to play, or anyone who wants to";
pub const PLAY: &str = "Play against the bot";
pub const LEARN: &str = "Learn to play in a few minutes";
pub const PUZZLE: &str = "Solve today's puzzle, or practise";
pub const GAMES: &str = "List your open games and challenges";
pub const BOARD: &str = "Post your game's board again";
pub const RESIGN: &str = "Give up a game in this channel";
pub const LEADERBOARD: &str = "See this server's best players";
pub const PROFILE: &str = "See a player's rating and record";
pub const HISTORY: &str = "Look through your finished games";
pub const REPLAY: &str = "Watch your last game, stone by stone";
pub const REVIEW: &str = "See what the coach thinks of your last game";
pub const RULES: &str = "Read how to play";
pub const PRINT: &str = "Get a board to print and colour in";
pub const PREFERENCES: &str = "Choose reminders, colours and a text board";
pub const FORGET_ME: &str = "Remove everything the bot knows about you";
pub const HELP: &str = "See what the bot can do";

pub const OPPONENT: &str = "Who to ask. Leave it out and anyone may accept";
pub const RULES_OPTION: &str = "Which rules (Traditional if you leave it out)";
pub const STONES: &str = "How many stones each pit starts with";
pub const PITS: &str = "How many pits each player has";
pub const EXTRA_TURN: &str = "Play again when your last stone lands in your store?";
pub const CAPTURE: &str = "What you take when your last stone lands in an empty pit of yours";
pub const RATED: &str = "Count for the leaderboard? (Yes if you leave it out)";
pub const CLOCK: &str = "Time for each move (3 days if you leave it out)";
pub const LEVEL: &str = "How well the bot plays (Easy if you leave it out)";
pub const PRACTICE: &str = "Get a practice puzzle instead of today's";
pub const RANKING: &str = "Which table (Rating if you leave it out)";
pub const PLAYER: &str = "Whose profile (yours if you leave it out)";

pub const UNKNOWN: &str =
    "I don't understand that command. Type `/mancala help` to see what I can do.";

pub fn bad_option(parameter: &Parameter) -> String {
    let wanted = match &parameter.kind {
        Kind::OneOf(values) => {
            format!("one of: {}", values.iter().map(|value| value.0).collect::<Vec<_>>().join(", "))
        }
        Kind::Number { least, most } => format!("a number from {least} to {most}"),
        Kind::Switch => "True or False".to_owned(),
        Kind::Account => "a person".to_owned(),
    };
    format!("`{}` must be {wanted}. Please try again.", parameter.name)
}

pub fn preset(preset: Preset) -> String {
    format!("{}: {}", guide::preset_title(preset), guide::preset_gist(preset))
}

pub fn capture(capture: Capture) -> String {
    let gist = match capture {
        Capture::Always => "Always: your stone and any stones opposite",
        Capture::WhenOpposite => "When opposite: both, but only if there are stones opposite",
        Capture::OppositeOnly => "Opposite only: just the stones opposite",
        Capture::None => "None: no captures",
    };
    gist.to_owned()
}

pub fn level(level: Level) -> String {
    let gist = match level {
        Level::Beginner => "for your first games",
        Level::Easy => "makes plenty of mistakes",
        Level::Medium => "looks a little way ahead",
        Level::Hard => "seldom slips",
        Level::Master => "plays the best move it can prove",
    };
    format!("{}: {gist}", names::level_title(level))
}
