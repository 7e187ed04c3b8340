//! Identifiers that cannot be mistaken for one another.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(u64);

        impl From<u64> for $name {
            fn from(id: u64) -> Self {
                Self(id)
            }
        }

        impl From<$name> for u64 {
            fn from(id: $name) -> u64 {
                id.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    };
}

id!(
    /// A person.
    UserId
);
id!(
    /// A server.
    GuildId
);
id!(
    /// A channel, a thread or a direct conversation.
    ChannelId
);
id!(
    /// A message. Later messages have greater ids.
    MessageId
);
id!(
    /// A game. Ids come from the time, so one lost with a restored backup is never used again.
    GameId
);
id!(
    /// An analysis board. Ids come from the time, as a game's do.
    AnalysisId
);
id!(
    /// A role in a server. The one that everybody has shares the server's id.
    RoleId
);
id!(
    /// A tournament. Ids come from the time, as a game's do.
    TournamentId
);
