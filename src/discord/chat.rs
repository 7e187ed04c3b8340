//! What the bot does in Discord with no interaction to answer.

#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::future::BoxFuture;
use reqwest::Method;

use super::decode::decode;
use super::directory::Guilds;
use super::failure::{Failure, THREAD_EXISTS};
use super::markup::CommandIds;
use super::outgoing;
use super::payload::Created;
use super::pings::Pings;
use super::rest::{Call, Rest};
use crate::chat::{Chat, Delivery, Directory, Message, Obstacle, Permission, Undelivered};
use crate::club::{
    ChannelId, GuildId, Member, MessageId, MessageLocation, Reach, Timestamp, UserId,
};
use crate::locks::locked;

const PROBE_PATIENCE: Duration = Duration::from_secs(1);
/// For clicks that the line held up, which arrive just before the answer, to reach their games.
const HEAD_START: Duration = Duration::from_secs(1);

pub struct DiscordChat {
    pub(super) rest: Rest,
    pub(super) pings: Pings,
    /// Why the API is down, while it is.
    pub(super) outage: Mutex<Option<String>>,
    pub(super) commands: Mutex<CommandIds>,
    pub(super) guilds: Guilds,
}

impl DiscordChat {
    pub fn new(rest: Rest) -> DiscordChat {
        DiscordChat {
            rest,
            pings: Pings::default(),
            outage: Mutex::default(),
            commands: Mutex::default(),
            guilds: Guilds::default(),
        }
    }

    pub(super) fn commands(&self) -> CommandIds {
        *locked(&self.commands)
    }

    /// Replaces the message at `path`.
    pub(super) async fn patch(&self, path: String, message: &Message) -> Delivery<Bytes> {
        let fields = outgoing::edit(message, self.commands());
        Ok(self
            .rest
            .send(Call::new(Method::PATCH, path).body(&fields, message.file.as_ref()))
            .await?)
    }

    /// A call with no effect, which no cache can answer for Discord. A refusal is an answer too.
    pub(super) async fn probe(&self) -> Result<(), Failure> {
        let call = Call::new(Method::GET, "/applications/@me".to_owned());
        match self.rest.send(call.retry_until(Instant::now() + PROBE_PATIENCE)).await {
            Ok(_) | Err(Failure::Refused(_)) => Ok(()),
            Err(failure) => Err(failure),
        }
    }
}

fn message_path(channel: ChannelId, message: MessageId) -> String {
    format!("/channels/{channel}/messages/{message}")
}

impl Chat for DiscordChat {
    /// By the key, then by the key before that, then through the channel. A key comes first because
    /// it needs no permission and has a rate limit of its own. One that has expired is not even
    /// tried: Discord bans an address that collects too many refusals.
    fn edit<'a>(
        &'a self,
        location: &'a mut MessageLocation,
        message: &'a Message,
        now: Timestamp,
    ) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move {
            while location.key.as_ref().is_some_and(|key| key.until <= now) {
                location.drop_key();
            }
            if let Some(key) = &location.key {
                return match self.patch(key.secret.clone(), message).await {
                    Err(Undelivered::Expired(cause)) => {
                        location.drop_key();
                        Err(Undelivered::KeyDropped(cause))
                    }
                    edited => edited.map(drop),
                };
            }
            let id = location.message.filter(|_| location.reach >= Reach::Edits);
            let path = message_path(location.channel, id.ok_or(Undelivered::OutOfReach)?);
            self.patch(path, message).await.map(drop)
        })
    }

    fn post<'a>(
        &'a self,
        channel: ChannelId,
        message: &'a Message,
        nonce: u64,
    ) -> BoxFuture<'a, Delivery<MessageId>> {
        Box::pin(async move {
            let mut fields = serde_json::json!(outgoing::create(message, self.commands()));
            fields["nonce"] = nonce.to_string().into();
            fields["enforce_nonce"] = true.into();
            let call = Call::new(Method::POST, format!("/channels/{channel}/messages"));
            let answer = self.rest.send(call.body(&fields, message.file.as_ref())).await?;
            let created: Created =
                decode(&answer).map_err(|error| Undelivered::Unsure(error.to_string()))?;
            Ok(created.id.get().into())
        })
    }

    fn open_thread<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        name: &'a str,
    ) -> BoxFuture<'a, Delivery<ChannelId>> {
        Box::pin(async move {
            let call = Call::new(Method::POST, message_path(channel, message) + "/threads");
            match self.rest.send(call.body(&outgoing::thread(name), None)).await {
                Err(Failure::Refused(refusal)) if refusal.code() == THREAD_EXISTS => {}
                answer => drop(answer?),
            }
            // A thread has the id of the message that it starts from.
            Ok(u64::from(message).into())
        })
    }

    fn delete(&self, channel: ChannelId, message: MessageId) -> BoxFuture<'_, Delivery<()>> {
        Box::pin(async move {
            self.rest.send(Call::new(Method::DELETE, message_path(channel, message))).await?;
            Ok(())
        })
    }

    fn confirm_reachable(&self) -> BoxFuture<'_, bool> {
        Box::pin(async {
            let answered = self.pings.all_answer().await && self.probe().await.is_ok();
            if answered {
                tokio::time::sleep(HEAD_START).await;
            }
            answered && !self.rest.losses.left_a_person_waiting()
        })
    }

    fn trouble(&self) -> Option<String> {
        let outage = locked(&self.outage).clone();
        self.rest.limits.ban().or(outage).or_else(|| self.rest.losses.cause())
    }
}

impl Directory for DiscordChat {
    fn visible_channels<'a>(
        &'a self,
        guild: GuildId,
        user: UserId,
        member: &'a Member,
    ) -> BoxFuture<'a, HashSet<ChannelId>> {
        Box::pin(self.guilds.visible_channels(&self.rest, guild, user, member))
    }

    fn obstacles<'a>(
        &'a self,
        guild: GuildId,
        needs: &'a [(ChannelId, Vec<Permission>)],
    ) -> BoxFuture<'a, Vec<Obstacle>> {
        Box::pin(self.guilds.obstacles(&self.rest, guild, needs))
    }
}
