//! A message's lines and spans, in the form that the page reads.

use serde::{Deserialize, Serialize};

use crate::chat::{self, LineStyle, Target};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    style: String,
    spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Span {
    Words(String),
    Name(String),
    Mention(String),
    Channel(u64),
    Role(String),
    Time(i64),
    Command(String),
    Code(String),
    Bold(Vec<Span>),
    Jump {
        /// 0 where the link is to a channel.
        message: u64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        channel: Option<u64>,
        spans: Vec<Span>,
    },
    Link {
        address: String,
        spans: Vec<Span>,
    },
}

impl From<chat::Line> for Line {
    fn from(line: chat::Line) -> Line {
        let style = match line.style {
            LineStyle::Normal => "normal",
            LineStyle::Heading => "heading",
            LineStyle::Small => "small",
            LineStyle::Item => "item",
        };
        Line { style: style.into(), spans: spans(line.spans) }
    }
}

fn spans(all: Vec<chat::Span>) -> Vec<Span> {
    let span = |span| match span {
        chat::Span::Words(words) => Span::Words(words),
        chat::Span::Name(name) => Span::Name(name.as_str().to_owned()),
        chat::Span::Mention(user) => Span::Mention(user.to_string()),
        chat::Span::Channel(channel) => Span::Channel(channel.into()),
        chat::Span::Role(role) => Span::Role(role.to_string()),
        chat::Span::Time(time) => Span::Time(time.0),
        chat::Span::Command(name) => Span::Command(name),
        chat::Span::Code(code) => Span::Code(code),
        chat::Span::Bold(inner) => Span::Bold(spans(inner)),
        chat::Span::Link(Target::Message { channel, message, .. }, inner) => {
            let channel = message.is_none().then_some(channel.into());
            Span::Jump { message: message.map_or(0, u64::from), channel, spans: spans(inner) }
        }
        chat::Span::Link(Target::Web(address), inner) => {
            Span::Link { address, spans: spans(inner) }
        }
    };
    all.into_iter().map(span).collect()
}
