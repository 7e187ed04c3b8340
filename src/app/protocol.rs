//! What passes between a front end and the app: a [`Request`] in, [`Message`]s out.

use bytes::Bytes;
use futures_util::future::BoxFuture;

use crate::store::{ChannelId, EditKey, GuildId, Home, MessageId, Player, Reach, UserId};

/// Something that a person typed or pressed.
#[derive(Clone, Debug)]
pub struct Request {
    pub actor: Player,
    pub place: Place,
    pub input: Input,
    /// Will edit the message that the first answer says or updates.
    pub key: Option<EditKey>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// False where only a person's own install brings the bot.
    pub installed: bool,
    pub reach: Reach,
    /// Nobody else is here, or ever can be.
    pub alone_with_bot: bool,
}

impl Place {
    /// The server whose leaderboards apply here. Only one that has added the bot has any.
    pub fn ranked_guild(self) -> Option<GuildId> {
        self.guild.filter(|_| self.installed)
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    /// A subcommand of `/mancala`.
    Command { name: String, options: Vec<(String, Value)> },
    /// A button's id, or the id of the choice picked in a menu.
    Click { id: String, message: MessageId },
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(i64),
    Switch(bool),
    Account(Account),
}

#[derive(Clone, Debug)]
pub enum Account {
    Person(Player),
    /// A person who cannot see this channel.
    ShutOut(Player),
    ThisBot,
    OtherBot,
}

/// The whole of a message. An update replaces everything, the file included.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Discord's markup, of which the app uses `**bold**`, `` `code` ``, `### heading`, `-# small`,
    /// `- list`, `[text](link)`, `<@user>`, `<t:seconds:R>` and backslash escapes.
    pub text: String,
    pub file: Option<File>,
    pub rows: Vec<Row>,
    /// Seen by the actor alone. An update cannot change this.
    pub private: bool,
    /// The only person whom the message may notify.
    pub ping: Option<UserId>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Bytes,
    pub alt_text: String,
    /// Markup that says what it shows, for where no file can be sent.
    pub in_words: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu { prompt: String, choices: Vec<Choice> },
}

#[derive(Clone, Debug)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Plain,
    Success,
    Danger,
}

/// One line of a menu. Picking it is a click on its id.
#[derive(Clone, Debug)]
pub struct Choice {
    pub id: String,
    pub label: String,
    pub detail: String,
}

/// A message that has just been said.
#[derive(Clone, Debug, Default)]
pub struct Posted {
    /// Unknown if the platform's confirmation was lost.
    pub message: Option<MessageId>,
    pub key: Option<EditKey>,
    /// A server can force privacy on a message that was meant for everyone.
    pub private: bool,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("the message or its channel is gone")]
    Gone,
    /// The request or the key can no longer be used for any message.
    #[error("expired: {0}")]
    Expired(String),
    /// It may be taken without its file.
    #[error("no files: {0}")]
    NoFiles(String),
    /// It did not arrive, and only a different message could.
    #[error("refused: {0}")]
    Refused(String),
    /// It may or may not have arrived.
    #[error("no confirmation: {0}")]
    Unsure(String),
}

pub type Delivery<T> = Result<T, Undelivered>;

/// The way back to the person who made one request.
pub trait Exchange: Send + Sync {
    /// Adds a message to the conversation.
    fn say<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<Posted>>;
    /// Replaces the message that was clicked.
    fn update<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<()>>;
}

/// What the bot can do unasked.
pub trait Chat: Send + Sync {
    /// Replaces the message at `home`, by its key or, if it has none, through its channel.
    fn edit<'a>(&'a self, home: &'a Home, message: &'a Message) -> BoxFuture<'a, Delivery<()>>;
    /// Posts in a channel. A repeat with the same `nonce` gives the first message again.
    fn post<'a>(
        &'a self,
        channel: ChannelId,
        message: &'a Message,
        nonce: u64,
    ) -> BoxFuture<'a, Delivery<MessageId>>;
    fn delete(&self, channel: ChannelId, message: MessageId) -> BoxFuture<'_, Delivery<()>>;
    /// The address that jumps to the message at `home`.
    fn link(&self, home: &Home) -> String;
    /// Finds out afresh whether clicks arrive and messages leave. If so, every click made before
    /// this call has been handed over.
    fn confirm_reachable(&self) -> BoxFuture<'_, bool> {
        Box::pin(async { true })
    }
    /// Why messages are not getting through, while they are not.
    fn trouble(&self) -> Option<String> {
        None
    }
}

impl Message {
    pub fn public(text: impl Into<String>) -> Message {
        Message { text: text.into(), ..Message::default() }
    }

    pub fn private(text: impl Into<String>) -> Message {
        Message { private: true, ..Message::public(text) }
    }

    pub fn with_file(self, file: File) -> Message {
        Message { file: Some(file), ..self }
    }

    /// Adds a row, unless there are no buttons to put in it.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Message {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    /// Adds a menu, unless there is nothing to choose.
    pub fn with_menu(mut self, prompt: &str, choices: impl IntoIterator<Item = Choice>) -> Message {
        let choices: Vec<Choice> = choices.into_iter().collect();
        if !choices.is_empty() {
            self.rows.push(Row::Menu { prompt: prompt.to_owned(), choices });
        }
        self
    }
}

impl File {
    pub fn new(name: String, media_type: &'static str, bytes: Vec<u8>, alt_text: String) -> File {
        File { name, media_type, bytes: bytes.into(), alt_text, in_words: None }
    }

    pub fn png(name: &str, bytes: Vec<u8>, alt_text: String) -> File {
        File::new(format!("{name}.png"), "image/png", bytes, alt_text)
    }
}

impl Button {
    pub fn styled(self, style: Style) -> Button {
        Button { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }
}
