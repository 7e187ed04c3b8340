//! Removing old data in the background, apart from the scheduler, which must not wait for it.

use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use crate::club::{MINUTE, Timestamp};
use crate::store;

const TICK: Duration = Duration::from_secs(2);
const AFTER_A_FAILURE: Duration = Duration::from_secs(60);

pub async fn run(app: Arc<Context>) {
    let (mut pruned_at, mut pause) = (None, TICK);
    while app.until_shutdown(tokio::time::sleep(pause)).await.is_some() {
        pause = match prune(&app, &mut pruned_at).await {
            Ok(()) => TICK,
            Err(cause) => {
                tracing::warn!(%cause, "old data could not be removed yet");
                AFTER_A_FAILURE
            }
        };
    }
}

async fn prune(app: &Context, pruned_at: &mut Option<Timestamp>) -> store::Result<()> {
    let now = app.now();
    if !pruned_at.is_some_and(|at| (at..at + MINUTE).contains(&now)) {
        *pruned_at = (!app.store().prune(now).await?).then_some(now);
    }
    app.store().wipe().await.map(drop)
}
