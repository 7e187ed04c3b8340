//! What a picture calls a player.

use super::text::can_draw;
use crate::i18n::{Locale, tr};
use crate::rules::Side;

/// The default is nameless, and so is called after its side.
#[derive(Clone, Debug, Default)]
pub(crate) struct Name {
    pub display: String,
    /// Shown where the font cannot draw `display`.
    pub username: String,
    /// Whether sentences address this player, as in "You win".
    pub is_reader: bool,
}

impl Name {
    /// More characters than any picture has room for.
    const LONGEST: usize = 64;

    /// The first name that the font can draw in full, or else the side's own.
    pub(super) fn drawable(&self, side: Side, locale: Locale) -> String {
        let tidy = |name: &str| -> String {
            let spaced = name.split_whitespace().flat_map(|word| [" ", word]).skip(1);
            spaced.flat_map(str::chars).take(Name::LONGEST).collect()
        };
        [&self.display, &self.username]
            .into_iter()
            .map(|name| tidy(name))
            .find(|name| !name.is_empty() && can_draw(name))
            .unwrap_or_else(|| match side {
                Side::South => tr!(locale, "picture-south"),
                Side::North => tr!(locale, "picture-north"),
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(display: &str, username: &str) -> String {
        let name = Name { display: display.into(), username: username.into(), is_reader: false };
        name.drawable(Side::North, Locale::default())
    }

    #[test]
    fn a_name_that_the_font_can_draw_is_kept() {
        for display in ["Théo", "Ольга", "Ελένη", "Nguyễn Việt", "Łukasz", "<@1> *x*", "{ $name }"]
        {
            assert_eq!(shown(display, "user"), display);
        }
        assert_eq!(shown(" Ann \n Lee ", "user"), "Ann Lee");
    }

    #[test]
    fn any_other_gives_way_to_the_username_and_then_to_the_side() {
        for display in [
            "山田",
            "ليلى",
            "สมชาย",
            "Ann 🎉",
            "Ze\u{301}",
            "a\u{202e}b",
            "\u{200b}",
            "a\0",
            " ",
            "",
        ] {
            assert_eq!(shown(display, "user"), "user", "{display:?}");
        }
        assert_eq!(shown("🎉", "山田"), "North");
    }
}
