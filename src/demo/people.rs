//! Who is in the demo's one channel.

use serde::{Deserialize, Serialize};

use crate::chat::Place;
use crate::club::{Player, Reach, UserId};
use crate::i18n::Locale;

pub const BOT_NAME: &str = "Mancala";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Person {
    Amara = 1,
    Theo = 2,
}

impl Person {
    pub const BOTH: [Person; 2] = [Person::Amara, Person::Theo];

    pub fn with_id(id: UserId) -> Option<Person> {
        Person::BOTH.into_iter().find(|person| person.id() == id)
    }

    pub fn id(self) -> UserId {
        (self as u64).into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Person::Amara => "Amara",
            Person::Theo => "Theo",
        }
    }

    pub fn player(self) -> Player {
        Player { id: self.id(), name: self.name().into(), username: self.name().to_lowercase() }
    }
}

/// A server's channel, so that games are rated and there is a leaderboard.
pub fn channel() -> Place {
    Place {
        guild: Some(1.into()),
        channel: 1.into(),
        thread: None,
        locale: Locale::default(),
        installed: true,
        reach: Reach::Posts,
        alone_with_bot: false,
    }
}
