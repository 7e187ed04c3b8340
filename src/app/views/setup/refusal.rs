//! Why a server's settings were left as they are, in words.

use crate::app::refusal::SetupRefusal;
use crate::chat::{Text, say};
use crate::club::{ServerSettings, Unsettable};

pub fn refusal(why: SetupRefusal) -> Text {
    let why = match why {
        SetupRefusal::Unsettable(Unsettable::TooManyChannels) => {
            say!("setup-too-many-channels", most = ServerSettings::MOST_CHANNELS)
        }
        SetupRefusal::Unsettable(Unsettable::NotListed(channel)) => {
            say!("setup-not-listed", channel = channel)
        }
        SetupRefusal::Unsettable(Unsettable::NoList) => say!("setup-no-list"),
        SetupRefusal::Unsettable(Unsettable::RoleWithoutPost) => say!("setup-role-without-post"),
        SetupRefusal::UnknownZone(near) if near.is_empty() => say!("setup-unknown-zone"),
        SetupRefusal::UnknownZone(near) => {
            let zones = near.iter().map(|zone| Text::code(zone.label()));
            say!("setup-unsure-zone", zones = Text::joined(zones, ", "))
        }
        SetupRefusal::TwoKindsOfHosts => say!("setup-two-kinds-of-hosts"),
        SetupRefusal::MentionsEveryone => say!("setup-mentions-everyone"),
    };
    Text::joined([why, say!("setup-unchanged")], " ")
}
