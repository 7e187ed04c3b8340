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
    /// It is a shared game or tournament that is not over.
    pub is_in_play: bool,
}

impl Concern {
    pub fn of(message: &Message, lines: &[Line], roster: &Roster) -> Concern {
        let is_pinged = |&person: &Person| {
            message.pings.contains(&roster.player(person).id)
                || message.pinged_role.is_some_and(|role| roster.has_role(person, role))
        };
        let is_board = !message.private && buttons(message).any(|it| is_pit(it, message));
        // A board's heading is "Amara's turn".
        let headings = lines.iter().filter(|line| is_board && line.style == LineStyle::Heading);
        Concern {
            pings: roster.everybody().filter(is_pinged).collect(),
            awaits: named(headings, roster),
            names: named(lines.iter(), roster),
            is_in_play: is_board,
        }
    }
}

/// Those that can be pressed.
fn buttons(message: &Message) -> impl Iterator<Item = &Button> {
    let all = message.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        Row::Menu { .. } => &[],
    });
    all.filter(|button| button.enabled)
}

/// On a shared board it always reads `C · 4`.
fn is_pit(button: &Button, message: &Message) -> bool {
    let label = button.label.plain(message.locale);
    label.split_once(" · ").is_some_and(|(_, stones)| stones.parse::<u16>().is_ok())
}

fn named<'a>(lines: impl Iterator<Item = &'a Line>, roster: &Roster) -> Vec<Person> {
    let mut people = Vec::new();
    lines.for_each(|line| gather(&line.spans, roster, &mut people));
    people
}

fn gather(spans: &[Span], roster: &Roster, people: &mut Vec<Person>) {
    for span in spans {
        let person = match span {
            Span::Name(name) => roster.known_as(name.as_str()),
            Span::Mention(user) => roster.with_id(*user),
            Span::Bold(inner) | Span::Link(_, inner) => {
                gather(inner, roster, people);
                None
            }
            _ => None,
        };
        people.extend(person.filter(|person| !people.contains(person)));
    }
}
