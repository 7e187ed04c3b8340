//! The code and the catalogues in `locales/` must agree, also where no other test goes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

/// What a message needs.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
    /// Each variable that chooses among named variants, with their keys.
    choices: Vec<(String, BTreeSet<String>)>,
}

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Catalogue = BTreeMap<String, Needs>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn contents(path: &Path, extension: &str) -> Vec<String> {
    if path.is_dir() {
        children(path).iter().flat_map(|child| contents(child, extension)).collect()
    } else if path.extension().is_some_and(|it| it == extension) {
        vec![fs::read_to_string(path).unwrap()]
    } else {
        Vec::new()
    }
}

fn note_pattern(pattern: &Pattern<&str>, needs: &mut Needs) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    // Fluent compares the digits shown too, so such a variant is never chosen.
                    let is_fraction = matches!(variant.key, VariantKey::NumberLiteral { value } if value.contains('.'));
                    assert!(!is_fraction, "{:?} needs a whole number", variant.key);
                    note_pattern(&variant.value, needs);
                }
                let keys = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name.to_owned()),
                    VariantKey::NumberLiteral { .. } => None,
                });
                if let InlineExpression::VariableReference { id } = selector {
                    needs.choices.push((id.name.into(), keys.collect()));
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => needs.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, attribute: None } => {
                needs.messages.insert(id.name.into())
            }
            InlineExpression::StringLiteral { .. } => true,
            other => panic!("this test cannot follow {other:?} yet"),
        };
    }
}

fn catalogue(source: &str) -> Catalogue {
    let resource =
        fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut catalogue = Catalogue::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut needs) = (message.id.name, Needs::default());
        note_pattern(message.value.as_ref().unwrap(), &mut needs);
        assert!(catalogue.insert(id.into(), needs).is_none(), "{id} is there twice");
    }
    catalogue
}

/// Each `say!` and `tr!`: its message, and the variables that it gives.
fn uses(code: TokenStream) -> Vec<(String, BTreeSet<String>)> {
    let (tokens, mut found) = (code.into_iter().collect::<Vec<_>>(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(uses(group.stream()));
        let skipped = match &tokens[..at] {
            [.., TokenTree::Ident(name), TokenTree::Punct(bang)]
                if bang.as_char() == '!' && name == "say" =>
            {
                0
            }
            [.., TokenTree::Ident(name), TokenTree::Punct(bang)]
                if bang.as_char() == '!' && name == "tr" =>
            {
                1
            }
            _ => continue,
        };
        let inside: Vec<String> = group.stream().into_iter().map(|it| it.to_string()).collect();
        let mut arguments = inside.split(|it| it == ",").skip(skipped);
        let id = arguments.next().unwrap()[0].trim_matches('"').to_owned();
        found.push((id, arguments.filter_map(|it| it.first().cloned()).collect()));
    }
    found
}

fn disagreements(code: &str, catalogue: &Catalogue) -> BTreeSet<String> {
    let (mut problems, mut used) = (BTreeSet::new(), BTreeSet::new());
    for (id, given) in uses(code.parse().unwrap()) {
        let (mut waiting, mut seen) = (vec![id.clone()], BTreeSet::new());
        while let Some(next) = waiting.pop() {
            let Some(needs) = catalogue.get(&next) else {
                problems.insert(format!("{next} is missing"));
                continue;
            };
            problems.extend(
                needs.variables.difference(&given).map(|it| format!("{id} is not given ${it}")),
            );
            waiting.extend(needs.messages.iter().filter(|it| seen.insert(*it)).cloned());
            used.insert(next);
        }
    }
    problems.extend(
        catalogue.keys().filter(|id| !used.contains(*id)).map(|id| format!("{id} is not used")),
    );
    problems.extend(wrong_keys(code, catalogue));
    problems
}

/// Fluent takes the default variant for a key that it does not find, and says nothing. So every key
/// must be one that the code can give, and unless the default is `other`, none may be left out.
fn wrong_keys(code: &str, catalogue: &Catalogue) -> Vec<String> {
    let choices =
        || catalogue.iter().flat_map(|(id, needs)| needs.choices.iter().map(move |it| (id, it)));
    let mut problems = Vec::new();
    for (id, (variable, keys)) in choices() {
        let is_unknown = |key: &&String| {
            !PLURALS.contains(&key.as_str()) && !code.contains(&format!("\"{key}\""))
        };
        problems.extend(
            keys.iter().filter(is_unknown).map(|key| format!("{id} has the unknown key {key}")),
        );
        let elsewhere =
            choices().filter(|(_, (other, _))| other == variable).flat_map(|(_, (_, keys))| keys);
        let missing = elsewhere
            .filter(|key| !keys.contains("other") && *key != "other" && !keys.contains(*key));
        problems.extend(missing.map(|key| format!("{id} lacks the key {key}")));
    }
    problems
}

#[test]
fn every_catalogue_has_each_message_that_the_code_uses_and_no_other() {
    let code = contents(&root().join("src"), "rs").join("\n");
    for folder in children(&root().join("locales")) {
        let problems = disagreements(&code, &catalogue(&contents(&folder, "ftl").join("\n")));
        assert!(problems.is_empty(), "{}: {problems:#?}", folder.display());
    }
}

#[test]
fn a_missing_message_or_variable_and_a_spare_message_are_all_found() {
    let code = r#"fn f() { say!("a", x = say!("gone")); tr!(it.locale(), "b", y = 1); }"#;
    let found = disagreements(code, &catalogue("a = { $x } { b }\nb = { $y }\nspare = So\n"));
    assert_eq!(
        Vec::from_iter(found),
        ["a is not given $y", "gone is missing", "spare is not used"]
    );
}

#[test]
fn a_misspelt_key_and_a_key_that_is_left_out_are_found() {
    let code =
        r#"fn f() { say!("a", how = "won"); say!("b", how = "lost"); say!("c", how = "won"); }"#;
    let choice =
        |id, first, default| format!("{id} = {{ $how ->\n [{first}] X\n *[{default}] Y\n}}\n");
    let source =
        choice("a", "won", "lost") + &choice("b", "wno", "lost") + &choice("c", "won", "other");
    let expected = ["a lacks the key wno", "b has the unknown key wno", "b lacks the key won"];
    assert_eq!(Vec::from_iter(disagreements(code, &catalogue(&source))), expected);
}

/// A command is a file or a folder of `features`, or a file among the organiser's.
fn has_a_file(command: &str) -> bool {
    let name = command.replace('-', "_");
    let files = [format!("{name}.rs"), format!("{name}/mod.rs"), format!("organiser/{name}.rs")];
    files.iter().any(|file| root().join("src/app/features").join(file).exists())
}

#[test]
fn every_tag_is_known_and_closed_and_every_command_named_has_its_file() {
    let text = contents(&root().join("locales"), "ftl").join("\n");
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        for (tag, rest) in line.split('<').skip(1).map(|it| it.split_once('>').expect(line)) {
            assert!(["a", "b", "code", "command"].contains(&tag.trim_start_matches('/')), "{line}");
            assert!(tag != "command" || has_a_file(rest), "{line}");
        }
    }
    let messages = text.lines().filter(|line| !line.starts_with('#')).collect::<String>();
    for tag in ["a", "b", "code", "command"] {
        let count = |mark: String| messages.matches(&mark).count();
        assert_eq!(count(format!("<{tag}>")), count(format!("</{tag}>")), "<{tag}>");
    }
}
