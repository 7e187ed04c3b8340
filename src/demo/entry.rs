//! One message of the chat, in the form that the page reads and the archive keeps.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::people::Person;
use crate::app::{self, Message, Style};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Microseconds since 1970, so ids keep growing across restarts and still fit JavaScript's numbers.
    pub id: u64,
    /// When it last changed, on the same scale.
    pub revision: u64,
    pub cause: Cause,
    /// The one person who may see a private reply.
    pub only_for: Option<Person>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Cause {
    Command { by: Person, line: String },
    Click { by: Person, message: u64 },
    Unasked { nonce: u64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Content {
    text: String,
    pub file: Option<Attachment>,
    rows: Vec<Row>,
    ping: Option<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    name: String,
    pub media_type: String,
    alt_text: String,
    #[serde(skip)]
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Row {
    Buttons { buttons: Vec<Button> },
    Menu { prompt: String, choices: Vec<Choice> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Button {
    id: String,
    label: String,
    style: String,
    enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Choice {
    id: String,
    label: String,
    detail: String,
}

impl Entry {
    pub fn is_visible_to(&self, person: Person) -> bool {
        self.only_for.is_none_or(|only| only == person)
    }

    /// Empty where there is no file.
    pub fn file_bytes(&self) -> &[u8] {
        self.content.file.as_ref().map_or(&[], |file| &file.bytes)
    }
}

impl From<&Message> for Content {
    fn from(message: &Message) -> Content {
        let Message { text, file, rows, ping, private: _ } = message.clone();
        Content {
            text,
            file: file.map(|file| Attachment {
                name: file.name,
                media_type: file.media_type.into(),
                alt_text: file.alt_text,
                bytes: file.bytes,
            }),
            rows: rows.into_iter().map(Row::from).collect(),
            ping: ping.and_then(Person::with_id),
        }
    }
}

impl From<app::Row> for Row {
    fn from(row: app::Row) -> Row {
        let choice = |app::Choice { id, label, detail }| Choice { id, label, detail };
        match row {
            app::Row::Buttons(buttons) => {
                Row::Buttons { buttons: buttons.into_iter().map(Button::from).collect() }
            }
            app::Row::Menu { prompt, choices } => {
                Row::Menu { prompt, choices: choices.into_iter().map(choice).collect() }
            }
        }
    }
}

impl From<app::Button> for Button {
    fn from(app::Button { id, label, style, enabled }: app::Button) -> Button {
        let style = match style {
            Style::Primary => "primary",
            Style::Plain => "plain",
            Style::Success => "success",
            Style::Danger => "danger",
        };
        Button { id, label, style: style.into(), enabled }
    }
}
