//! Markup as lines and spans, for the demo's messages that were archived as markup alone.

use super::writer::{ANCHOR, LINE_MARKS};
use crate::chat::{Line, LineStyle, Span, Target, root_of};
use crate::club::Timestamp;

/// Reads what [`Writer::for_demo`](super::Writer::for_demo) writes. A name comes back as words.
pub fn read(text: &str) -> Vec<Line> {
    let line = |line: &str| {
        let marked =
            LINE_MARKS.iter().find_map(|(style, mark)| Some((*style, line.strip_prefix(mark)?)));
        let (style, rest) = marked.unwrap_or((LineStyle::Normal, line));
        Line { style, spans: spans(rest) }
    };
    text.lines().map(line).collect()
}

fn spans(mut rest: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    loop {
        if let Some((span, after)) = marked_span(rest) {
            spans.push(span);
            rest = after;
            continue;
        }
        let mut chars = rest.strip_prefix('\\').unwrap_or(rest).chars();
        match (chars.next(), spans.last_mut()) {
            (None, _) => return spans,
            (Some(c), Some(Span::Words(words))) => words.push(c),
            (Some(c), _) => spans.push(Span::Words(c.into())),
        }
        rest = chars.as_str();
    }
}

/// The span that `text` starts with, unless it is words, and what follows it.
fn marked_span(text: &str) -> Option<(Span, &str)> {
    if let Some((code, rest)) = between(text, "`", "`") {
        let words = code.strip_prefix('/').and_then(|words| words.split_once(' '));
        let command = words.filter(|&(root, name)| root == root_of(name));
        let command = command.map(|(_, name)| Span::Command(name.into()));
        Some((command.unwrap_or_else(|| Span::Code(code.into())), rest))
    } else if let Some((inner, rest)) = between(text, "**", "**") {
        Some((Span::Bold(spans(inner)), rest))
    } else if let Some((channel, rest)) = between(text, "<#", ">") {
        Some((Span::Channel(channel.parse().ok()?), rest))
    } else if let Some((role, rest)) = between(text, "<@&", ">") {
        Some((Span::Role(role.parse().ok()?), rest))
    } else if let Some((user, rest)) = between(text, "<@", ">") {
        Some((Span::Mention(user.parse::<u64>().ok()?.into()), rest))
    } else if let Some((seconds, rest)) = between(text, "<t:", ":R>") {
        Some((Span::Time(Timestamp(seconds.parse().ok()?)), rest))
    } else {
        let (inner, rest) = between(text, "[", "]")?;
        let (address, rest) = between(rest, "(", ")")?;
        let target = match address.strip_prefix(ANCHOR) {
            Some(id) => {
                let message = Some(id.parse::<u64>().ok()?.into());
                Target::Message { guild: None, channel: 0.into(), message }
            }
            None => Target::Web(address.starts_with("https://").then(|| address.into())?),
        };
        Some((Span::Link(target, spans(inner)), rest))
    }
}

/// What stands between `open` and the first `close` that is not escaped, and what follows that.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let text = text.strip_prefix(open)?;
    let mut chars = text.char_indices();
    loop {
        let (at, c) = chars.next()?;
        if let Some(rest) = text[at..].strip_prefix(close) {
            return Some((&text[..at], rest));
        } else if c == '\\' {
            chars.next();
        }
    }
}
