//! What players are called.

use crate::chat::{Name, Text, say};
use crate::club::{Look, Match, Player, Seat, UserId};
use crate::i18n::Locale;
use crate::render::{self, Scene};
use crate::rules::{BySide, Game, Side};

/// The two names at one board, in one language.
pub struct Names {
    locale: Locale,
    names: BySide<Name>,
    /// Drawn where the font lacks a letter of the name.
    usernames: BySide<Name>,
    /// Those who are written as a mention, which holds none of their own text.
    mentioned: BySide<Option<UserId>>,
    /// The side that is called "You".
    reader: Option<Side>,
}

impl Names {
    pub fn of(game: &Match, locale: Locale) -> Names {
        let mut names = BySide::from_fn(|side| match game.seat(side) {
            Seat::Person(player, _) => name_of(player, locale),
            Seat::Bot(level) => role(say!("name-bot-of-level", level = level.name()), locale),
            Seat::Open => role(say!("name-anyone"), locale),
            Seat::Forgotten => role(say!("name-forgotten"), locale),
        });
        let usernames = BySide::from_fn(|side| match game.seat(side).player() {
            Some(player) => Name::new(&player.username),
            None => names[side].clone(),
        });
        // Two people may pick one nickname, but their usernames differ.
        if names.south == names.north {
            names = usernames.clone();
        }
        Names { locale, names, usernames, mentioned: BySide::default(), reader: None }
    }

    /// For the game's own messages.
    pub fn in_look(game: &Match, look: Look) -> Names {
        let mentioned =
            BySide::from_fn(|side| game.seat(side).user().filter(|_| look == Look::Plain));
        Names { mentioned, ..Names::of(game, game.locale()) }
    }

    /// For lessons and puzzles.
    pub fn you_and_the_bot(locale: Locale) -> Names {
        let names =
            BySide { south: role(say!("name-you"), locale), north: role(say!("name-bot"), locale) };
        let (mentioned, reader) = (BySide::default(), Some(Side::South));
        Names { locale, usernames: names.clone(), names, mentioned, reader }
    }

    pub fn name(&self, side: Side) -> Name {
        self.names[side].clone()
    }

    pub fn text(&self, side: Side) -> Text {
        self.mentioned[side].map_or_else(|| self.name(side).into(), Text::from)
    }

    pub fn both(&self) -> [Text; 2] {
        Side::BOTH.map(|side| self.text(side))
    }

    pub fn for_pictures(&self) -> BySide<render::Name> {
        BySide::from_fn(|side| render::Name {
            display: self.names[side].as_str().to_owned(),
            username: self.usernames[side].as_str().to_owned(),
            is_reader: self.reader == Some(side),
        })
    }

    pub fn scene<'a>(&self, record: &'a Game) -> Scene<'a> {
        Scene::new(record).locale(self.locale).players(self.for_pictures())
    }
}

fn role(text: Text, locale: Locale) -> Name {
    Name::new(&text.plain(locale))
}

pub fn name_of(player: &Player, locale: Locale) -> Name {
    first_legible(&[&player.name, &player.username], locale)
}

/// A name that was stored on its own.
pub fn stored_name(name: &str, locale: Locale) -> Name {
    first_legible(&[name], locale)
}

fn first_legible(names: &[&str], locale: Locale) -> Name {
    let legible = names.iter().map(|name| Name::new(name)).find(|name| !name.as_str().is_empty());
    legible.unwrap_or_else(|| role(say!("name-nameless"), locale))
}
