//! Where a message is, and how the bot can reach it again.

use std::fmt;

use super::ids::{ChannelId, GuildId, MessageId};
use super::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageLocation {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub reach: Reach,
    pub key: Option<EditKey>,
    /// The key before `key`, in case that one turns out not to work.
    pub spare_key: Option<EditKey>,
}

impl MessageLocation {
    /// In a channel where the bot may post, and with no key.
    pub fn in_channel(
        guild: GuildId,
        channel: ChannelId,
        message: Option<MessageId>,
    ) -> MessageLocation {
        let (guild, reach) = (Some(guild), Reach::Posts);
        MessageLocation { guild, channel, message, reach, key: None, spare_key: None }
    }

    /// Gives up the key for the spare.
    pub fn drop_key(&mut self) {
        self.key = self.spare_key.take();
    }

    /// Follows a click, since the newest copy that anybody has clicked is the one to keep up to
    /// date. Returns false, and changes nothing, if the click was on an older copy.
    pub fn follow(
        &mut self,
        clicked: MessageId,
        key: Option<EditKey>,
        old_key_worked: bool,
    ) -> bool {
        if self.message > Some(clicked) {
            return false;
        }
        let old_key = std::mem::replace(&mut self.key, key);
        if self.message.replace(clicked).is_some_and(|older| older != clicked) {
            self.spare_key = None;
        } else if old_key_worked || self.spare_key.is_none() {
            self.spare_key = old_key;
        }
        true
    }
}

/// What the bot may do in a channel. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Answer commands and clicks.
    Answers,
    /// Edit its own messages at any time.
    Edits,
    /// Post unasked, as reminders need.
    Posts,
}

/// A platform's short-lived right to edit one message. Only that platform reads it.
#[derive(Clone, PartialEq, Eq)]
pub struct EditKey {
    pub secret: String,
    pub until: Timestamp,
}

impl fmt::Debug for EditKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EditKey").field("until", &self.until).finish_non_exhaustive()
    }
}
