//! What a caller asks to have drawn.

use super::{Theme, text, words};
use crate::rules::{BySide, Game, Pit, Side};

/// A game, and how to show it.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) theme: Theme,
    pub(super) viewer: Side,
    pub(super) names: BySide<String>,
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
            names: BySide::from_fn(|side| words::side(side).to_owned()),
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

    /// Names the players.
    pub(crate) fn players(self, players: BySide<Name>) -> Self {
        Scene { names: BySide::from_fn(|side| players[side].drawable(side)), ..self }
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

/// What a player is called.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub display: String,
    /// Shown where the font cannot draw `display`.
    pub username: String,
}

impl Name {
    /// More than any plate has room for.
    const LONGEST: usize = 64;

    /// The first name that the font can draw in full, or else the side's own.
    pub(super) fn drawable(&self, side: Side) -> String {
        let tidy = |name: &str| -> String {
            let spaced = name.split_whitespace().flat_map(|word| [" ", word]).skip(1);
            spaced.flat_map(str::chars).take(Name::LONGEST).collect()
        };
        [&self.display, &self.username]
            .into_iter()
            .map(|name| tidy(name))
            .find(|name| !name.is_empty() && text::can_draw(name))
            .unwrap_or_else(|| words::side(side).to_owned())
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
