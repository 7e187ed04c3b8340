//! What the bot does in Discord with no interaction to answer.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use reqwest::Method;

use super::decode::decode;
use super::failure::Failure;
use super::outgoing;
use super::payload::Created;
use super::pings::Pings;
use super::rest::{Call, Rest};
use crate::app::{Chat, Delivery, Message, Undelivered};
use crate::locks::locked;
use crate::store::{ChannelId, Home, MessageId};

const PROBE_PATIENCE: Duration = Duration::from_secs(1);
/// For clicks that the line held up, which arrive just before the answer, to reach their games.
const HEAD_START: Duration = Duration::from_secs(1);

pub struct DiscordChat {
    pub(super) rest: Rest,
    pub(super) pings: Pings,
    /// Why the API is down, while it is.
    pub(super) outage: Mutex<Option<String>>,
}

impl DiscordChat {
    pub fn new(rest: Rest) -> DiscordChat {
        DiscordChat { rest, pings: Pings::default(), outage: Mutex::default() }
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
    fn edit<'a>(&'a self, home: &'a Home, message: &'a Message) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move {
            // The key comes first: it needs no permission, and has a rate limit of its own.
            let path = match (&home.key, home.message) {
                (Some(key), _) => key.secret.clone(),
                (None, Some(id)) => message_path(home.channel, id),
                (None, None) => return Err(Undelivered::Gone),
            };
            let call = Call::new(Method::PATCH, path);
            self.rest.send(call.body(&outgoing::edit(message), message.file.as_ref())).await?;
            Ok(())
        })
    }

    fn post<'a>(
        &'a self,
        channel: ChannelId,
        message: &'a Message,
        nonce: u64,
    ) -> BoxFuture<'a, Delivery<MessageId>> {
        Box::pin(async move {
            let mut fields = outgoing::create(message);
            fields["nonce"] = nonce.to_string().into();
            fields["enforce_nonce"] = true.into();
            let call = Call::new(Method::POST, format!("/channels/{channel}/messages"));
            let answer = self.rest.send(call.body(&fields, message.file.as_ref())).await?;
            let created: Created =
                decode(&answer).map_err(|error| Undelivered::Unsure(error.to_string()))?;
            Ok(created.id.get().into())
        })
    }

    fn delete(&self, channel: ChannelId, message: MessageId) -> BoxFuture<'_, Delivery<()>> {
        Box::pin(async move {
            self.rest.send(Call::new(Method::DELETE, message_path(channel, message))).await?;
            Ok(())
        })
    }

    fn link(&self, home: &Home) -> String {
        let guild = home.guild.map_or("@me".to_owned(), |guild| guild.to_string());
        let message = home.message.map_or(String::new(), |message| format!("/{message}"));
        format!("https://discord.com/channels/{guild}/{}{message}", home.channel)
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
