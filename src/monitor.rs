//! The optional listener for `/healthz` and `/metrics`.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::app::App;
use crate::metrics::Gauges;

const PROBE_PATIENCE: Duration = Duration::from_secs(2);

pub async fn serve(listener: TcpListener, app: Arc<App>) {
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

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let text = app.metrics().text(Gauges {
        gateway_up: app.is_receiving(),
        rest_up: app.sending_trouble().is_none(),
        engine_jobs: app.engine_jobs(),
    });
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}
