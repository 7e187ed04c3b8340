//! The REST side: routing, headers, bodies and injected faults.

use std::{
    convert::Infallible,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    body::{Body, Bytes, to_bytes},
    extract::{Request, State},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use super::{
    drafts::{Draft, Upload},
    faults::{Fault, RequestKey, Route},
    interactions::interaction_of,
    line::{Outage, Port},
    model::{APPLICATION, Id, TOKEN},
    refusal::{
        ACKNOWLEDGED, BAD_JSON, BLOCKED_AGENT, NO_ACCESS, NO_ROUTE, Outcome, Refusal, TOO_LARGE,
        UNAUTHORIZED, UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK, require,
    },
    world::{Shared, World},
};

const REQUEST_LIMIT: usize = 25 << 20;
/// What a request's headers weigh on a slow line.
const HEAD_BYTES: usize = 400;
/// How long after the bot was told of a ban a request may still have been on its way.
const IN_FLIGHT: Duration = Duration::from_secs(1);

pub(super) async fn serve(listener: Port, shared: Arc<Shared>) {
    let router = Router::new().fallback(handle).with_state(shared);
    axum::serve(listener, router).await.expect("serving never ends");
}

/// What a path names. The parts that its route lacks are empty.
#[derive(Clone, Copy)]
struct Call<'a> {
    route: Route,
    interaction: Option<Id>,
    /// Or a server.
    channel: &'a str,
    /// Or a member.
    message: &'a str,
}

async fn handle(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let call = match parse_path(&head) {
        Ok(call) => call,
        Err(refusal) => return shared.change(|world| refuse(world, &head, None, refusal)),
    };
    shared.line.until_audible().await;
    let body = match to_bytes(throttled(&shared, body), REQUEST_LIMIT).await {
        Ok(body) => body,
        // Unless it said that it was too long, its sender died half way.
        Err(_) => {
            let fits = header(&head, "content-length").parse().unwrap_or(0) <= REQUEST_LIMIT;
            let refusal = Refusal::unless(fits, TOO_LARGE);
            return shared.change(|world| refuse(world, &head, call.interaction, refusal));
        }
    };
    if let Some(response) = during_outage(&shared, &head, call) {
        return response;
    }
    let allowance = {
        let world = &mut *shared.lock();
        let owner = call.interaction.map_or(call.channel.to_owned(), |id| id.to_string());
        let size = world.settings.channel_bucket.filter(|_| call.route.is_a_channels());
        size.or(world.settings.bucket).map(|size| world.buckets.take(call.route, owner, size))
    };
    if let Some(spent) = allowance.as_ref().filter(|allowance| allowance.remaining.is_none()) {
        shared.change(|world| world.faults.count("overrun buckets"));
        return rate_limited(spent.reset_after, false);
    }
    let attempt = match parse_body(&head, body).await {
        Ok((draft, hash)) => respond(&shared, &head, call, draft, (call.route, hash)).await,
        Err(refusal) => Err(refusal),
    };
    let response = attempt
        .unwrap_or_else(|no| shared.change(|world| refuse(world, &head, call.interaction, no)));
    (allowance.map(|allowance| allowance.headers()), response).into_response()
}

fn throttled(shared: &Arc<Shared>, body: Body) -> Body {
    let Some(speed) = shared.lock().settings.upload_speed else { return body };
    let (shared, mut overhead) = (shared.clone(), HEAD_BYTES);
    Body::from_stream(body.into_data_stream().then(move |bytes| {
        let size = std::mem::take(&mut overhead) + bytes.as_ref().map_or(0, Bytes::len);
        let shared = shared.clone();
        async move {
            shared.line.carry(size, speed).await;
            bytes
        }
    }))
}

fn during_outage(shared: &Shared, head: &Parts, call: Call) -> Option<Response> {
    let (outage, since) = shared.line.outage()?;
    shared.change(|world| {
        if let Some(interaction) = call.interaction.and_then(|id| world.interactions.get_mut(&id)) {
            interaction.excused = true;
        }
        let Outage::Ban(length) = outage else {
            world.faults.count("requests during an outage");
            let (code, body) = match outage {
                Outage::Blocked { as_json: true } => {
                    (403, Refusal::from(BLOCKED_AGENT).body.to_string())
                }
                Outage::Blocked { as_json: false } => (403, "<h1>Access denied</h1>".to_owned()),
                _ => (503, "no healthy upstream".to_owned()),
            };
            return Some((status(code), body).into_response());
        };
        world.faults.count("requests during a ban");
        let told = world.faults.told_of_ban.filter(|&told| told >= since);
        if world.faults.told_of_ban.insert(told.unwrap_or_else(Instant::now)).elapsed() > IN_FLIGHT
        {
            world.violation(format!("{} {} was sent during a ban", head.method, head.uri));
        }
        let left = length.saturating_sub(since.elapsed()).as_secs_f64().ceil();
        let headers = [("retry-after", left.to_string())];
        Some((StatusCode::TOO_MANY_REQUESTS, headers, "error code: 1015").into_response())
    })
}

async fn respond(
    shared: &Shared,
    head: &Parts,
    call: Call<'_>,
    draft: Draft,
    key: RequestKey,
) -> Outcome<Response> {
    let fault = {
        let world = &mut *shared.lock();
        if world.faults.attempt_is_early(key) {
            world.violation(format!("{} {} was retried before retry_after", head.method, head.uri));
        }
        check_headers(world, head, call.route)?;
        if let Some(wait) = world.faults.over_global_limit(call.route) {
            world.faults.hold_off(key, wait);
            return Ok(rate_limited(wait, true));
        }
        let fault = world.faults.for_request(call.route);
        if fault.is_some()
            && let Some(interaction) =
                call.interaction.and_then(|id| world.interactions.get_mut(&id))
        {
            interaction.excused = true;
        }
        fault
    };
    match fault {
        Some(Fault::RateLimit(wait)) => {
            shared.change(|world| world.faults.hold_off(key, wait));
            return Ok(rate_limited(wait, false));
        }
        Some(Fault::ServerError(code)) => {
            shared.change(|_| ());
            return Ok((status(code), "upstream connect error").into_response());
        }
        Some(Fault::Stall(wait)) => {
            shared.change(|_| ());
            tokio::time::sleep(wait).await;
        }
        Some(Fault::Refuse(status, code)) => {
            let refusal = Refusal::form("content", "Refused by the test.");
            let body =
                json!({"code": code, "message": "Refused", "errors": refusal.body["errors"]});
            return Err(Refusal { status, body, is_violation: false });
        }
        Some(Fault::LoseReply) | None => {}
    }
    let is_lost = fault == Some(Fault::LoseReply);
    let reply = shared.change(|world| {
        let reply = perform(world, shared, head, call, draft);
        if reply.is_ok() && !is_lost {
            world.faults.succeeded(key);
        }
        reply
    })?;
    Ok(match reply {
        // A failing body breaks the connection. Should the head get out first, it is an error too.
        _ if is_lost => {
            let broken = stream::iter([Err::<Bytes, _>(io::Error::other("lost"))]);
            (StatusCode::BAD_GATEWAY, Body::from_stream(broken)).into_response()
        }
        Some(body) if call.route == Route::OpenThread => {
            (StatusCode::CREATED, Json(body)).into_response()
        }
        Some(body) => Json(body).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    })
}

fn perform(
    world: &mut World,
    shared: &Shared,
    head: &Parts,
    call: Call<'_>,
    draft: Draft,
) -> Outcome<Option<Value>> {
    match (call.route, call.interaction) {
        (Route::GatewayBot, _) => Ok(Some(json!({
            "url": shared.gateway_url,
            "shards": world.settings.shards,
            "session_start_limit": {
                "total": 1000,
                "remaining": world.settings.session_starts,
                "reset_after": world.settings.session_starts_reset_after.as_millis() as u64,
                "max_concurrency": world.settings.max_concurrency,
            },
        }))),
        (Route::Application, _) => Ok(Some(world.application_json())),
        (Route::Commands, _) if head.method == "GET" => {
            Ok(Some(world.all_commands(head.uri.query() == Some("with_localizations=true"))))
        }
        (Route::Commands, _) => world.register(&draft.data).map(Some),
        (Route::Callback, Some(id)) => {
            let with_response = head.uri.query().is_some_and(|q| q.contains("with_response=true"));
            let reply = world.callback(id, draft, with_response)?;
            if world.faults.happens("expired tokens", |chaos| chaos.expire_token) {
                let interaction = world.interactions.get_mut(&id).expect("it was just answered");
                (interaction.expired, interaction.excused) = (true, true);
            }
            Ok(reply)
        }
        (route @ (Route::Channels | Route::Roles | Route::Member), _) => {
            world.server(route, call.channel, call.message).map(Some)
        }
        (route, Some(id)) => world.webhook(route, id, call.message, &draft),
        (route, None) => world.channel(route, call.channel, call.message, &draft),
    }
}

fn refuse(world: &mut World, head: &Parts, interaction: Option<Id>, refusal: Refusal) -> Response {
    let what = format!("{} {} was refused: {}", head.method, head.uri, refusal.body);
    if let Some(interaction) = interaction.and_then(|id| world.interactions.get_mut(&id)) {
        // After a blameless refusal the bot may yet find another way to answer.
        if refusal.is_violation || refusal.body["code"] == UNKNOWN_INTERACTION.1 {
            interaction.fail(&what);
        } else if refusal.body["code"] != ACKNOWLEDGED.1 {
            interaction.excused = true;
        }
    }
    if refusal.is_violation {
        world.violation(what);
    }
    (status(refusal.status), Json(refusal.body)).into_response()
}

fn status(code: u16) -> StatusCode {
    StatusCode::from_u16(code).expect("a valid HTTP status")
}

fn rate_limited(wait: Duration, global: bool) -> Response {
    let seconds = wait.as_secs_f64();
    let headers = [
        ("retry-after", seconds.ceil().to_string()),
        ("x-ratelimit-remaining", "0".to_owned()),
        ("x-ratelimit-reset-after", seconds.to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.to_owned()),
    ];
    let message = "You are being rate limited.";
    let body = json!({"message": message, "retry_after": seconds, "global": global});
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}

fn header<'a>(head: &'a Parts, name: &str) -> &'a str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn check_headers(world: &World, head: &Parts, route: Route) -> Outcome<()> {
    let agent = header(head, "user-agent").strip_prefix("DiscordBot (");
    if !agent.is_some_and(|rest| rest.contains(", ") && rest.contains(')')) {
        return Err(BLOCKED_AGENT.into());
    }
    let token = header(head, "authorization").strip_prefix("Bot ");
    if route.uses_interaction_token() || token == Some(TOKEN) && !world.faults.refuse_token {
        return Ok(());
    }
    // A wrong token is the operator's mistake, but a malformed header is the bot's.
    Err(Refusal::unless(token.is_some_and(|token| !token.contains(' ')), UNAUTHORIZED))
}

fn parse_path(head: &Parts) -> Outcome<Call<'_>> {
    let path = head.uri.path().strip_prefix("/api/v10/").ok_or(NO_ROUTE)?;
    let segments: Vec<_> = path.split('/').collect();
    let method = head.method.as_str();
    let bare = |route| Call { route, interaction: None, channel: "", message: "" };
    let by_method = |[get, edit, delete]: [Route; 3]| match method {
        "GET" => Ok(get),
        "PATCH" => Ok(edit),
        "DELETE" => Ok(delete),
        _ => Err(NO_ROUTE),
    };
    let webhook = |route, application: &str, token, message| {
        let id = interaction_of(token).filter(|_| application.parse() == Ok(APPLICATION));
        Ok(Call { interaction: Some(id.ok_or(UNKNOWN_WEBHOOK)?), message, ..bare(route) })
    };
    match (method, &segments[..]) {
        ("GET", ["gateway", "bot"]) => Ok(bare(Route::GatewayBot)),
        ("GET", ["applications", "@me"]) => Ok(bare(Route::Application)),
        ("PUT" | "GET", ["applications", application, "commands"]) => {
            let is_own = application.parse() == Ok(APPLICATION);
            is_own.then(|| bare(Route::Commands)).ok_or(NO_ACCESS.into())
        }
        ("POST", ["interactions", id, token, "callback"]) => {
            let id = interaction_of(token).filter(|owner| id.parse() == Ok(*owner));
            Ok(Call { interaction: Some(id.ok_or(UNKNOWN_INTERACTION)?), ..bare(Route::Callback) })
        }
        ("POST", &["webhooks", app, token]) => webhook(Route::FollowUp, app, token, ""),
        (_, &["webhooks", app, token, "messages", message]) => {
            let route = by_method([Route::GetReply, Route::EditReply, Route::DeleteReply])?;
            webhook(route, app, token, message)
        }
        ("POST", ["channels", channel, "messages"]) => Ok(Call { channel, ..bare(Route::Post) }),
        (_, ["channels", channel, "messages", message]) => {
            let route = by_method([Route::Get, Route::Edit, Route::Delete])?;
            Ok(Call { channel, message, ..bare(route) })
        }
        ("POST", ["channels", channel, "messages", message, "threads"]) => {
            Ok(Call { channel, message, ..bare(Route::OpenThread) })
        }
        ("GET", ["guilds", channel, "channels"]) => Ok(Call { channel, ..bare(Route::Channels) }),
        ("GET", ["guilds", channel, "roles"]) => Ok(Call { channel, ..bare(Route::Roles) }),
        ("GET", ["guilds", channel, "members", message]) => {
            Ok(Call { channel, message, ..bare(Route::Member) })
        }
        _ => Err(NO_ROUTE.into()),
    }
}

/// Reads a body, and hashes what a retry would repeat: not the multipart boundary.
async fn parse_body(head: &Parts, body: Bytes) -> Outcome<(Draft, u64)> {
    let mut draft = Draft::default();
    let mut hasher = DefaultHasher::new();
    head.uri.path().hash(&mut hasher);
    if head.method == "GET" || head.method == "DELETE" {
        return Ok((draft, hasher.finish()));
    }
    let content_type = header(head, "content-type");
    let json = if content_type.starts_with("application/json") {
        body
    } else {
        parse_multipart(content_type, body, &mut draft.uploads).await?
    };
    json.hash(&mut hasher);
    draft.data = serde_json::from_slice(&json).map_err(|_| BAD_JSON)?;
    Ok((draft, hasher.finish()))
}

/// Collects the files and returns `payload_json`.
async fn parse_multipart(
    content_type: &str,
    body: Bytes,
    uploads: &mut Vec<Upload>,
) -> Outcome<Bytes> {
    let malformed = |error: multer::Error| Refusal::form("", &error.to_string());
    let boundary = multer::parse_boundary(content_type).map_err(malformed)?;
    let mut parts = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut json = Bytes::from_static(b"{}");
    while let Some(part) = parts.next_field().await.map_err(malformed)? {
        let field = part.name().unwrap_or_default().to_owned();
        let name = part.file_name().map(str::to_owned);
        let bytes = part.bytes().await.map_err(malformed)?;
        let slot = field.strip_prefix("files[").and_then(|n| n.strip_suffix(']')?.parse().ok());
        match (slot, name) {
            (Some(slot), Some(name)) => {
                require(uploads.iter().all(|up| up.slot != slot), "", &field, "Sent twice.")?;
                uploads.push(Upload { slot, name, bytes });
            }
            _ if field == "payload_json" => json = bytes,
            _ => return Err(Refusal::form(&field, "Must be files[n] with a filename.")),
        }
    }
    Ok(json)
}
