//! Lines and spans as markup.

use serenity::all::CommandId;

use crate::chat::{ISOLATES, Line, LineStyle, ROOT, Span, Target, root_of};

/// What starts a line of each style.
pub const LINE_MARKS: [(LineStyle, &str); 3] =
    [(LineStyle::Heading, "### "), (LineStyle::Small, "-# "), (LineStyle::Item, "- ")];
/// What starts the address of a message in the demo's page.
pub const ANCHOR: &str = "#message-";
/// Signs that are markup wherever they stand.
const SIGNS: &str = r"\*_~`|<[]";
/// Signs that a name could use to make a heading, a list, a quote, an emoji or a link.
const SIGNS_IN_NAMES: &str = ">#-:./";

/// The id of each slash command, once Discord has given it. Until then the command is written as
/// code, which cannot be clicked.
#[derive(Clone, Copy, Default)]
pub struct CommandIds {
    pub root: Option<CommandId>,
    pub admin_root: Option<CommandId>,
}

pub struct Writer {
    commands: CommandIds,
    is_for_demo: bool,
}

impl Writer {
    pub fn for_discord(commands: CommandIds) -> Writer {
        Writer { commands, is_for_demo: false }
    }

    /// The `text` field of the demo's messages, whose links stay on the page and whose names are bare.
    pub fn for_demo() -> Writer {
        Writer { commands: CommandIds::default(), is_for_demo: true }
    }

    pub fn write(&self, lines: &[Line]) -> String {
        let line = |line: &Line| {
            let mark = LINE_MARKS.iter().find(|(style, _)| *style == line.style);
            mark.map_or("", |(_, mark)| mark).to_owned() + &self.spans(&line.spans)
        };
        lines.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn spans(&self, spans: &[Span]) -> String {
        spans.iter().map(|span| self.span(span)).collect()
    }

    fn span(&self, span: &Span) -> String {
        match span {
            Span::Words(words) => escape(words, ""),
            Span::Name(name) if self.is_for_demo => escape(name.as_str(), SIGNS_IN_NAMES),
            Span::Name(name) => {
                format!("{}{}{}", ISOLATES[0], escape(name.as_str(), SIGNS_IN_NAMES), ISOLATES[1])
            }
            Span::Mention(user) => format!("<@{user}>"),
            Span::Channel(channel) => format!("<#{channel}>"),
            Span::Role(role) => format!("<@&{role}>"),
            Span::Time(time) => format!("<t:{}:R>", time.0),
            Span::Command(name) => {
                let root = root_of(name);
                match if root == ROOT { self.commands.root } else { self.commands.admin_root } {
                    Some(id) => format!("</{root} {name}:{id}>"),
                    None => format!("`/{root} {name}`"),
                }
            }
            // Nothing escapes a backtick inside code.
            Span::Code(code) => format!("`{}`", code.replace('`', "'")),
            Span::Bold(spans) => format!("**{}**", self.spans(spans)),
            Span::Link(target, spans) => {
                format!("[{}]({})", self.spans(spans), self.address(target))
            }
        }
    }

    fn address(&self, target: &Target) -> String {
        match target {
            Target::Web(address) => address.clone(),
            Target::Message { message, .. } if self.is_for_demo => {
                format!("{ANCHOR}{}", message.map_or(0, u64::from))
            }
            Target::Message { guild, channel, message } => {
                let guild = guild.map_or("@me".to_owned(), |guild| guild.to_string());
                let message = message.map_or(String::new(), |message| format!("/{message}"));
                format!("https://discord.com/channels/{guild}/{channel}{message}")
            }
        }
    }
}

fn escape(text: &str, more_signs: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            // A backslash hides a mention's look but not its effect; a zero-width space breaks both.
            '@' => escaped.push_str("@\u{200B}"),
            _ if SIGNS.contains(c) || more_signs.contains(c) => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}
