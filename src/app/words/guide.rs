//! The rules and the help page.

use super::stones;
use crate::render::Leaflet;
use crate::rules::{Capture, Preset, Rules};

pub const OTHER_RULES: &str = "Read about other rules";
pub const PRINT: &str =
    "Here is a board to print on A4 or Letter paper. Colour it in, and play with beans or pennies.";
pub const PRINT_ALT_TEXT: &str = "A Mancala board in outline, with its rules, to print";

const HELP: &str = "### Mancala
Move stones round the board, and collect more than the other player.
**New here?** `/mancala learn` teaches you in a few minutes.

**Play**
`/mancala challenge` ask a friend, or anyone
`/mancala play` play against me
`/mancala puzzle` today's puzzle
`/mancala games` your open games
`/mancala board` bring back a board that has scrolled away
`/mancala resign` give up a game

**Look back**
`/mancala leaderboard` and `/mancala profile` who is doing well
`/mancala history` your finished games
`/mancala replay` and `/mancala review` your last game, and what my coach thinks

**More**
`/mancala rules` how to play
`/mancala print` a paper board
`/mancala preferences` reminders, colours and a text board

**What I store**
Your Discord id and names, your games and where they were played, your ratings, your lessons and puzzles, and your preferences. I can't read your messages. `/mancala forget-me` removes you from all of it.";

pub fn help(privacy_url: Option<&str>) -> String {
    let policy = privacy_url.map(|url| format!(" [Read the privacy policy]({url})"));
    format!("{HELP}{}", policy.unwrap_or_default())
}

const ORIGIN: &str = "Mancala is a very old family of sowing games, played across Africa and Asia.";

pub fn preset_title(preset: Preset) -> &'static str {
    match preset {
        Preset::Traditional => "Traditional",
        Preset::Quick => "Quick",
        Preset::Young => "Young",
        Preset::Museum => "Museum",
        Preset::Kalah => "Kalah",
        Preset::Chakot => "Chakot",
    }
}

pub fn preset_gist(preset: Preset) -> &'static str {
    match preset {
        Preset::Traditional => "the classic game with 48 stones",
        Preset::Quick => "a short game with 24 stones, good for learning",
        Preset::Young => "the simplest game, for young players",
        Preset::Museum => "the game with 36 counters from a museum leaflet",
        Preset::Kalah => "the game in most boxed sets and apps",
        Preset::Chakot => "ten holes in a boat, after Thailand's Main Chakot",
    }
}

/// The preset's name, and whether it has been changed.
pub(super) fn title(rules: Rules) -> String {
    format!("{}{}", preset_title(rules.preset()), if rules.is_preset() { "" } else { " (changed)" })
}

/// The rules in two lines, for a challenge.
pub(super) fn in_brief(rules: Rules) -> String {
    let extra_turn =
        if rules.extra_turn() { "End in your store to play again." } else { "No extra turns." };
    let capture = match rules.capture() {
        Capture::Always => "End in an empty pit of yours to capture that stone and any opposite.",
        Capture::WhenOpposite => {
            "End in an empty pit of yours, opposite some stones, to capture them and yours."
        }
        Capture::OppositeOnly => "End in an empty pit of yours to capture the stones opposite.",
        Capture::None => "No captures.",
    };
    format!(
        "**{}**: {} pits each, {} in a pit. The fuller store wins.\n{extra_turn} {capture}",
        title(rules),
        rules.pits(),
        stones(rules.stones())
    )
}

fn steps(rules: Rules) -> Vec<String> {
    let extra_turn = if rules.extra_turn() {
        "If your last stone lands in your store, play again."
    } else {
        "Then it is the other player's turn. There are no extra turns."
    };
    let capture = match rules.capture() {
        Capture::Always => {
            "If your last stone lands in an empty pit in your row, you capture! That stone and any stones in the pit opposite go to your store."
        }
        Capture::WhenOpposite => {
            "If your last stone lands in an empty pit in your row, and the pit opposite has stones, you capture! Your stone and those stones go to your store."
        }
        Capture::OppositeOnly => {
            "If your last stone lands in an empty pit in your row, you capture! The stones in the pit opposite go to your store. Your own stone stays."
        }
        Capture::None => "Nobody captures in this game.",
    };
    vec![
        format!(
            "You have a row of {} pits with {} in each. The big hole at your right hand is your store. Roll a die each: the higher roll goes first.",
            rules.pits(),
            stones(rules.stones())
        ),
        "On your turn, pick up all the stones in one of your pits. Drop them one by one into the next holes, going round toward your store. This is called sowing.".to_owned(),
        "Drop a stone in your own store as you pass, but skip the other player's store.".to_owned(),
        extra_turn.to_owned(),
        capture.to_owned(),
        "The game ends when one row is empty. Stones left in the other row go to that player's store. The fuller store wins.".to_owned(),
    ]
}

pub fn rules_page(rules: Rules) -> String {
    let steps: Vec<String> = steps(rules).iter().map(|step| format!("- {step}")).collect();
    let note = match rules.preset() {
        Preset::Chakot => {
            " We found no record of Main Chakot's own rules, so this is the Museum game on that board."
        }
        Preset::Young => {
            " When you are ready, switch on `extra-turn` or `capture` in a challenge, one at a time."
        }
        _ => "",
    };
    let preset = rules.preset();
    format!(
        "### {} rules\n{} is {}.{note}\n{}\n{ORIGIN}\nTry it yourself with `/mancala learn`.",
        title(rules),
        preset_title(preset),
        preset_gist(preset),
        steps.join("\n")
    )
}

pub fn leaflet(rules: Rules) -> Leaflet {
    let total = 2 * rules.pits() * rules.stones();
    Leaflet {
        title: format!("Mancala: {}", title(rules)),
        rules: steps(rules),
        making_title: "Make a board from card and string".to_owned(),
        making: vec![
            "Colour in this board and glue it to a piece of card, such as a cereal box.".to_owned(),
            "Glue a loop of string round each hole, so that the stones stay in. Let it dry."
                .to_owned(),
            format!("Find {total} beans, buttons or pennies, and play!"),
        ],
    }
}
