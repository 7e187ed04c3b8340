//! Which files of a crate use which, read from the source. Code for tests alone is left out, and a
//! method call does not count as a use of the file that holds the method.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The names in a path. A module's own path starts below the crate's root.
type Path = Vec<String>;
/// Gives a file's text, if there is such a file.
type Read<'a> = &'a dyn Fn(&str) -> Option<String>;
/// For each file, the other files that it depends on.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Module {
    file: String,
    /// What each `use` calls its item, and the item's path.
    aliases: BTreeMap<String, Path>,
    /// The paths in code and in private `use` items. A re-export alone is no use of an item.
    mentions: BTreeSet<Path>,
    /// The modules that a `use` takes `*` from.
    globs: Vec<Path>,
}

pub struct SourceTree(BTreeMap<Path, Module>);

/// Where a path leads.
#[derive(Clone, Copy)]
enum Target<'a> {
    Module(&'a Path),
    ItemIn(&'a Path),
}

impl SourceTree {
    /// Follows the `mod` items from `lib.rs`.
    pub fn read(read: Read) -> SourceTree {
        let mut tree = SourceTree(BTreeMap::new());
        tree.add_file(&Path::new(), &["lib.rs".to_owned()], read);
        tree
    }

    /// The files that define what each file uses.
    pub fn uses(&self) -> Imports {
        self.imports(false)
    }

    /// The same, with the files that define what each file re-exports.
    pub fn uses_and_reexports(&self) -> Imports {
        self.imports(true)
    }

    /// The files whose code has this name in it, attributes included.
    pub fn files_naming(&self, name: &str) -> BTreeSet<&str> {
        let modules = self.0.values().filter(|it| it.mentions.iter().flatten().any(|n| n == name));
        modules.map(|module| module.file.as_str()).collect()
    }

    fn imports(&self, with_reexports: bool) -> Imports {
        let mut imports = Imports::new();
        for (at, module) in &self.0 {
            let reexports = module.aliases.values().filter(|_| with_reexports);
            let paths = module.mentions.iter().chain(reexports).chain(&module.globs);
            let mut targets: Vec<Target> = paths.flat_map(|path| self.resolve(at, path)).collect();
            // A `*` may bring in anything that its module re-exports.
            for glob in &module.globs {
                if let Some(Target::Module(from)) = self.resolve(at, glob) {
                    let offered = self.0[from].aliases.values();
                    targets.extend(offered.flat_map(|path| self.resolve(from, path)));
                }
            }
            let files = targets
                .into_iter()
                .map(|(Target::Module(path) | Target::ItemIn(path))| self.0[path].file.clone())
                .filter(|file| *file != module.file);
            imports.entry(module.file.clone()).or_default().extend(files);
        }
        imports
    }

    /// Follows a path that stands in module `at`. `None` if it leads out of the crate.
    fn resolve<'a>(&'a self, at: &'a Path, path: &[String]) -> Option<Target<'a>> {
        let find = |path: &[String]| Some(Target::Module(self.0.get_key_value(path)?.0));
        let mut target = Target::Module(at);
        for (index, name) in path.iter().enumerate() {
            let Target::Module(here) = target else { break };
            let child = find(&[&here[..], std::slice::from_ref(name)].concat());
            // `use name;` and `use name::name;` must not be taken for their own first name.
            let alias = self.0[here].aliases.get(name).filter(|alias| {
                let is_last = index + 1 == path.len();
                (child.is_none() || is_last) && (alias[0] != *name || (is_last && alias.len() > 1))
            });
            target = match (name.as_str(), alias) {
                ("crate", _) => find(&[])?,
                ("super", _) => find(here.split_last()?.1)?,
                ("self", _) => target,
                (_, Some(alias)) => self.resolve(here, alias)?,
                // A lone name in code is a variable, not the module that is called the same.
                (_, None) if index == 0 => child.filter(|_| path.len() > 1)?,
                (_, None) => child.unwrap_or(Target::ItemIn(here)),
            };
        }
        Some(target)
    }

    fn add_file(&mut self, at: &Path, candidates: &[String], read: Read) {
        let found = candidates.iter().find_map(|file| Some((file, read(file)?)));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {candidates:?} exists"));
        let tokens = text.parse().unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add_module(at, file, tokens, read);
    }

    fn add_module(&mut self, at: &Path, file: &str, tokens: TokenStream, read: Read) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        self.scan(at, &mut module, tokens, read);
        self.0.insert(at.clone(), module);
    }

    fn scan(&mut self, at: &Path, module: &mut Module, tokens: TokenStream, read: Read) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let (mut rest, mut is_public) = (&tokens[..], false);
        while let [first, after @ ..] = rest {
            let follows_pub = std::mem::take(&mut is_public);
            rest = match (word(first).as_str(), after) {
                ("#", [TokenTree::Group(attribute), item @ ..])
                    if is_for_tests(&attribute.stream()) =>
                {
                    let end = item.iter().position(|it| matches!(word(it).as_str(), ";" | "{"));
                    &item[end.map_or(0, |end| end + 1)..]
                }
                ("pub", _) => {
                    is_public = true;
                    &after[usize::from(after.first().is_some_and(|it| word(it) == "("))..]
                }
                ("mod", [name, body, after @ ..]) => {
                    let child = [&at[..], &[word(name)]].concat();
                    if let TokenTree::Group(body) = body {
                        self.add_module(&child, &module.file, body.stream(), read);
                    } else {
                        let files = [".rs", "/mod.rs"].map(|ending| child.join("/") + ending);
                        self.add_file(&child, &files, read);
                    }
                    after
                }
                // `use<…>` is a bound, not an item.
                ("use", [next, ..]) if word(next) != "<" => {
                    let end = after.iter().position(|it| word(it) == ";").unwrap_or(after.len());
                    module.add_use(Path::new(), &after[..end], follows_pub);
                    &after[end..]
                }
                // A field or a method. Two dots are a range, which a path may follow.
                (".", [TokenTree::Ident(_), after @ ..]) => after,
                ("..", [_, after @ ..]) => after,
                _ => match first {
                    TokenTree::Group(group) => {
                        self.scan(at, module, group.stream(), read);
                        after
                    }
                    TokenTree::Ident(_) => {
                        let (path, after) = split_path(rest);
                        module.mentions.insert(path);
                        after
                    }
                    _ => after,
                },
            };
        }
    }
}

impl Module {
    fn add_use(&mut self, prefix: Path, tree: &[TokenTree], is_public: bool) {
        let (names, rest) = split_path(tree);
        let mut path = [prefix, names].concat();
        path.pop_if(|last| last == "self");
        let alias = match rest {
            [.., TokenTree::Group(group)] => {
                let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
                let branches = tokens.split(|it| word(it) == ",").filter(|it| !it.is_empty());
                return branches.for_each(|branch| self.add_use(path.clone(), branch, is_public));
            }
            [.., star] if word(star) == "*" => {
                // The final `self` marks a lone name as a module.
                return self.globs.push([path, vec!["self".to_owned()]].concat());
            }
            [.., renamed] => word(renamed),
            [] => path.last().expect("a use names something").clone(),
        };
        if !is_public {
            self.mentions.insert(path.clone());
        }
        self.aliases.insert(alias, path);
    }
}

/// A token's text. A group gives its opening bracket, and a dot before another sign gives `..`.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => "{".into(),
        TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => "(".into(),
        TokenTree::Group(_) => "[".into(),
        TokenTree::Punct(sign) if (sign.as_char(), sign.spacing()) == ('.', Spacing::Joint) => {
            "..".into()
        }
        other => other.to_string(),
    }
}

/// The names of the `a::b::c` that the tokens start with, and what follows it.
fn split_path(tokens: &[TokenTree]) -> (Path, &[TokenTree]) {
    let [TokenTree::Ident(first), after @ ..] = tokens else { return (Path::new(), tokens) };
    let (mut path, mut rest) = (vec![first.to_string()], after);
    while let [one, other, TokenTree::Ident(name), after @ ..] = rest
        && [word(one), word(other)] == [":", ":"]
    {
        path.push(name.to_string());
        rest = after;
    }
    (path, rest)
}

fn is_for_tests(attribute: &TokenStream) -> bool {
    let text = attribute.to_string().replace(' ', "");
    text.starts_with("cfg(all(test,") || ["cfg(test)", "cfg(any(test,fuzzing))"].contains(&&*text)
}
