//! Removing old data in the background, apart from the upkeep, which must not wait for it.

use std::sync::Arc;
use std::time::Duration;

use super::App;
use crate::store::{self, MINUTE, Timestamp};

const TICK: Duration = Duration::from_secs(2);
const AFTER_A_FAILURE: Duration = Duration::from_secs(60);

pub async fn run(app: Arc<App>) {
    let (mut pruned_at, mut pause) = (None, TICK);
    while app.closing.run_until_cancelled(tokio::time::sleep(pause)).await.is_some() {
        pause = match prune(&app, &mut pruned_at).await {
            Ok(()) => TICK,
            Err(cause) => {
                tracing::warn!(%cause, "old data could not be removed yet");
                AFTER_A_FAILURE
            }
        };
    }
}

async fn prune(app: &App, pruned_at: &mut Option<Timestamp>) -> store::Result<()> {
    let now = app.clock.now();
    if !pruned_at.is_some_and(|at| (at..at + MINUTE).contains(&now)) {
        *pruned_at = (!app.store.prune(now).await?).then_some(now);
    }
    app.store.wipe().await.map(drop)
}
