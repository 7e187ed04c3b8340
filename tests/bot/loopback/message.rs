//! A message as a person saw it at one moment.

use std::{fmt, sync::Arc, time::SystemTime};

use axum::body::Bytes;
use serde_json::Value;

use super::{
    model::{Id, Place, items, text_of},
    reading::as_shown,
};

pub(super) const NO_EMBEDS: u64 = 4;
pub(super) const EPHEMERAL: u64 = 64;
pub(super) const LOADING: u64 = 128;
pub(super) const SILENT: u64 = 4096;

/// A snapshot: later edits do not change it.
#[derive(Clone, PartialEq)]
pub struct Message {
    pub id: Id,
    pub place: Place,
    /// When this version appeared.
    pub shown_at: SystemTime,
    pub(super) content: Arc<str>,
    pub(super) components: Arc<[Value]>,
    pub(super) embeds: Arc<[Value]>,
    pub(super) files: Vec<File>,
    pub(super) flags: u64,
    pub(super) notified: Vec<Id>,
    pub(super) edits: u32,
    pub(super) origin: Option<Origin>,
}

/// The interaction that a message answers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Origin {
    pub interaction: Id,
    pub is_click: bool,
    pub user: Id,
    /// Whose install carries the conversation where the bot is not a member.
    pub installer: Id,
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub id: Id,
    pub name: String,
    /// Empty when the server keeps no files.
    pub bytes: Bytes,
    pub size: usize,
    pub alt_text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub emoji: Option<String>,
    pub custom_id: Option<String>,
    pub url: Option<String>,
    pub style: u64,
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub custom_id: String,
    pub placeholder: Option<String>,
    pub options: Vec<MenuOption>,
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub is_default: bool,
}

fn optional(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

impl Message {
    pub(super) fn blank(id: Id, place: Place, origin: Option<Origin>) -> Self {
        Self {
            id,
            place,
            shown_at: SystemTime::UNIX_EPOCH,
            content: Arc::default(),
            components: Arc::default(),
            embeds: Arc::default(),
            files: Vec::new(),
            flags: 0,
            notified: Vec::new(),
            edits: 0,
            origin,
        }
    }

    /// Everything there is to read: the content, then the words of each embed, a line apiece.
    pub fn text(&self) -> String {
        let mut lines = vec![&*self.content];
        for embed in &*self.embeds {
            let fields = items(&embed["fields"]).iter().flat_map(|f| [&f["name"], &f["value"]]);
            let head = [&embed["author"]["name"], &embed["title"], &embed["description"]];
            lines.extend(
                head.into_iter().chain(fields).chain([&embed["footer"]["text"]]).map(text_of),
            );
        }
        lines.retain(|line| !line.is_empty());
        as_shown(&lines.join("\n"))
    }

    /// The content as it was sent, with its direction marks and the ids in its mentions.
    pub fn markup(&self) -> &str {
        &self.content
    }

    /// Panics with the whole message unless its text contains `words`.
    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "expected {words:?} in {self:?}");
        self
    }

    pub fn is_private(&self) -> bool {
        self.flags & EPHEMERAL != 0
    }

    /// Whether this is still the placeholder of a deferred reply.
    pub fn is_loading(&self) -> bool {
        self.flags & LOADING != 0
    }

    /// Who was notified by this version of the message. An edit notifies nobody.
    pub fn notified(&self) -> &[Id] {
        &self.notified
    }

    /// How many edits came before this snapshot.
    pub fn edits(&self) -> u32 {
        self.edits
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }

    pub fn embeds(&self) -> &[Value] {
        &self.embeds
    }

    /// The buttons row by row, leaving out the rows that hold a menu.
    pub fn rows(&self) -> Vec<Vec<Button>> {
        let button = |button: &Value| Button {
            label: as_shown(text_of(&button["label"])),
            emoji: optional(&button["emoji"]["name"]),
            custom_id: optional(&button["custom_id"]),
            url: optional(&button["url"]),
            style: button["style"].as_u64().unwrap_or(0),
            disabled: button["disabled"] == true,
        };
        self.rows_of_type(2).map(|row| row.iter().map(button).collect()).collect()
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.rows().into_iter().flatten().collect()
    }

    /// The labels of the buttons that are not disabled.
    pub fn live_labels(&self) -> Vec<String> {
        self.buttons().into_iter().filter(|b| !b.disabled).map(|b| b.label).collect()
    }

    /// The button with this label, or else the only one whose label starts so.
    /// A prefix that ends a word wins, so `C` finds `C · 4` beside `Cancel`.
    pub fn button(&self, label: &str) -> Option<Button> {
        by_label(self.buttons(), label, |button| &button.label)
    }

    pub fn menus(&self) -> Vec<Menu> {
        let option = |option: &Value| MenuOption {
            label: as_shown(text_of(&option["label"])),
            value: text_of(&option["value"]).to_owned(),
            description: option["description"].as_str().map(as_shown),
            is_default: option["default"] == true,
        };
        let menu = |menu: &Value| Menu {
            custom_id: text_of(&menu["custom_id"]).to_owned(),
            placeholder: optional(&menu["placeholder"]),
            options: items(&menu["options"]).iter().map(option).collect(),
            disabled: menu["disabled"] == true,
        };
        self.rows_of_type(3).flatten().map(menu).collect()
    }

    /// The address that a link to this message has.
    pub fn link(&self) -> String {
        let server = self.place.server.map_or("@me".to_owned(), |id| id.to_string());
        format!("https://discord.com/channels/{server}/{}/{}", self.place.channel, self.id)
    }

    fn rows_of_type(&self, kind: u64) -> impl Iterator<Item = &[Value]> {
        let rows = self.components.iter().map(|row| items(&row["components"]));
        rows.filter(move |row| row[0]["type"] == kind)
    }
}

/// Finds the one candidate that `wanted` names best, as [`Message::button`] describes.
pub(super) fn by_label<T>(
    mut candidates: Vec<T>,
    wanted: &str,
    label: impl Fn(&T) -> &str,
) -> Option<T> {
    let distance = |candidate: &T| {
        let rest = label(candidate).strip_prefix(wanted)?;
        Some(rest.chars().next().map_or(0, |next| 1 + u8::from(next.is_alphanumeric())))
    };
    let best = candidates.iter().filter_map(distance).min()?;
    candidates.retain(|candidate| distance(candidate) == Some(best));
    candidates.pop().filter(|_| candidates.is_empty())
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes, alt text {:?})", self.name, self.size, self.alt_text)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let audience = if self.is_private() { "private" } else { "public" };
        writeln!(f, "{audience} message {} after {} edits:", self.id, self.edits)?;
        for line in self.text().lines() {
            writeln!(f, "  | {line}")?;
        }
        for file in &self.files {
            writeln!(f, "  {file:?}")?;
        }
        for row in self.rows() {
            for button in row {
                let state = if button.disabled { ", disabled" } else { "" };
                write!(f, "  [{}{state}]", button.label)?;
            }
            writeln!(f)?;
        }
        for menu in self.menus() {
            let labels: Vec<_> = menu.options.iter().map(|option| &option.label).collect();
            writeln!(f, "  menu {labels:?}")?;
        }
        Ok(())
    }
}
