//! Reading a typed line, such as `/mancala play level:hard`, by the command table. On Discord the
//! client does this.

use super::candidates::{candidates, range, spelt};
use super::people::Roster;
use crate::app;
use crate::chat::{ADMIN_ROOT, CommandSpec, Input, Kind, Parameter, ROOT, Value, root_of};

/// How much of an unknown word is repeated in an error.
const LONGEST_QUOTE: usize = 30;
/// The longest list that an error spells out.
const LONGEST_LIST: usize = 100;
/// The least likeness, from 0 to 1, at which a word is taken for a slip of the fingers.
const LIKE_ENOUGH: f64 = 0.55;

/// The error is for the person who typed the line, as plain text.
pub fn parse(line: &str, roster: &Roster) -> Result<Input, String> {
    let mut words: Vec<&str> = line.split_whitespace().collect();
    let command = read_command(&words)?;
    let mut options: Vec<(String, Value)> = Vec::new();
    let mut at = 2;
    while let Some(word) = words.get(at) {
        let (parameter, start) = as_option(command, word)
            .ok_or_else(|| unknown_option(command, roster, &words[at..]))?;
        if options.iter().any(|(name, _)| name == parameter.name) {
            return Err(format!("You gave {} twice. Take one of them out.", parameter.name));
        }
        words[at] = start;
        // Discord writes a space after the colon, and so do many people.
        at += usize::from(start.is_empty());
        let (value, length) = if let Kind::FreeText { .. } = parameter.kind {
            let first = usize::from(!start.is_empty());
            let more = words[at + first..].iter().take_while(|it| as_option(command, it).is_none());
            let length = first + more.count();
            (Value::Text(words[at..at + length].join(" ")), length)
        } else {
            read_value(parameter, roster, &words[at..])?
        };
        options.push((parameter.name.to_owned(), value));
        at += length;
    }
    Ok(Input::Command { name: command.name.to_owned(), options })
}

/// The command that the first two words name.
fn read_command(words: &[&str]) -> Result<&'static CommandSpec, String> {
    let [first, name, third] = [0, 1, 2].map(|at| words.get(at).copied().unwrap_or_default());
    let is_root = |root: &&str| first.eq_ignore_ascii_case(&format!("/{root}"));
    let Some(root) = [ROOT, ADMIN_ROOT].into_iter().find(is_root) else {
        let meant = [first.trim_start_matches('/'), name];
        let advice = meant.into_iter().find_map(likely_command).unwrap_or_else(see_the_list);
        return Err(format!(
            "This chat only understands commands that start with /{ROOT}. {advice}"
        ));
    };
    if name.is_empty() {
        return Err(format!("Which command? {}", see_the_list()));
    }
    app::command(&name.to_lowercase()).filter(|it| root_of(it.name) == root).ok_or_else(|| {
        let meant = if name.eq_ignore_ascii_case("admin") { third } else { name };
        let advice = likely_command(meant).unwrap_or_else(see_the_list);
        format!("/{root} has no command called {}. {advice}", quoted(name))
    })
}

/// The option that a word such as `level:hard` names, and what follows the colon.
fn as_option<'a>(command: &'a CommandSpec, word: &'a str) -> Option<(&'a Parameter, &'a str)> {
    let (name, value) = word.split_once(':')?;
    Some((command.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))?, value))
}

/// The value at the start of `words`, and how many of them it takes.
fn read_value(
    Parameter { name, kind, .. }: &Parameter,
    roster: &Roster,
    words: &[&str],
) -> Result<(Value, usize), String> {
    if let (&Kind::Number { least, most }, Some(range)) = (kind, range(kind)) {
        let number = words.first().and_then(|word| word.parse::<u8>().ok());
        let number = number.filter(|number| (least..=most).contains(number));
        let number = number.ok_or_else(|| format!("After {name}: put {range}."))?;
        return Ok((Value::Number(number.into()), 1));
    }
    spelt(kind, roster, words).map(|(candidate, length)| (candidate.value, length)).ok_or_else(
        || match listed(candidates(kind, roster).iter().map(|it| it.word.as_str())) {
            Some(list) => format!("After {name}: put one of these: {list}."),
            None => format!("After {name}: pick from the list that opens as you type."),
        },
    )
}

/// `words` start with the one that is not understood.
fn unknown_option(command: &CommandSpec, roster: &Roster, words: &[&str]) -> String {
    let (whole, word) = (in_full(command.name), words[0]);
    if command.options.is_empty() {
        return format!("{whole} needs nothing after it. Take out {}.", quoted(word));
    }
    let names = || command.options.iter().map(|option| option.name);
    let as_a_value = command.options.iter().find_map(|Parameter { name, kind, .. }| {
        Some(format!("Did you mean {name}:{}?", spelt(kind, roster, words)?.0.word))
    });
    let (name, value) = word.split_once(':').unwrap_or((word, ""));
    let value: String = value.chars().take(LONGEST_QUOTE).collect();
    let as_free_text = || {
        let option = command.options.iter().find(|it| matches!(it.kind, Kind::FreeText { .. }))?;
        Some(format!("Did you mean to put {}: before it?", option.name))
    };
    let advice = as_a_value
        .or_else(|| Some(format!("Did you mean {}:{value}?", nearest(name, names())?)))
        .or_else(as_free_text)
        .or_else(|| Some(format!("Its options are: {}.", listed(names())?)))
        .unwrap_or_else(|| "Pick its options from the list that opens as you type.".to_owned());
    format!("{whole} doesn't understand {}. {advice}", quoted(word))
}

fn listed<'a>(words: impl Iterator<Item = &'a str>) -> Option<String> {
    Some(words.collect::<Vec<_>>().join(", ")).filter(|it| it.chars().count() <= LONGEST_LIST)
}

fn in_full(command: &str) -> String {
    format!("/{} {command}", root_of(command))
}

fn likely_command(word: &str) -> Option<String> {
    let name = nearest(word, app::commands().map(|command| command.name))?;
    Some(format!("Did you mean {}?", in_full(name)))
}

fn see_the_list() -> String {
    "Press the / button to see them all.".to_owned()
}

fn nearest(word: &str, names: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let word = word.to_lowercase();
    names
        .map(|name| (strsim::normalized_damerau_levenshtein(&word, name), name))
        .filter(|&(likeness, _)| likeness >= LIKE_ENOUGH)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

fn quoted(word: &str) -> String {
    let start: String = word.chars().take(LONGEST_QUOTE).collect();
    format!("“{start}{}”", if start.len() < word.len() { "…" } else { "" })
}

#[cfg(test)]
mod tests;
