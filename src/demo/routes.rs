//! What the page may ask for. Every refusal is plain text that the page shows as it stands.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{delete, get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use tokio::net::TcpListener;

use super::entry::Cause;
use super::people::Person;
use super::transcript::{News, Transcript};
use super::{delivery, guard, page, typed};
use crate::app::App;
use crate::chat::Input;

/// Room for the longest list of moves.
const LARGEST_REQUEST: usize = 16 << 10;
/// How long a request for news is held open while there is none.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Clone)]
struct Demo {
    app: Arc<App>,
    transcript: Arc<Transcript>,
}

type Answer<T> = Result<T, (StatusCode, String)>;

pub async fn serve(
    listener: TcpListener,
    app: Arc<App>,
    transcript: Arc<Transcript>,
) -> io::Result<()> {
    let routes = Router::new()
        .route("/", get(page::page))
        .route("/setup", get(page::setup))
        .route("/as/{person}/news", get(news))
        .route("/as/{person}/commands", post(command))
        .route("/as/{person}/messages/{message}", delete(dismiss).post(click))
        .route("/as/{person}/files/{revision}", get(file))
        .fallback(async || (StatusCode::NOT_FOUND, "There is no such page. The demo is at /."))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::from_fn(guard::guard));
    axum::serve(listener, routes.with_state(Demo { app, transcript })).await
}

fn gone() -> (StatusCode, String) {
    (StatusCode::NOT_FOUND, "That message is no longer in the chat.".to_owned())
}

#[derive(Deserialize)]
struct Since {
    /// The revision that the page has; 0 for none.
    #[serde(default)]
    seen: u64,
}

async fn news(
    State(demo): State<Demo>,
    Path(person): Path<Person>,
    Query(Since { seen }): Query<Since>,
) -> Json<News> {
    let _ = tokio::time::timeout(LONGEST_WAIT, demo.transcript.changed_since(seen)).await;
    Json(demo.transcript.news(person, seen))
}

#[derive(Deserialize)]
struct Typed {
    line: String,
}

async fn command(
    State(demo): State<Demo>,
    Path(by): Path<Person>,
    Json(Typed { line }): Json<Typed>,
) -> Answer<StatusCode> {
    let input = typed::parse(&line).map_err(|why| (StatusCode::UNPROCESSABLE_ENTITY, why))?;
    delivery::ask(&demo.app, &demo.transcript, by, input, Cause::Command { by, line }).await;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
struct Pressed {
    id: String,
}

async fn click(
    State(demo): State<Demo>,
    Path((by, message)): Path<(Person, u64)>,
    Json(Pressed { id }): Json<Pressed>,
) -> Answer<StatusCode> {
    demo.transcript.seen_by(by, message).ok_or_else(gone)?;
    let input = Input::Click { id, message: message.into() };
    delivery::ask(&demo.app, &demo.transcript, by, input, Cause::Click { by, message }).await;
    Ok(StatusCode::NO_CONTENT)
}

async fn dismiss(
    State(demo): State<Demo>,
    Path((person, message)): Path<(Person, u64)>,
) -> Answer<StatusCode> {
    if demo.transcript.seen_by(person, message).ok_or_else(gone)?.only_for.is_none() {
        return Err((StatusCode::FORBIDDEN, "Only a private reply can be dismissed.".to_owned()));
    }
    demo.transcript.remove(message);
    Ok(StatusCode::NO_CONTENT)
}

async fn file(
    State(demo): State<Demo>,
    Path((person, revision)): Path<(Person, u64)>,
) -> Answer<impl IntoResponse> {
    let file = demo.transcript.file(person, revision).ok_or_else(gone)?;
    let headers = [
        (header::CONTENT_TYPE, file.media_type),
        (header::CACHE_CONTROL, "private, max-age=3600, immutable".to_owned()),
    ];
    Ok((headers, file.bytes))
}
