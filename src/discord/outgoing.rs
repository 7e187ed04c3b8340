//! The app's messages in Discord's form.

use std::num::NonZeroU64;

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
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
fn fields(message: &Message) -> CreateInteractionResponseMessage {
    // The bytes go in a part of their own.
    let file = message.file.iter().map(|file| {
        CreateAttachment::bytes([], &file.name).description(fit(&file.alt_text, LONGEST_ALT_TEXT))
    });
    let pinged = message.ping.and_then(|user| NonZeroU64::new(user.into()));
    CreateInteractionResponseMessage::new()
        .content(fit(&message.text, MESSAGE_CODE_LIMIT))
        .components(message.rows.iter().map(row).collect())
        .files(file)
        .allowed_mentions(CreateAllowedMentions::new().users(pinged))
}

pub fn edit(message: &Message) -> Value {
    json!(fields(message))
}

pub fn create(message: &Message) -> Value {
    json!(if message.private { fields(message).ephemeral(true) } else { fields(message) })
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
