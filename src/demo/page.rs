//! The page, as one response, and what it needs to know of the bot.

use std::hash::{BuildHasher, RandomState};

use axum::Json;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use serde_json::{Value, json};

use super::people::{BOT_NAME, Person};
use super::typed::candidates;
use crate::app;
use crate::chat::{CommandSpec, Parameter, ROOT};
use crate::i18n::Locale;

const STYLE: &str = concat!(include_str!("page/frame.css"), include_str!("page/messages.css"));
const SCRIPT: &str = concat!(
    include_str!("page/basics.js"),
    include_str!("page/scroll.js"),
    include_str!("page/clicks.js"),
    include_str!("page/focus.js"),
    include_str!("page/unread.js"),
    include_str!("page/answers.js"),
    include_str!("page/lines.js"),
    include_str!("page/message.js"),
    include_str!("page/log.js"),
    include_str!("page/composer.js"),
    include_str!("page/main.js"),
);

pub async fn page() -> impl IntoResponse {
    // The standard library keys its hashers from the operating system's randomness.
    let nonce = [0, 1].map(|half| format!("{:016x}", RandomState::new().hash_one(half))).concat();
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; \
         img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'; require-trusted-types-for 'script'"
    );
    let html =
        format!(include_str!("page/index.html"), nonce = nonce, style = STYLE, script = SCRIPT);
    ([(header::CONTENT_SECURITY_POLICY, policy)], Html(html))
}

pub async fn setup() -> Json<Value> {
    let locale = Locale::default();
    let option = |Parameter { name, description, kind }: &Parameter| json!({ "name": name, "description": description.plain(locale), "values": candidates(kind) });
    let command = |CommandSpec { name, description, options, .. }: &CommandSpec| {
        let options: Vec<Value> = options.iter().map(option).collect();
        json!({ "name": name, "description": description.plain(locale), "options": options })
    };
    let entry = app::member_command();
    Json(json!({
        "root": format!("/{ROOT}"),
        "bot": BOT_NAME,
        "people": Person::BOTH.map(|person| json!({ "id": person.id().to_string(), "name": person })),
        "member_command": { "label": entry.label.plain(locale), "command": entry.command, "option": entry.option },
        "commands": app::commands().map(command).collect::<Vec<_>>(),
    }))
}
