//! The one way out to Discord's REST API, for production and tests alike, with bounded retries.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, StatusCode, Url, redirect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Notify;

use super::decode::decode;
use super::failure::{Failure, Refusal};
use super::losses::Losses;
use super::rate_limits::{RateLimits, Route};
use super::uplink::Uplink;
use crate::chat::File;

const USER_AGENT: &str =
    concat!("DiscordBot (", env!("CARGO_PKG_NAME"), ", ", env!("CARGO_PKG_VERSION"), ")");
const MOST_ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// How long a call may take with its retries, unless its caller has less time.
const PATIENCE: Duration = Duration::from_secs(20);
const ONE_ATTEMPT: Duration = Duration::from_secs(8);

/// The bot's secret, which prints as nothing.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn new(secret: String) -> Token {
        Token(secret)
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

pub struct Rest {
    client: reqwest::Client,
    base: String,
    pub(super) token: Token,
    pub(super) limits: RateLimits,
    pub(super) uplink: Arc<Uplink>,
    /// Rung by each call that Discord leaves unanswered.
    pub(super) doubts: Notify,
    pub(super) losses: Losses,
}

pub struct Call<'a> {
    method: Method,
    path: String,
    json: Option<String>,
    file: Option<&'a File>,
    retry_until: Instant,
    /// Whether a second copy is harmless if the first did arrive.
    repeatable: bool,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: String) -> Call<'a> {
        let retry_until = Instant::now() + PATIENCE;
        Call { method, path, json: None, file: None, retry_until, repeatable: true }
    }

    pub fn body(self, json: &impl Serialize, file: Option<&'a File>) -> Call<'a> {
        let json = serde_json::to_string(json).expect("a body's maps have text for keys");
        Call { json: Some(json), file, ..self }
    }

    pub fn retry_until(self, retry_until: Instant) -> Call<'a> {
        Call { retry_until, ..self }
    }

    pub fn repeatable(self, repeatable: bool) -> Call<'a> {
        Call { repeatable, ..self }
    }
}

enum Answer {
    Done(Bytes),
    Failed(StatusCode, Value),
}

impl Rest {
    pub fn new(origin: &Url, token: Token) -> reqwest::Result<Rest> {
        // No proxy and no redirect: nothing may go anywhere but the host that the operator named.
        let client = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .no_proxy()
            .redirect(redirect::Policy::none())
            .pool_max_idle_per_host(128)
            .build()?;
        Ok(Rest {
            client,
            base: format!("{}/api/v10", origin.as_str().trim_end_matches('/')),
            token,
            limits: RateLimits::default(),
            uplink: Arc::default(),
            doubts: Notify::new(),
            losses: Losses::default(),
        })
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        let bytes = self.send(Call::new(Method::GET, path.to_owned())).await?;
        decode(&bytes)
            .map_err(|error| Failure::Unanswered(format!("the answer is not Discord's: {error}")))
    }

    pub(super) async fn send(&self, call: Call<'_>) -> Result<Bytes, Failure> {
        let route = Route::new(&call.method, &call.path);
        let outcome = self.send_with_retries(&call, &route).await;
        match (&outcome, &call.json) {
            (Err(Failure::Unanswered(cause)), body) => {
                self.doubts.notify_one();
                if body.is_some() {
                    self.losses.add(cause, route.is_first_response());
                }
            }
            (Ok(_) | Err(Failure::Refused(_)), Some(_)) => self.losses.clear(),
            _ => {}
        }
        outcome
    }

    async fn send_with_retries(&self, call: &Call<'_>, route: &Route) -> Result<Bytes, Failure> {
        let (mut may_have_arrived, mut attempts) = (false, 0);
        loop {
            attempts += 1;
            let turn = self.limits.turn(route, call.retry_until).await?;
            let answer = self.attempt(call, route).await;
            drop(turn);
            let backoff = FIRST_PAUSE * 3u32.pow(attempts - 1);
            let (failure, pause) = match answer {
                Ok(Answer::Done(bytes)) => return Ok(bytes),
                // The next turn waits for as long as this answer asked.
                Ok(Answer::Failed(StatusCode::TOO_MANY_REQUESTS, _)) => {
                    let ban = self.limits.ban().inspect(|_| self.doubts.notify_one());
                    (ban.map_or(Failure::RateLimited, Failure::Unanswered), Duration::ZERO)
                }
                Ok(Answer::Failed(status, _)) if status.is_server_error() => {
                    may_have_arrived = true;
                    (Failure::Unanswered(format!("HTTP {status}")), backoff)
                }
                Ok(Answer::Failed(status, body)) => {
                    let (had_file, after_a_lost_attempt) = (call.file.is_some(), may_have_arrived);
                    let refusal = Refusal { status, body, had_file, after_a_lost_attempt };
                    return Err(if refusal.is_discords() {
                        Failure::Refused(Box::new(refusal))
                    } else {
                        Failure::Unanswered(format!("blocked on the way: {refusal}"))
                    });
                }
                Err(error) => {
                    may_have_arrived |= !error.is_connect();
                    let cause = format!("{:#}", anyhow::Error::from(error.without_url()));
                    (Failure::Unanswered(cause), backoff)
                }
            };
            if attempts == MOST_ATTEMPTS
                || Instant::now() + pause > call.retry_until
                || (may_have_arrived && !call.repeatable)
            {
                return Err(failure);
            }
            tracing::debug!(cause = %failure, ?pause, "trying again");
            tokio::time::sleep(pause).await;
        }
    }

    async fn attempt(&self, call: &Call<'_>, route: &Route) -> reqwest::Result<Answer> {
        let url = format!("{}{}", self.base, call.path);
        let mut request = self.client.request(call.method.clone(), url).timeout(ONE_ATTEMPT);
        if !route.is_for_an_interaction() {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.token.0));
        }
        let upload = call.file.map(|file| (file, self.uplink.start(file.bytes.clone())));
        request = match (call.json.clone(), &upload) {
            (None, _) => request,
            (Some(json), None) => request.header(CONTENT_TYPE, "application/json").body(json),
            (Some(json), Some((file, upload))) => {
                let part = Part::stream_with_length(upload.body(), file.bytes.len() as u64);
                let form = Form::new()
                    .percent_encode_noop()
                    .part("payload_json", Part::text(json).mime_str("application/json")?)
                    .part("files[0]", part.file_name(file.name.clone()).mime_str(file.media_type)?);
                request.multipart(form).timeout(ONE_ATTEMPT + upload.patience())
            }
        };
        let mut response = request.send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        let bytes = response.bytes().await?;
        if status.is_success() {
            self.limits.note(route, status, &headers, &Value::Null);
            return Ok(Answer::Done(bytes));
        }
        let body = serde_json::from_slice(&bytes).unwrap_or_default();
        self.limits.note(route, status, &headers, &body);
        Ok(Answer::Failed(status, body))
    }
}
