//! The app's messages in Discord's form.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, MessageFlags,
};
use serenity::constants::MESSAGE_CODE_LIMIT;

use crate::app::{Button, Message, Row, Style};

const LONGEST_LABEL: usize = 80;
const LONGEST_CHOICE: usize = 100;
const LONGEST_ALT_TEXT: usize = 1024;
/// The id of a message's one menu. What was picked arrives as its value.
pub const MENU_ID: &str = "menu";

/// The fields that replace a message whole. Every one is always sent: Discord keeps old files and
/// forgets the mention rules if they are left out.
pub fn edit(message: &Message) -> Value {
    let attachments: Vec<Value> = message
        .file
        .iter()
        .map(|file| json!({ "id": 0, "filename": file.name, "description": fit(&file.alt_text, LONGEST_ALT_TEXT) }))
        .collect();
    let pinged: Vec<String> = message.ping.iter().map(ToString::to_string).collect();
    json!({
        "content": fit(&message.text, MESSAGE_CODE_LIMIT),
        "components": message.rows.iter().map(row).collect::<Vec<_>>(),
        "attachments": attachments,
        "allowed_mentions": { "parse": [], "users": pinged },
    })
}

pub fn create(message: &Message) -> Value {
    let mut fields = edit(message);
    if message.private {
        fields["flags"] = MessageFlags::EPHEMERAL.bits().into();
    }
    fields
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { prompt, choices } => {
            let options = choices.iter().map(|choice| {
                CreateSelectMenuOption::new(fit(&choice.label, LONGEST_CHOICE), &choice.id)
                    .description(fit(&choice.detail, LONGEST_CHOICE))
            });
            let menu = CreateSelectMenu::new(
                MENU_ID,
                CreateSelectMenuKind::String { options: options.collect() },
            );
            CreateActionRow::SelectMenu(menu.placeholder(prompt))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.id)
        .label(fit(&button.label, LONGEST_LABEL))
        .style(style)
        .disabled(!button.enabled)
}

/// Text that is cut short still arrives, where text that is too long would be refused.
fn fit(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(end, _)| &text[..end])
}
