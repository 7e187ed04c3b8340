//! What players are called. A name is somebody's text, so it is only ever shown as text.

use crate::engine::Level;
use crate::render::{Name, Scene};
use crate::rules::{BySide, Game, Side};
use crate::store::{Look, Player, Record, Seat, UserId};

/// Discord's own limit, which also keeps every list inside a message's length.
const LONGEST_NAME: usize = 32;
const NAMELESS: &str = "Player";
pub(super) const FORGOTTEN: &str = "A former player";

pub struct Names {
    names: BySide<Name>,
    /// Those who are written as a mention, which holds none of their own text.
    mentioned: BySide<Option<UserId>>,
}

impl Names {
    pub fn of(record: &Record) -> Names {
        let mut names = BySide::from_fn(|side| match &record.seats[side] {
            Seat::Person(player, _) => {
                Name { display: plain(player), username: tidy(&player.username), is_reader: false }
            }
            Seat::Bot(level) => role(&bot(*level)),
            Seat::Empty => role(FORGOTTEN),
        });
        // Two people may pick one nickname, but their usernames differ.
        if names.south.display == names.north.display {
            for side in Side::BOTH.into_iter().filter(|&side| record.seats[side].user().is_some()) {
                names[side].display = names[side].username.clone();
            }
        }
        Names { names, mentioned: BySide::default() }
    }

    pub fn in_look(record: &Record, look: Look) -> Names {
        let mentioned =
            BySide::from_fn(|side| record.seats[side].user().filter(|_| look == Look::Plain));
        Names { mentioned, ..Names::of(record) }
    }

    pub fn for_learner() -> Names {
        let names = BySide { south: role("You"), north: role("Bot") };
        Names { names, mentioned: BySide::default() }
    }

    /// For labels and alt text, where no markup is read.
    pub fn plain(&self, side: Side) -> &str {
        &self.names[side].display
    }

    pub(super) fn text(&self, side: Side) -> String {
        self.mentioned[side].map_or_else(|| escape(self.plain(side)), |user| format!("<@{user}>"))
    }

    pub(super) fn bold(&self, side: Side) -> String {
        format!("**{}**", self.text(side))
    }

    pub fn for_pictures(&self) -> BySide<Name> {
        self.names.clone()
    }

    pub fn scene<'a>(&self, game: &'a Game) -> Scene<'a> {
        Scene::new(game).players(self.for_pictures())
    }
}

fn role(name: &str) -> Name {
    Name { display: name.to_owned(), username: name.to_owned(), is_reader: name == "You" }
}

fn bot(level: Level) -> String {
    format!("{} bot", level_title(level))
}

pub(super) fn level_title(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Beginner",
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Master => "Master",
    }
}

fn plain(player: &Player) -> String {
    [&player.name, &player.username]
        .into_iter()
        .map(|name| tidy(name))
        .find(|name| !name.is_empty())
        .unwrap_or_else(|| NAMELESS.to_owned())
}

pub(super) fn bold(player: &Player) -> String {
    format!("**{}**", escape(&plain(player)))
}

/// A name that was stored on its own.
pub(super) fn stored(name: &str) -> String {
    let name = tidy(name);
    if name.is_empty() { NAMELESS.to_owned() } else { escape(&name) }
}

/// One short line, without the invisible marks that would reorder the text around it.
fn tidy(name: &str) -> String {
    let harmless = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    name.chars().filter(harmless).take(LONGEST_NAME).collect::<String>().trim().to_owned()
}

/// Stops Discord from finding markup, a mention, an emoji code or a link in a name.
fn escape(name: &str) -> String {
    let mut escaped = String::with_capacity(name.len());
    for c in name.chars() {
        match c {
            // A backslash hides a mention's look but not its effect; a zero-width space breaks both.
            '@' => escaped.push_str("@\u{200B}"),
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | '-' | ':' | '.'
            | '/' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn a_name_reads_as_itself_and_as_nothing_else(name in r"(@everyone|<@1>|https://a\.b|[*_~`|\\#>\[\]()\n\u{202E} a-]|\PC){0,20}") {
            let escaped = escape(&tidy(&name));
            let (mut shown, mut chars) = (String::new(), escaped.chars());
            while let Some(c) = chars.next() {
                prop_assert!(!"*_~`|<>[]#:\n\u{202E}".contains(c), "{c:?} is live in {escaped:?}");
                shown.push(if c == '\\' { chars.next().unwrap() } else { c });
                if c == '@' {
                    prop_assert_eq!(chars.next(), Some('\u{200B}'));
                }
            }
            prop_assert_eq!(shown, tidy(&name));
        }
    }
}
