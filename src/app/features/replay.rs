//! `/mancala replay` and the Replay button: a finished game as an animation.

use std::sync::LazyLock;

use tokio::sync::{Mutex, Semaphore};

use super::shared::{Command, finding};
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{File, Message, Request, say};
use crate::club::UserId;
use crate::locks::Locks;
use crate::render;
use crate::store::StoredGame;

/// Replays are large, so one at a time is drawn and sent, with a short queue waiting.
static TURN: Mutex<()> = Mutex::const_new(());
static QUEUE: Semaphore = Semaphore::const_new(8);
static WAITING: LazyLock<Locks<UserId>> = LazyLock::new(Locks::default);

pub fn command() -> Command {
    Command::public("replay", say!("command-replay"), |app, request| {
        Box::pin(async { show(app, request, finding::last_finished(app, request).await?).await })
    })
}

pub async fn show(app: &Context, request: &Request, game: StoredGame) -> Result<Reply> {
    let waiting = WAITING.try_lock(request.actor.id).ok_or(Refusal::OneReplayAtATime)?;
    let queued = QUEUE.try_acquire().map_err(|_| Refusal::Busy)?;
    let turn = TURN.lock().await;
    let theme = views::theme(app.preferences(request.actor.id).await?);
    // The command shows off a game to the channel that saw it; nothing else leaves the person's own view.
    let private =
        request.clicked().is_some() || game.message.is_private || !finding::is_here(&game, request);
    let locale = if private { request.locale } else { request.place.locale };
    let message = tokio::task::spawn_blocking(move || {
        let names = Names::of(&game, locale);
        let gif = render::replay_gif(&views::scene(&game, &names).theme(theme));
        let ([south, north], result) = (names.both(), views::result(&game, &names));
        let alt_text = say!("replay-alt-text", result = result.clone());
        let text = say!("replay-of", south = south, north = north, result = result);
        Message { private, ..Message::public(locale, text) }
            .with_file(File::gif("replay", gif, alt_text))
    });
    Ok(Reply::Say(message.await?).holding((turn, queued, waiting)))
}
