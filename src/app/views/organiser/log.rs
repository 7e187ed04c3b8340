//! A server's log of who did what. People are mentions, which notify nobody and need no stored name.

use crate::chat::{Body, Text, body, say};
use crate::club::UserId;
use crate::club::organiser::Deed;
use crate::store::organiser::LogEntry;

pub fn person(user: Option<UserId>) -> Text {
    user.map_or_else(|| say!("name-forgotten"), Text::from)
}

pub fn text(member: Option<UserId>, entries: &[LogEntry]) -> Body {
    let title = match member {
        Some(member) => say!("log-title-of", member = member),
        None => say!("log-title"),
    };
    body![
        title.heading(),
        entries.is_empty().then(|| say!("log-empty")),
        entries.iter().map(line).collect::<Body>(),
        member.is_none().then(|| say!("log-about-player").small()),
    ]
}

fn line(&LogEntry { done_at, actor, deed }: &LogEntry) -> Body {
    let actor = person(actor);
    let deed = match deed {
        Deed::ChangedSettings => say!("log-changed-settings", actor = actor),
        Deed::VoidedGame { member, opponent } => say!(
            "log-voided-game",
            actor = actor,
            member = person(member),
            opponent = person(opponent)
        ),
        Deed::VoidedGames { member, count } => {
            say!("log-voided-games", actor = actor, member = person(member), count = count)
        }
        Deed::Barred(member) => say!("log-barred", actor = actor, member = person(member)),
        Deed::Unbarred(member) => say!("log-unbarred", actor = actor, member = person(member)),
        Deed::ClosedSeason(number) => say!("log-closed-season", actor = actor, number = number),
    };
    Text::joined([deed, done_at.into()], " · ").item()
}
