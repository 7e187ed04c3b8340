//! The limits on what a message may hold.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use super::{
    model::{id_of, items, text_of},
    refusal::{Outcome, Refusal, require},
};

/// Checks the length of a text field and returns it. An absent field has length 0.
pub(super) fn text(
    object: &Value,
    path: &str,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Outcome<usize> {
    let value = &object[field];
    require(value.is_null() || value.is_string(), path, field, "Must be a string.")?;
    let length = text_of(value).chars().count();
    within(length, path, field, allowed).map(|()| length)
}

/// Checks the length of an array field and returns its items. An absent field has none.
pub(super) fn list<'a>(
    object: &'a Value,
    path: &str,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Outcome<&'a [Value]> {
    let value = &object[field];
    require(value.is_null() || value.is_array(), path, field, "Must be an array.")?;
    within(items(value).len(), path, field, allowed).map(|()| items(value))
}

fn within(length: usize, path: &str, field: &str, allowed: RangeInclusive<usize>) -> Outcome<()> {
    if allowed.contains(&length) {
        return Ok(());
    }
    let rule = format!("Must be between {} and {} in length.", allowed.start(), allowed.end());
    Err(Refusal::form(&format!("{path}.{field}"), &rule))
}

pub(super) fn check_message(data: &Value) -> Outcome<()> {
    text(data, "", "content", 0..=2000)?;
    check_rows(data)?;
    check_embeds(data)?;
    check_mentions(&data["allowed_mentions"])
}

fn check_rows(data: &Value) -> Outcome<()> {
    let mut custom_ids = HashSet::new();
    for (index, row) in list(data, "", "components", 0..=5)?.iter().enumerate() {
        let path = format!("components.{index}");
        require(row["type"] == 1, &path, "type", "Must be an action row.")?;
        let components = list(row, &path, "components", 1..=5)?;
        for (index, component) in components.iter().enumerate() {
            let path = format!("{path}.components.{index}");
            if component["type"] == 2 {
                check_button(component, &path)?;
            } else {
                require(component["type"] == 3, &path, "type", "Must be a button or a select.")?;
                require(components.len() == 1, &path, "", "A select fills its row.")?;
                check_menu(component, &path)?;
            }
            let is_new = component["custom_id"].as_str().is_none_or(|id| custom_ids.insert(id));
            require(is_new, &path, "custom_id", "Component custom id cannot be duplicated.")?;
        }
    }
    Ok(())
}

fn check_button(button: &Value, path: &str) -> Outcome<()> {
    let style = button["style"].as_u64().unwrap_or(0);
    require((1..=5).contains(&style), path, "style", "Must be from 1 to 5.")?;
    text(button, path, "label", usize::from(button["emoji"].is_null())..=80)?;
    check_emoji(button, path)?;
    if style == 5 {
        text(button, path, "url", 1..=512)?;
        let url = text_of(&button["url"]);
        let known = ["https://", "http://", "discord://"].iter().any(|s| url.starts_with(s));
        require(known, path, "url", "Not a well formed URL.")?;
        require(button["custom_id"].is_null(), path, "custom_id", "A link has no custom id.")
    } else {
        text(button, path, "custom_id", 1..=100)?;
        require(button["url"].is_null(), path, "url", "Only a link has a URL.")
    }
}

fn check_emoji(owner: &Value, path: &str) -> Outcome<()> {
    let emoji = &owner["emoji"];
    let valid = emoji.is_null() || !emoji["id"].is_null() || !text_of(&emoji["name"]).is_ascii();
    require(valid, path, "emoji.name", "Invalid emoji.")
}

fn check_menu(menu: &Value, path: &str) -> Outcome<()> {
    text(menu, path, "custom_id", 1..=100)?;
    text(menu, path, "placeholder", 0..=150)?;
    let options = list(menu, path, "options", 1..=25)?;
    let [least, most] = ["min_values", "max_values"].map(|key| menu[key].as_u64().unwrap_or(1));
    let possible = (least.max(1)..=options.len() as u64).contains(&most);
    require(possible, path, "max_values", "Must be from min_values to the number of options.")?;
    let defaults = options.iter().filter(|option| option["default"] == true).count();
    require(defaults as u64 <= most, path, "options", "Too many default options.")?;
    let mut values = HashSet::new();
    for (index, option) in options.iter().enumerate() {
        let path = format!("{path}.options.{index}");
        text(option, &path, "label", 1..=100)?;
        text(option, &path, "value", 1..=100)?;
        text(option, &path, "description", 0..=100)?;
        check_emoji(option, &path)?;
        require(values.insert(text_of(&option["value"])), &path, "value", "Already used.")?;
    }
    Ok(())
}

fn check_embeds(data: &Value) -> Outcome<()> {
    let mut total = 0;
    for (index, embed) in list(data, "", "embeds", 0..=10)?.iter().enumerate() {
        let path = format!("embeds.{index}");
        total += text(embed, &path, "title", 0..=256)?;
        total += text(embed, &path, "description", 0..=4096)?;
        total += text(&embed["footer"], &format!("{path}.footer"), "text", 0..=2048)?;
        total += text(&embed["author"], &format!("{path}.author"), "name", 0..=256)?;
        for (index, field) in list(embed, &path, "fields", 0..=25)?.iter().enumerate() {
            let path = format!("{path}.fields.{index}");
            total += text(field, &path, "name", 1..=256)? + text(field, &path, "value", 1..=1024)?;
        }
    }
    require(total <= 6000, "", "embeds", "Embed size exceeds maximum size of 6000.")
}

fn check_mentions(allowed: &Value) -> Outcome<()> {
    let path = "allowed_mentions";
    let parsed = list(allowed, path, "parse", 0..=3)?;
    let known = parsed.iter().all(|kind| matches!(text_of(kind), "users" | "roles" | "everyone"));
    require(known, path, "parse", "Must be users, roles or everyone.")?;
    for kind in ["users", "roles"] {
        let listed = list(allowed, path, kind, 0..=100)?;
        let ids: HashSet<_> = listed.iter().filter_map(id_of).collect();
        require(ids.len() == listed.len(), path, kind, "Must be distinct snowflakes.")?;
        let exclusive = ids.is_empty() || !parsed.iter().any(|parsed| parsed == kind);
        require(exclusive, path, kind, "Cannot be both parsed and listed.")?;
    }
    Ok(())
}
