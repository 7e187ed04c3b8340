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
