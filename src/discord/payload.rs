//! The fields of Discord's payloads that the bot uses, and no others. Whatever can be done without
//! is optional, so that it may be absent or null.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, GuildId, InteractionId, InteractionType, MessageFlags, MessageId,
    Permissions, UserId,
};

use crate::app::Clock;
use crate::club::{EditKey, MINUTE};
use crate::i18n::Locale;

/// Discord's tokens last 15 minutes; the rest is a margin.
const TOKEN_LIFE: i64 = 14 * MINUTE;
pub const ORIGINAL: &str = "@original";
/// The keys of the two ways to install an application.
pub const SERVER_INSTALL: &str = "0";
pub const USER_INSTALL: &str = "1";

#[derive(Clone, Copy, Deserialize)]
pub struct HasId<T> {
    pub id: T,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Ready {
    pub user: HasId<UserId>,
    pub application: HasId<ApplicationId>,
}

/// As much of an interaction as it takes to answer it, even if the rest cannot be read.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    application_id: ApplicationId,
    token: Secret,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    // A language that cannot be read is no reason to refuse anybody.
    #[serde(default)]
    locale: Value,
    #[serde(default)]
    guild_locale: Value,
}

/// An interaction's token, checked because it becomes part of an address.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Secret(String);

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(token: String) -> Result<Secret, Self::Error> {
        let plain = token.bytes().all(|byte| byte.is_ascii_graphic() && !b"/\\?#%".contains(&byte));
        if plain && !token.trim_matches('.').is_empty() {
            Ok(Secret(token))
        } else {
            Err("not a token")
        }
    }
}

impl Envelope {
    /// The person's own language.
    pub fn locale(&self) -> Locale {
        self.locale.as_str().map(Locale::nearest).unwrap_or_default()
    }

    /// The server's language or, outside a server, the person's.
    pub fn shared_locale(&self) -> Locale {
        self.guild_locale.as_str().map_or_else(|| self.locale(), Locale::nearest)
    }

    pub fn callback_path(&self) -> String {
        format!("/interactions/{}/{}/callback", self.id, self.token.0)
    }

    pub fn webhook_path(&self) -> String {
        format!("/webhooks/{}/{}", self.application_id, self.token.0)
    }

    /// `message` is a follow-up's id or `@original`.
    pub fn message_path(&self, message: impl std::fmt::Display) -> String {
        format!("{}/messages/{message}", self.webhook_path())
    }

    pub fn key(&self, message: impl std::fmt::Display) -> EditKey {
        EditKey { secret: self.message_path(message), until: Clock::real() + TOKEN_LIFE }
    }
}

/// The rest of a command or a click.
#[derive(Deserialize)]
pub struct Interaction<Data> {
    pub data: Data,
    pub message: Option<HasId<MessageId>>,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub context: Option<u64>,
    pub app_permissions: Option<Bits>,
    pub authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: Option<ChannelId>,
    #[serde(rename = "type")]
    pub kind: Option<u64>,
    #[serde(default)]
    pub parent_id: Value,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    // Somebody whose rights cannot be read has none, and can still play.
    #[serde(default)]
    pub permissions: Value,
    #[serde(default)]
    pub roles: Value,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: Option<String>,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct CommandData {
    pub name: String,
    pub options: Option<Vec<Subcommand>>,
    /// The member on whose menu the command was chosen.
    pub target_id: Option<Value>,
    pub resolved: Option<Resolved>,
}

#[derive(Deserialize)]
pub struct Subcommand {
    pub name: String,
    pub options: Option<Vec<Argument>>,
}

#[derive(Deserialize)]
pub struct Argument {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u64,
    pub value: Option<Value>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<String, User>>,
    pub members: Option<HashMap<String, Option<ResolvedMember>>>,
}

#[derive(Deserialize)]
pub struct ResolvedMember {
    pub nick: Option<String>,
    /// In the channel of the command.
    pub permissions: Option<Bits>,
}

#[derive(Deserialize)]
pub struct ClickData {
    pub custom_id: String,
    pub values: Option<Vec<String>>,
}

/// Discord's receipt for a new message.
#[derive(Deserialize)]
pub struct Created {
    pub id: MessageId,
    flags: Option<u64>,
}

impl Created {
    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags & MessageFlags::EPHEMERAL.bits() != 0)
    }
}

/// Discord's receipt for a first response that made a message.
#[derive(Deserialize)]
pub struct Callback {
    pub resource: Resource,
}

#[derive(Deserialize)]
pub struct Resource {
    pub message: Created,
}

/// Permissions, which Discord writes as a decimal number of any length. Only the low bits are used.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct Bits(pub Permissions);

impl TryFrom<Value> for Bits {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Bits, Self::Error> {
        let add = |bits: u64, digit: char| {
            Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()))
        };
        let bits = value.as_u64().or_else(|| value.as_str()?.chars().try_fold(0, add));
        bits.map(|bits| Bits(Permissions::from_bits_truncate(bits))).ok_or("not permissions")
    }
}

impl Bits {
    pub fn allow(self, wanted: Permissions) -> bool {
        self.0.contains(wanted) || self.0.contains(Permissions::ADMINISTRATOR)
    }
}
