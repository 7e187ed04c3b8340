//! What a tournament's entrants are called.

use crate::app::views::names::distinct_names;
use crate::chat::{Name, Text};
use crate::club::Look;
use crate::club::tournament::Tournament;
use crate::i18n::Locale;
use crate::render;

pub struct Entrants<'a> {
    tournament: &'a Tournament,
    names: Vec<Name>,
    /// Whether to write mentions, which hold none of a person's own text.
    mentions: bool,
}

impl Entrants<'_> {
    pub fn of(tournament: &Tournament, locale: Locale) -> Entrants<'_> {
        let people: Vec<_> = tournament.entrants.iter().map(|it| it.player.as_ref()).collect();
        Entrants { tournament, names: distinct_names(&people, locale), mentions: false }
    }

    /// For the tournament's own messages.
    pub fn in_look(tournament: &Tournament, look: Look) -> Entrants<'_> {
        Entrants { mentions: look == Look::Plain, ..Entrants::of(tournament, tournament.locale) }
    }

    pub fn text(&self, entrant: usize) -> Text {
        match &self.tournament.entrants[entrant].player {
            Some(player) if self.mentions => player.id.into(),
            _ => self.names[entrant].clone().into(),
        }
    }

    pub fn for_pictures(&self, entrant: usize) -> render::Name {
        let player = self.tournament.entrants[entrant].player.as_ref();
        render::Name {
            display: self.names[entrant].as_str().to_owned(),
            username: player.map(|it| it.username.clone()).unwrap_or_default(),
            is_reader: false,
        }
    }
}
