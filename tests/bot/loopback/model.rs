//! Ids, people, places and the settings of the server.

use std::time::Duration;

use serde_json::Value;

/// A snowflake.
pub type Id = u64;

/// The id of the application and of its bot user.
pub const APPLICATION: Id = 1_100_000_000_000_000_001;
/// The only bot token that the server accepts.
pub const TOKEN: &str = "loopback.not-a-real-token.0123456789abcdef";
/// The Unix time, in milliseconds, from which snowflakes count.
pub(super) const EPOCH_MS: u64 = 1_420_070_400_000;

/// Reads an id, which Discord takes as a string or as a number.
pub(super) fn id_of(value: &Value) -> Option<Id> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The items of an array, or none if the field is absent.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a string, or none if the field is absent.
pub(super) fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

#[derive(Clone, Debug)]
pub(super) struct User {
    pub name: String,
    pub nickname: Option<String>,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlaceKind {
    Channel,
    Thread { parent: Id, is_private: bool },
    BotDm,
    Dm,
    GroupDm,
}

/// A channel, a thread or a direct conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub channel: Id,
    pub server: Option<Id>,
    pub(super) kind: PlaceKind,
    /// False where the bot is reached only through a person's own install.
    pub(super) has_bot: bool,
    /// False in a server that added the commands alone, as Discord's default install does.
    pub(super) has_bot_user: bool,
}

impl Place {
    pub fn mention(self) -> String {
        format!("<#{}>", self.channel)
    }

    /// The channel that a thread is in.
    pub fn parent(self) -> Option<Id> {
        if let PlaceKind::Thread { parent, .. } = self.kind { Some(parent) } else { None }
    }

    /// Discord's number for the interaction context.
    pub(super) fn context(self) -> u64 {
        match self.kind {
            PlaceKind::Channel | PlaceKind::Thread { .. } => 0,
            PlaceKind::BotDm => 1,
            PlaceKind::Dm | PlaceKind::GroupDm => 2,
        }
    }

    /// Which of `shards` shards receives the events of this place.
    pub fn shard(self, shards: u64) -> u64 {
        self.server.map_or(0, |server| (server >> 22) % shards)
    }
}

/// The value of a command's option.
#[derive(Clone, Debug)]
pub enum Argument {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(Id),
    Channel(Place),
    Role(Id),
}

impl From<Place> for Argument {
    fn from(place: Place) -> Self {
        Self::Channel(place)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<i64> for Argument {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

/// How the server behaves. The defaults are Discord's own, for a well set up application.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The number of shards recommended, which is also the least accepted.
    pub shards: u64,
    pub max_concurrency: u64,
    pub session_starts: u64,
    pub session_starts_reset_after: Duration,
    pub user_installs: bool,
    /// Whether Discord's own install button asks for a bot user and its permissions.
    pub installs_bot_user: bool,
    /// Commands that the application has before the bot first starts.
    pub other_commands: Vec<Value>,
    /// Serve `https` and `wss`.
    pub tls: bool,
    /// The bits a second that the bot can send.
    pub upload_speed: Option<u64>,
    /// So many requests in so long, for each route and channel or token.
    pub bucket: Option<(u32, Duration)>,
    /// The same for the channel routes alone, in place of that. Discord's is about 5 in 5 s.
    pub channel_bucket: Option<(u32, Duration)>,
    /// Changes every interaction's payload.
    pub oddity: Option<fn(&mut Value)>,
    /// The language of every person, and that of every server.
    pub locales: (&'static str, &'static str),
    /// For the pseudo-locale: English in a message is a violation.
    pub expects_no_english: bool,
    pub heartbeat_interval: Duration,
    pub answer_window: Duration,
    pub token_life: Duration,
    /// How long the end of a test waits for the answers that are still owed.
    pub last_call: Duration,
    /// Keep edit histories and notifications.
    pub keep_history: bool,
    /// Keep the bytes of files, if the history is kept.
    pub keep_files: bool,
    /// Forget finished interactions, and their private replies, beyond the latest so many.
    pub interactions_kept: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shards: 1,
            max_concurrency: 1,
            session_starts: 1000,
            session_starts_reset_after: Duration::from_secs(4 * 3600),
            user_installs: true,
            installs_bot_user: true,
            other_commands: Vec::new(),
            tls: false,
            upload_speed: None,
            bucket: None,
            channel_bucket: None,
            oddity: None,
            locales: ("en-US", "en-US"),
            expects_no_english: false,
            heartbeat_interval: Duration::from_millis(41_250),
            answer_window: Duration::from_secs(3),
            token_life: Duration::from_secs(15 * 60),
            last_call: Duration::from_secs(20),
            keep_history: true,
            keep_files: true,
            interactions_kept: usize::MAX,
        }
    }
}
