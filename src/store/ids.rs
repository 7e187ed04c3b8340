//! Identifiers that cannot be mistaken for one another.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(i64);

        // SQLite has no unsigned integers, so the same 64 bits are kept as a signed one.
        impl From<u64> for $name {
            fn from(id: u64) -> Self {
                Self(id.cast_signed())
            }
        }

        impl From<$name> for u64 {
            fn from(id: $name) -> u64 {
                id.0.cast_unsigned()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                u64::from(*self).fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse::<u64>().map(Self::from)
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
