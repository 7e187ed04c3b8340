//! `mancala`: the bot on Discord.

use std::sync::Arc;

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;

use super::{Failure, backup_schedule, startup};
use crate::config::{Settings, TOKEN_STEPS};
use crate::discord::{self, DiscordChat, Rest, Stopped};
use crate::monitor;

pub fn run() -> Result<(), Failure> {
    let settings = Settings::load()?;
    let rest =
        Rest::new(&settings.api, settings.token()?).context("no HTTP client could be made")?;
    startup::start_logs(&settings);
    for warning in &settings.database_warnings {
        tracing::warn!("{warning}");
    }
    startup::block_on(async {
        let stop = startup::stop_signal()?;
        let chat = Arc::new(DiscordChat::new(rest));
        let app = startup::app(&settings, &settings.database, chat.clone()).await?;
        if let Some(address) = settings.listen {
            let listener = TcpListener::bind(address).await;
            let listener = listener.map_err(|error| {
                anyhow!("{address} cannot be listened on ({error}): choose another MANCALA_LISTEN")
            })?;
            tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
            tokio::spawn(monitor::serve(listener, Arc::clone(&app)));
        }
        backup_schedule::start(&settings);
        let outcome = discord::run(Arc::clone(&app), chat, stop).await;
        tracing::info!("stopping");
        app.close().await;
        outcome.map_err(|stopped| match stopped {
            Stopped::TokenRefused => Failure::BadInput(format!(
                "{stopped} It may have been reset, or copied incompletely.\n{TOKEN_STEPS}"
            )),
            other => Failure::Fault(other.into()),
        })
    })
}
