//! The app's messages, on their way into the transcript.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio_util::sync::CancellationToken;

use super::entry::Cause;
use super::people::{self, Person};
use super::transcript::Transcript;
use crate::app::App;
use crate::chat::{Chat, Delivery, Exchange, Input, Message, Posted, Request, Undelivered};
use crate::club::{ChannelId, MessageId, MessageLocation, Timestamp};

struct Conversation {
    transcript: Arc<Transcript>,
    person: Person,
    cause: Cause,
    answered: CancellationToken,
}

/// Hands a request to the app, and ends at its first answer. The rest, such as a review's progress,
/// goes on even if the browser has hung up.
pub async fn ask(
    app: &Arc<App>,
    transcript: &Arc<Transcript>,
    person: Person,
    input: Input,
    cause: Cause,
) {
    let place = people::channel();
    let request = Request {
        actor: person.player(),
        member: crate::club::Member::default(),
        made_at: std::time::Instant::now(),
        locale: place.locale,
        place,
        input,
        key: None,
    };
    let answered = CancellationToken::new();
    let conversation = Conversation {
        transcript: Arc::clone(transcript),
        person,
        cause,
        answered: answered.clone(),
    };
    let handler = Arc::clone(app);
    app.spawn(async move {
        let _at_the_latest = conversation.answered.drop_guard_ref();
        handler.handle(&request, &conversation).await;
    });
    answered.cancelled().await;
}

impl Exchange for Conversation {
    fn say<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<Posted>> {
        Box::pin(async move {
            let only_for = message.private.then_some(self.person);
            let id = self.transcript.add(self.cause.clone(), only_for, message.into());
            self.answered.cancel();
            Ok(Posted { message: Some(id.into()), key: None, private: message.private })
        })
    }

    fn update<'a>(&'a self, message: &'a Message) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move {
            let Cause::Click { message: clicked, .. } = self.cause else {
                return Err(Undelivered::Refused("a command has no message to update".into()));
            };
            let replaced = self.transcript.replace(clicked, message.into());
            self.answered.cancel();
            replaced.ok_or(Undelivered::Gone)
        })
    }

    fn revise<'a>(&'a self, said: &'a Posted, message: &'a Message) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move { edit(&self.transcript, said.message, message) })
    }
}

fn edit(transcript: &Transcript, id: Option<MessageId>, message: &Message) -> Delivery<()> {
    id.and_then(|id| transcript.replace(id.into(), message.into())).ok_or(Undelivered::Gone)
}

impl Chat for Transcript {
    fn edit<'a>(
        &'a self,
        location: &'a mut MessageLocation,
        message: &'a Message,
        _: Timestamp,
    ) -> BoxFuture<'a, Delivery<()>> {
        Box::pin(async move { edit(self, location.message, message) })
    }

    fn post<'a>(
        &'a self,
        _: ChannelId,
        message: &'a Message,
        nonce: u64,
    ) -> BoxFuture<'a, Delivery<MessageId>> {
        Box::pin(async move { Ok(self.add(Cause::Unasked { nonce }, None, message.into()).into()) })
    }

    fn open_thread<'a>(
        &'a self,
        _: ChannelId,
        _: MessageId,
        _: &'a str,
    ) -> BoxFuture<'a, Delivery<ChannelId>> {
        Box::pin(async { Err(Undelivered::OutOfReach) })
    }

    fn delete(&self, _: ChannelId, message: MessageId) -> BoxFuture<'_, Delivery<()>> {
        Box::pin(async move { self.remove(message.into()).ok_or(Undelivered::Gone) })
    }
}

impl crate::chat::Directory for Transcript {
    fn visible_channels<'a>(
        &'a self,
        _: crate::club::GuildId,
        _: crate::club::UserId,
        _: &'a crate::club::Member,
    ) -> BoxFuture<'a, std::collections::HashSet<ChannelId>> {
        Box::pin(async { std::collections::HashSet::new() })
    }
}
