//! Whom a message concerns. One user presses for everybody, so the page points these people out.

use serde::{Deserialize, Serialize};

use super::people::{Person, Roster};
use crate::chat::{Button, Line, LineStyle, Message, Row, Span};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Concern {
    /// Those whom it notifies, in person or by their role.
    pub pings: Vec<Person>,
    /// Those who must press something on it before their game goes on.
    awaits: Vec<Person>,
    /// Those whom its text names, in that order.
    names: Vec<Person>,
    /// It is a shared challenge, game or tournament that is not over.
    pub is_in_play: bool,
}

impl Concern {
    pub fn of(message: &Message, lines: &[Line], roster: &Roster) -> Concern {
        let is_pinged = |&person: &Person| {
            message.pings.contains(&roster.player(person).id)
                || message.pinged_role.is_some_and(|role| roster.has_role(person, role))
        };
        let parts: Vec<Part> =
            enabled_buttons(message).filter_map(|button| part(&button.id)).collect();
        let is = |part| !message.private && parts.contains(&part);
        // A board's heading is "Amara's turn". A call mentions those who are not ready yet.
        let is_heading = |line: &&Line| line.style == LineStyle::Heading;
        let spans = || lines.iter().flat_map(|line| &line.spans);
        let awaits = if is(Part::Board) {
            named(lines.iter().filter(is_heading).flat_map(|line| &line.spans), roster)
        } else if is(Part::Call) {
            named(spans().filter(|span| matches!(span, Span::Mention(_))), roster)
        } else {
            Vec::new()
        };
        Concern {
            pings: roster.everybody().filter(is_pinged).collect(),
            awaits,
            names: named(spans(), roster),
            is_in_play: !message.private && !parts.is_empty(),
        }
    }
}

/// What a button that can be pressed shows its message to be.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Challenge,
    Call,
    Board,
    Tournament,
}

/// Ids keep their form once they are released.
fn part(id: &str) -> Option<Part> {
    match id.split(':').collect::<Vec<_>>()[..] {
        ["game", _, "accept"] => Some(Part::Challenge),
        ["game", _, "ready"] => Some(Part::Call),
        ["game", _, "sow", ..] => Some(Part::Board),
        ["tournament", _, "leave"] => Some(Part::Tournament),
        _ => None,
    }
}

fn enabled_buttons(message: &Message) -> impl Iterator<Item = &Button> {
    let all = message.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        Row::Menu { .. } => &[],
    });
    all.filter(|button| button.enabled)
}

fn named<'a>(spans: impl Iterator<Item = &'a Span>, roster: &Roster) -> Vec<Person> {
    let mut people = Vec::new();
    spans.for_each(|span| gather(span, roster, &mut people));
    people
}

fn gather(span: &Span, roster: &Roster, people: &mut Vec<Person>) {
    let person = match span {
        Span::Name(name) => roster.known_as(name.as_str()),
        Span::Mention(user) => roster.with_id(*user),
        Span::Bold(inner) | Span::Link(_, inner) => {
            return inner.iter().for_each(|span| gather(span, roster, people));
        }
        _ => None,
    };
    people.extend(person.filter(|person| !people.contains(person)));
}
