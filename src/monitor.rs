//! The optional listener for `/healthz` and `/metrics`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::app::App;
use crate::metrics::{Census, Gauges};

const PROBE_PATIENCE: Duration = Duration::from_secs(2);
/// However often the page is read, counting takes one part in this many of the time.
const CENSUS_SHARE: u32 = 100;

/// The last count, and until when it serves.
#[derive(Default)]
struct CensusCache(Mutex<Option<(Census, Instant)>>);

impl CensusCache {
    async fn read(&self, app: &App) -> Option<Census> {
        let mut last = self.0.lock().await;
        let started = Instant::now();
        if last.is_none_or(|(_, until)| until <= started) {
            let census = app.census().await;
            let census =
                census.inspect_err(|cause| tracing::warn!(%cause, "nothing could be counted"));
            *last = census.ok().map(|census| (census, started + started.elapsed() * CENSUS_SHARE));
        }
        last.map(|(census, _)| census)
    }
}

pub async fn serve(listener: TcpListener, app: Arc<App>) {
    let census = Arc::new(CensusCache::default());
    let metrics = move |app| metrics(app, Arc::clone(&census));
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    if let Err(error) = axum::serve(listener, routes.with_state(app)).await {
        tracing::error!(%error, "the monitoring listener stopped");
    }
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, String) {
    let database = match tokio::time::timeout(PROBE_PATIENCE, app.probe_database()).await {
        Ok(probed) => probed.map_err(|error| error.to_string()),
        Err(_) => Err("locked or too slow".to_owned()),
    };
    let online = app.is_receiving();
    let trouble = app.sending_trouble();
    let status = if online && database.is_ok() && trouble.is_none() {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let gateway = if online { "ok" } else { "not connected" };
    let database = database.err().unwrap_or_else(|| "ok".to_owned());
    let rest = trouble.map_or("ok".to_owned(), |cause| format!("failing: {cause}"));
    (status, format!("gateway: {gateway}\ndatabase: {database}\nrest: {rest}\n"))
}

async fn metrics(State(app): State<Arc<App>>, census: Arc<CensusCache>) -> impl IntoResponse {
    let text = app.metrics().text(Gauges {
        gateway_up: app.is_receiving(),
        rest_up: app.sending_trouble().is_none(),
        engine_jobs: app.engine_jobs(),
        census: census.read(&app).await,
    });
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}
