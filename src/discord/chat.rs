//! What the bot does in Discord with no interaction to answer.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use reqwest::Method;

use super::incoming::Created;
use super::outgoing;
use super::rest::{Body, Call, Rest};
use crate::app::{Chat, Delivery, Message, Undelivered};
use crate::store::{ChannelId, Home, MessageId};

pub struct DiscordChat(pub Arc<Rest>);

fn message_path(channel: ChannelId, message: MessageId) -> String {
    format!("/channels/{channel}/messages/{message}")
}

impl Chat for DiscordChat {
    fn edit<'a>(&'a self, home: &'a Home, message: &'a Message) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move {
            // The key comes first: it needs no permission, and has a rate limit of its own.
            let by_key = home.key.as_ref().map(|key| key.secret.clone());
            let by_channel =
                home.message.filter(|_| home.by_channel).map(|id| message_path(home.channel, id));
            let body = Body::with_file(&outgoing::edit(message), message.file.as_ref());
            let mut outcome =
                Err(Undelivered::Refused("there is no way to reach the message".into()));
            for path in by_key.into_iter().chain(by_channel) {
                outcome = self
                    .0
                    .send(Call::new(Method::PATCH, path).body(body.clone()))
                    .await
                    .map(drop)
                    .map_err(Undelivered::from);
                if matches!(outcome, Ok(()) | Err(Undelivered::Unsure(_))) {
                    break;
                }
            }
            outcome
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
            let answer =
                self.0.send(call.body(Body::with_file(&fields, message.file.as_ref()))).await?;
            let created: Created = serde_json::from_slice(&answer)
                .map_err(|error| Undelivered::Unsure(error.to_string()))?;
            Ok(created.id.get().into())
        })
    }

    fn delete(&self, channel: ChannelId, message: MessageId) -> BoxFuture<'_, Delivery<()>> {
        Box::pin(async move {
            Ok(self
                .0
                .send(Call::new(Method::DELETE, message_path(channel, message)))
                .await
                .map(drop)?)
        })
    }

    fn link(&self, home: &Home) -> String {
        let guild = home.guild.map_or("@me".to_owned(), |guild| guild.to_string());
        let message = home.message.map_or(String::new(), |message| format!("/{message}"));
        format!("https://discord.com/channels/{guild}/{}{message}", home.channel)
    }
}
