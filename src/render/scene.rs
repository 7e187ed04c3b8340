//! What a caller asks to have drawn.

use super::name::Name;
use super::theme::Theme;
use crate::i18n::Locale;
use crate::rules::{BySide, Game, Pit, Side};

/// A game, and how to show it.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) theme: Theme,
    pub(super) viewer: Side,
    pub(super) locale: Locale,
    pub(super) names: BySide<Name>,
    pub(super) stop: Option<Stop>,
    pub(super) suggestion: Option<Pit>,
}

impl<'a> Scene<'a> {
    /// The game's present position and its last move, on the wooden board, from South's side.
    pub fn new(game: &'a Game) -> Self {
        Scene {
            game,
            theme: Theme::default(),
            viewer: Side::South,
            locale: Locale::default(),
            names: BySide::default(),
            stop: None,
            suggestion: None,
        }
    }

    /// Uses another look.
    #[must_use]
    pub fn theme(self, theme: Theme) -> Self {
        Scene { theme, ..self }
    }

    /// Turns the board so that this side's row is at the bottom. Each column keeps its letter.
    #[must_use]
    pub fn seen_from(self, viewer: Side) -> Self {
        Scene { viewer, ..self }
    }

    /// Writes the words in another language than English.
    pub(crate) fn locale(self, locale: Locale) -> Self {
        Scene { locale, ..self }
    }

    /// Names the players.
    pub(crate) fn players(self, names: BySide<Name>) -> Self {
        Scene { names, ..self }
    }

    /// Shows that the game ended before the board did.
    pub(crate) fn stopped(self, stop: Stop) -> Self {
        Scene { stop: Some(stop), ..self }
    }

    /// Marks a pit of the side to move as the one to try.
    pub(crate) fn suggest(self, pit: Pit) -> Self {
        Scene { suggestion: Some(pit), ..self }
    }
}

/// How a game ended while stones were still in play.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    /// This side gave up.
    Resigned(Side),
    /// This side's clock ran out.
    OutOfTime(Side),
    DrawAgreed,
    CalledOff,
}
