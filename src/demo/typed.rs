//! Reading a typed line, such as `/mancala play level:hard`, by the command table. On Discord the
//! client does this.

use std::iter;

use serde::Serialize;

use super::people::{BOT_NAME, Person};
use crate::app;
use crate::chat::{Account, CommandSpec, Input, Kind, Parameter, ROOT, Value};
use crate::i18n::Locale;

/// How much of an unknown word is repeated in an error.
const LONGEST_QUOTE: usize = 30;
/// The least likeness, from 0 to 1, at which a word is taken for a slip of the fingers.
const LIKE_ENOUGH: f64 = 0.55;

/// One value that an option can take. The page completes from the list that the parser reads by.
#[derive(Serialize)]
pub struct Candidate {
    word: String,
    label: String,
    #[serde(skip)]
    value: Value,
}

pub fn candidates(kind: &Kind) -> Vec<Candidate> {
    let candidate = |word: &str, label: &str, value| Candidate {
        word: word.to_owned(),
        label: label.to_owned(),
        value,
    };
    let account =
        |name, label, account| candidate(&format!("@{name}"), label, Value::Account(account));
    match kind {
        Kind::OneOf(values) => values
            .iter()
            .map(|(word, label)| {
                candidate(word, &label.plain(Locale::default()), Value::Text((*word).to_owned()))
            })
            .collect(),
        Kind::Number { least, most } => (*least..=*most)
            .map(|number| candidate(&number.to_string(), "", Value::Number(number.into())))
            .collect(),
        Kind::FreeText { .. } | Kind::Channel | Kind::Role => Vec::new(),
        Kind::Switch => vec![
            candidate("True", "Yes", Value::Switch(true)),
            candidate("False", "No", Value::Switch(false)),
        ],
        Kind::Account => Person::BOTH
            .into_iter()
            .map(|person| account(person.name(), "Player", Account::Person(person.player())))
            .chain([account(BOT_NAME, "The bot", Account::ThisBot)])
            .collect(),
    }
}

/// The error is for the person who typed the line, as plain text.
pub fn parse(line: &str) -> Result<Input, String> {
    let mut words = line.split_whitespace().peekable();
    let first = words.next().unwrap_or_default();
    if !first.strip_prefix('/').is_some_and(|root| root.eq_ignore_ascii_case(ROOT)) {
        let meant = [first.trim_start_matches('/'), words.next().unwrap_or_default()];
        let advice = meant.into_iter().find_map(likely_command).unwrap_or_else(see_the_list);
        return Err(format!(
            "This chat only understands commands that start with /{ROOT}. {advice}"
        ));
    }
    let name = words.next().ok_or_else(|| format!("Which command? {}", see_the_list()))?;
    let command = app::command(&name.to_lowercase()).ok_or_else(|| {
        let advice = likely_command(name).unwrap_or_else(see_the_list);
        format!("There is no command called {}. {advice}", quoted(name))
    })?;
    let mut options: Vec<(String, Value)> = Vec::new();
    while let Some(word) = words.next() {
        let (parameter, value) =
            as_option(command, word).ok_or_else(|| unknown_option(command, word))?;
        if options.iter().any(|(name, _)| name == parameter.name) {
            return Err(format!("You gave {} twice. Take one of them out.", parameter.name));
        }
        if let Kind::FreeText { .. } = parameter.kind {
            let rest = iter::from_fn(|| words.next_if(|word| as_option(command, word).is_none()));
            let text = iter::once(value).chain(rest).collect::<Vec<_>>().join(" ");
            options.push((parameter.name.to_owned(), Value::Text(text.trim().to_owned())));
            continue;
        }
        // Discord writes a space after the colon, and so do many people.
        let value = if value.is_empty() { words.next().unwrap_or_default() } else { value };
        options.push((parameter.name.to_owned(), read_value(parameter, value)?));
    }
    Ok(Input::Command { name: command.name.to_owned(), options })
}

/// The option that a word such as `level:hard` names, and what follows the colon.
fn as_option<'a>(command: &'a CommandSpec, word: &'a str) -> Option<(&'a Parameter, &'a str)> {
    let (name, value) = word.split_once(':')?;
    Some((command.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))?, value))
}

fn find_value(parameter: &Parameter, word: &str) -> Option<Candidate> {
    candidates(&parameter.kind).into_iter().find(|candidate| {
        candidate.word.trim_start_matches('@').eq_ignore_ascii_case(word.trim_start_matches('@'))
    })
}

fn read_value(parameter: &Parameter, word: &str) -> Result<Value, String> {
    find_value(parameter, word).map(|candidate| candidate.value).ok_or_else(|| {
        let words: Vec<String> = candidates(&parameter.kind).into_iter().map(|c| c.word).collect();
        format!("After {}: put one of these: {}.", parameter.name, words.join(", "))
    })
}

fn unknown_option(command: &CommandSpec, word: &str) -> String {
    let whole = format!("/{ROOT} {}", command.name);
    if command.options.is_empty() {
        return format!("{whole} needs nothing after it. Take out {}.", quoted(word));
    }
    let names = || command.options.iter().map(|option| option.name);
    let as_a_value = command.options.iter().find_map(|option| {
        Some(format!("Did you mean {}:{}?", option.name, find_value(option, word)?.word))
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
        .unwrap_or_else(|| format!("Its options are: {}.", names().collect::<Vec<_>>().join(", ")));
    format!("{whole} doesn't understand {}. {advice}", quoted(word))
}

fn likely_command(word: &str) -> Option<String> {
    let name = nearest(word, app::commands().map(|command| command.name))?;
    Some(format!("Did you mean /{ROOT} {name}?"))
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
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;

    #[test]
    fn a_mistake_is_named_with_its_remedy() {
        for (line, ending) in [
            ("good morning", "start with /mancala. Press the / button to see them all."),
            ("/play", "start with /mancala. Did you mean /mancala play?"),
            ("/mancla learn", "Did you mean /mancala learn?"),
            ("/mancala", "Which command? Press the / button to see them all."),
            ("/mancala chalenge", "called “chalenge”. Did you mean /mancala challenge?"),
            ("/mancala help me", "needs nothing after it. Take out “me”."),
            ("/mancala play hard", "Did you mean level:hard?"),
            ("/mancala challenge theo", "Did you mean opponent:@Theo?"),
            ("/mancala play levle:hard", "Did you mean level:hard?"),
            ("/mancala puzzle x:y", "doesn't understand “x:y”. Its options are: practice, game."),
            ("/mancala analyse CFB", "Did you mean to put moves: before it?"),
            ("/mancala play pits:9", "After pits: put one of these: 4, 5, 6, 7."),
            ("/mancala profile player:", "one of these: @Amara, @Theo, @Mancala."),
            ("/mancala play pits:4 pits:5", "You gave pits twice. Take one of them out."),
        ] {
            let error = parse(line).unwrap_err();
            assert!(error.ends_with(ending), "{line}: {error}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn whatever_the_page_can_complete_is_understood(
            command: Index, picks: [Option<Index>; 10], colon in ": ?", gap in "[ \t]{1,2}", shout: bool,
        ) {
            let command = *command.get(&app::commands().collect::<Vec<_>>());
            let (mut line, mut options) = (format!("/{ROOT}{gap}{}", command.name), Vec::new());
            for (option, pick) in command.options.iter().zip(picks) {
                let Some(pick) = pick else { continue };
                let (word, value) = match &candidates(&option.kind)[..] {
                    [] => ("C, F: 2".to_owned(), Value::Text("C, F: 2".into())),
                    all => (pick.get(all).word.clone(), pick.get(all).value.clone()),
                };
                line += &format!("{gap}{}{colon}{word}", option.name);
                options.push((option.name.to_owned(), value));
            }
            let read = parse(&if shout { line.to_uppercase() } else { line }).unwrap();
            let meant = Input::Command { name: command.name.to_owned(), options };
            prop_assert_eq!(format!("{read:?}"), format!("{meant:?}"));
        }

        #[test]
        fn any_line_gets_a_command_of_the_table_or_a_short_error(
            line in r"(/mancala )?(challenge |play |help )?(pits|rules|opponent|quick|4|@Theo|[: @/]|\PC|\PC{50}){0,8}",
        ) {
            match parse(&line) {
                Ok(Input::Command { name, options }) => {
                    let known = &app::command(&name).unwrap().options;
                    prop_assert!(options.iter().all(|(name, _)| known.iter().any(|o| o.name == name)));
                }
                Ok(click) => prop_assert!(false, "{click:?}"),
                Err(error) => prop_assert!(error.ends_with(['.', '?']) && error.chars().count() < 200, "{error}"),
            }
        }
    }
}
