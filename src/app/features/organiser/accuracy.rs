//! Fills in the accuracies of a member's page while its organiser reads it.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::app::context::Context;
use crate::app::fault::log_failure;
use crate::app::reply::Progress;
use crate::app::views::organiser::member::MemberPage;
use crate::chat::{Message, Request};
use crate::club::{GuildId, UserId};
use crate::locks::{Guard, YieldingLocks};
use crate::store::Subject;

/// A private message can be edited for 15 minutes, and the last edit must still get through.
const LONGEST_WAIT: Duration = Duration::from_secs(10 * 60);
/// Reviews that end close together share an edit.
const UPDATE_EVERY: Duration = Duration::from_millis(1500);

static TURNS: LazyLock<YieldingLocks<(GuildId, UserId)>> = LazyLock::new(YieldingLocks::default);

/// Held while an organiser's page is kept up to date. Their next page or click cuts that short, so
/// they have one review in hand at most, and a late accuracy never replaces what they went on to.
pub struct Turn {
    _lock: Guard<(GuildId, UserId)>,
    is_wanted: Arc<CancellationToken>,
}

impl Turn {
    pub async fn take(guild: GuildId, organiser: UserId) -> Turn {
        let (_lock, is_wanted) = TURNS.lock((guild, organiser)).await;
        Turn { _lock, is_wanted }
    }
}

pub fn fill_in(
    app: &Arc<Context>,
    request: &Request,
    mut page: MemberPage,
    turn: &Turn,
) -> Progress {
    let (app, owner, is_wanted) = (Arc::clone(app), request.actor.id, Arc::clone(&turn.is_wanted));
    let first = page.message(true);
    let (report, latest) = watch::channel(first.clone());
    let updates = stream::unfold(latest, async |mut latest| {
        tokio::time::sleep(UPDATE_EVERY).await;
        latest.changed().await.ok()?;
        let message = latest.borrow_and_update().clone();
        Some((message, latest))
    });
    let last = async move {
        let work = timeout(LONGEST_WAIT, review_each(&app, owner, &mut page, &report));
        app.until_shutdown(is_wanted.run_until_cancelled(work)).await;
        Ok(Some(page.message(false)))
    };
    let is_update = request.clicked().is_some();
    Progress { first, is_update, updates: updates.fuse().boxed(), last: Box::pin(last) }
}

/// One at a time, which leaves the organiser room for a review of their own. A busy engine leaves
/// a game without one.
async fn review_each(
    app: &Context,
    owner: UserId,
    page: &mut MemberPage,
    report: &watch::Sender<Message>,
) {
    for at in 0..page.games.len() {
        let (listed, missing @ None) = &mut page.games[at] else { continue };
        let asked = app.engine().review(owner.into(), listed.game.record().clone(), None);
        let Ok(ticket) = asked else { continue };
        let Some(review) = ticket.finished().await else { continue };
        let saved = app.store().save_review(Subject::Game(listed.game.id()), &review).await;
        log_failure(saved.map_err(Into::into));
        *missing = Some(review);
        report.send_replace(page.message(true));
    }
}
