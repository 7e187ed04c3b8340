//! The app's messages in Discord's form.

use std::num::NonZeroU64;

use serenity::all::{
    AutoArchiveDuration, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateButton, CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, CreateThread,
};
use serenity::constants::MESSAGE_CODE_LIMIT;

use super::markup::{CommandIds, Writer};
use crate::chat::{Button, Message, Row, Style, Text};
use crate::i18n::Locale;

const LONGEST_LABEL: usize = 80;
const LONGEST_CHOICE: usize = 100;
const LONGEST_PROMPT: usize = 150;
const LONGEST_THREAD_NAME: usize = 100;
const LONGEST_ALT_TEXT: usize = 1024;
/// The id of a message's one menu. What was picked arrives as its value.
pub const MENU_ID: &str = "menu";

/// Every route that takes a message takes it in this form.
pub type Fields = CreateInteractionResponseMessage;

/// The fields that replace a message whole. Every one is always sent: Discord keeps old files and
/// forgets the mention rules if they are left out.
pub fn edit(message: &Message, commands: CommandIds) -> Fields {
    let locale = message.locale;
    // The bytes go in a part of their own.
    let file = message.file.iter().map(|file| {
        CreateAttachment::bytes([], &file.name).description(plain(
            &file.alt_text,
            locale,
            LONGEST_ALT_TEXT,
        ))
    });
    let pinged = message.pings.iter().filter_map(|&user| NonZeroU64::new(user.into()));
    let role = message.pinged_role.and_then(|role| NonZeroU64::new(role.into()));
    Fields::new()
        .content(fit(Writer::for_discord(commands).write(&message.lines()), MESSAGE_CODE_LIMIT))
        .components(message.rows.iter().map(|it| row(it, locale)).collect())
        .files(file)
        .allowed_mentions(CreateAllowedMentions::new().users(pinged).roles(role))
}

pub fn create(message: &Message, commands: CommandIds) -> Fields {
    let fields = edit(message, commands);
    if message.private { fields.ephemeral(true) } else { fields }
}

pub fn thread(name: &str) -> CreateThread<'static> {
    CreateThread::new(fit(name.to_owned(), LONGEST_THREAD_NAME))
        .auto_archive_duration(AutoArchiveDuration::OneDay)
}

fn row(row: &Row, locale: Locale) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|it| button(it, locale)).collect())
        }
        Row::Menu { prompt, choices } => {
            let options = choices.iter().map(|choice| {
                CreateSelectMenuOption::new(
                    plain(&choice.label, locale, LONGEST_CHOICE),
                    &choice.id,
                )
                .description(plain(&choice.detail, locale, LONGEST_CHOICE))
            });
            let menu = CreateSelectMenu::new(
                MENU_ID,
                CreateSelectMenuKind::String { options: options.collect() },
            );
            CreateActionRow::SelectMenu(menu.placeholder(plain(prompt, locale, LONGEST_PROMPT)))
        }
    }
}

fn button(button: &Button, locale: Locale) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.id)
        .label(plain(&button.label, locale, LONGEST_LABEL))
        .style(style)
        .disabled(!button.enabled)
}

fn plain(text: &Text, locale: Locale, limit: usize) -> String {
    fit(text.plain(locale), limit)
}

/// Text that is cut short still arrives, where text that is too long would be refused.
fn fit(mut text: String, limit: usize) -> String {
    text.truncate(text.char_indices().nth(limit).map_or(text.len(), |(end, _)| end));
    text
}
