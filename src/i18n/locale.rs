//! Choosing a catalogue, and formatting its messages.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::pseudo;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
const ENGLISH: &str = "en";

/// English comes first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let folders = FOLDERS.dirs().filter_map(|folder| folder.path().to_str());
    let tags = [ENGLISH].into_iter().chain(folders.filter(|&tag| tag != ENGLISH));
    let mut disguised = Catalogue::load(pseudo::TAG, ENGLISH);
    disguised.bundle.set_transform(Some(pseudo::disguise));
    tags.map(|tag| Catalogue::load(tag, tag)).chain([disguised]).collect()
});

struct Catalogue {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// The tests refuse a file with any error in it, so none is reported here.
    fn load(tag: &'static str, folder: &str) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Names are isolated by whoever shows them. Numbers and letters need no marks.
        bundle.set_use_isolating(false);
        let files = FOLDERS.get_dir(folder).into_iter().flat_map(Dir::files);
        for source in files.filter_map(|file| file.contents_utf8()) {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        Catalogue { tag, bundle }
    }

    fn format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// A language for which there is a catalogue. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    /// The catalogue with this tag, or else one of the same language, or else English.
    pub fn nearest(tag: &str) -> Locale {
        fn language(tag: &str) -> &str {
            tag.split('-').next().unwrap_or(tag)
        }
        let find = |part: fn(&str) -> &str| {
            CATALOGUES.iter().position(|known| part(known.tag).eq_ignore_ascii_case(part(tag)))
        };
        Locale(find(|tag| tag).or_else(|| find(language)).unwrap_or_default())
    }

    pub fn all() -> impl Iterator<Item = Locale> {
        (0..CATALOGUES.len()).map(Locale)
    }

    #[cfg(test)]
    pub fn pseudo() -> Locale {
        Locale::nearest(pseudo::TAG)
    }

    pub fn tag(self) -> &'static str {
        CATALOGUES[self.0].tag
    }

    /// Use [`tr`] or `chat::say`, whose ids and arguments the tests check against the catalogues.
    pub fn format(self, id: &str, args: &FluentArgs) -> String {
        CATALOGUES[self.0].format(id, args).unwrap_or_else(|| {
            debug_assert!(false, "{id} cannot be formatted in {self:?}");
            CATALOGUES[0].format(id, args).unwrap_or_else(|| id.to_owned())
        })
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// One message as a string: `tr!(locale, "picture-captured", stones = 3)`.
macro_rules! tr {
    ($locale:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.format($id, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
            $((stringify!($name), $value.into())),*
        ]))
    };
}
pub(crate) use tr;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_gets_its_own_catalogue_or_its_languages_or_english() {
        for (asked, given) in [("en-GB", "en"), ("EN-xa", "en-XA"), ("tlh", "en"), ("", "en")] {
            assert_eq!(Locale::nearest(asked).tag(), given);
        }
    }
}
