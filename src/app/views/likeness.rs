//! Which names a reader could not see, or could take for one another.

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, GraphemeExtend};
use unicode_security::skeleton;

use crate::chat::Name;

/// Drawn as a space, although Unicode counts it as a symbol.
const BLANK_BRAILLE: char = '\u{2800}';

/// A name as the eye has it: without what is invisible, and with look-alike letters made the same.
pub struct Likeness {
    /// A capital I is an l here, and an i in the other.
    as_written: String,
    in_lower_case: String,
}

impl Likeness {
    pub fn of(name: &Name) -> Likeness {
        let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
        let is_visible =
            |&c: &char| !c.is_whitespace() && c != BLANK_BRAILLE && !ignorable.contains(c);
        let visible: String = name.as_str().chars().filter(is_visible).collect();
        Likeness {
            as_written: skeleton(&visible).flat_map(char::to_lowercase).collect(),
            in_lower_case: skeleton(&visible.to_lowercase()).collect(),
        }
    }

    /// The name as it is read out: without the punctuation and emoji that decorate it.
    pub fn of_letters(name: &Name) -> Likeness {
        let letters: String = name.as_str().chars().filter(|c| c.is_alphanumeric()).collect();
        Likeness::of(&Name::new(&letters))
    }

    /// An accent with no letter under it is no name either.
    pub fn is_blank(&self) -> bool {
        let marks = CodePointSetData::new::<GraphemeExtend>();
        self.as_written.chars().all(|c| marks.contains(c))
    }

    pub fn resembles(&self, other: &Likeness) -> bool {
        self.as_written == other.as_written || self.in_lower_case == other.in_lower_case
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(name: &str) -> Likeness {
        Likeness::of(&Name::new(name))
    }

    #[test]
    fn names_that_look_alike_resemble_each_other_and_no_others_do() {
        for twin in ["alice", "ALICE", "AIice", "\u{410}lice", "Ali\u{200b}ce", "Alice\u{3164}"] {
            assert!(of(twin).resembles(&of("Alice")), "{twin:?}");
        }
        for other in ["Alicia", "Alíce", "Alice 🎉", "Алиса"] {
            assert!(!of(other).resembles(&of("Alice")), "{other:?}");
        }
    }

    #[test]
    fn a_name_is_blank_if_nothing_of_it_shows() {
        for blank in ["", "\u{3164}", "\u{2800} \u{2800}", "\u{200b}\u{fe0f}", "\u{115f}\u{ad}"] {
            assert!(of(blank).is_blank(), "{blank:?}");
        }
        for accents in ["\u{301}", "\u{200b}\u{308} \u{20e3}"] {
            assert!(of(accents).is_blank(), "{accents:?}");
        }
        for shown in [".", "🎉", "山", "e\u{301}"] {
            assert!(!of(shown).is_blank(), "{shown:?}");
        }
    }
}
