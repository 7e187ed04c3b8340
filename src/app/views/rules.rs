//! A rule set in words.

use crate::chat::{Body, Text, body, say};
use crate::rules::Rules;

/// The preset's name, and whether it has been changed.
pub fn title(rules: Rules) -> Text {
    let preset = rules.preset().name();
    if rules.is_preset() {
        say!("preset-title", preset = preset)
    } else {
        say!("preset-changed", preset = preset)
    }
}

/// The rules in two lines, for a challenge.
pub fn in_brief(rules: Rules) -> Body {
    let twists = [
        say!("brief-extra-turn", on = rules.extra_turn()),
        say!("brief-capture", capture = rules.capture().name()),
    ];
    body![
        say!("brief-board", title = title(rules), pits = rules.pits(), count = rules.stones()),
        Text::joined(twists, " ")
    ]
}

pub fn steps(rules: Rules) -> [Text; 6] {
    [
        say!("step-board", pits = rules.pits(), count = rules.stones()),
        say!("step-sow"),
        say!("step-stores"),
        say!("step-extra-turn", on = rules.extra_turn()),
        say!("step-capture", capture = rules.capture().name()),
        say!("step-end"),
    ]
}
