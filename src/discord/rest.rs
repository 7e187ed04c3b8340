//! The one way out to Discord's REST API, for production and tests alike, with bounded retries.

use std::collections::HashMap;
use std::fmt;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Method, Response, StatusCode, Url, redirect};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::app::{File, Undelivered};
use crate::locked;

const USER_AGENT: &str =
    concat!("DiscordBot (", env!("CARGO_PKG_NAME"), ", ", env!("CARGO_PKG_VERSION"), ")");
const MOST_ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// How long a call may take with its retries, unless its caller has less time.
const PATIENCE: Duration = Duration::from_secs(20);
const ONE_ATTEMPT: Duration = Duration::from_secs(8);
/// The slowest upload that is waited for.
const BYTES_A_SECOND: usize = 100_000;

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
pub const ALREADY_ANSWERED: u32 = 40060;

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
    /// What each 429 has asked for. It outlasts its call, since the upkeep may make the call again.
    paused_until: Mutex<HashMap<Bucket, Instant>>,
}

/// The calls that share a rate limit.
#[derive(PartialEq, Eq, Hash)]
enum Bucket {
    /// All but those for an interaction.
    Global,
    Route(Method, String),
}

#[derive(Clone)]
pub struct Body {
    content_type: String,
    bytes: Bytes,
}

impl Body {
    pub fn json(payload: &serde_json::Value) -> Body {
        Body { content_type: "application/json".into(), bytes: payload.to_string().into() }
    }

    /// Built whole, so that it leaves in one write and a retry can send the same bytes.
    pub fn with_file(payload: &serde_json::Value, file: Option<&File>) -> Body {
        let Some(File { name, media_type, bytes, .. }) = file else { return Body::json(payload) };
        let boundary = format!("{:032x}", fastrand::u128(..));
        let head = format!(
            "--{boundary}\r\nContent-Disposition: form-data; name=\"payload_json\"\r\nContent-Type: application/json\r\n\r\n{payload}\r\n\
             --{boundary}\r\nContent-Disposition: form-data; name=\"files[0]\"; filename=\"{name}\"\r\nContent-Type: {media_type}\r\n\r\n"
        );
        let bytes = [head.as_bytes(), bytes, format!("\r\n--{boundary}--\r\n").as_bytes()].concat();
        Body {
            content_type: format!("multipart/form-data; boundary={boundary}"),
            bytes: bytes.into(),
        }
    }
}

pub struct Call {
    method: Method,
    path: String,
    body: Option<Body>,
    retry_until: Instant,
    /// Whether a second copy is harmless if the first did arrive.
    repeatable: bool,
}

impl Call {
    pub fn new(method: Method, path: String) -> Call {
        Call { method, path, body: None, retry_until: Instant::now() + PATIENCE, repeatable: true }
    }

    pub fn body(self, body: Body) -> Call {
        Call { body: Some(body), ..self }
    }

    pub fn retry_until(self, retry_until: Instant) -> Call {
        Call { retry_until, ..self }
    }

    pub fn repeatable(self, repeatable: bool) -> Call {
        Call { repeatable, ..self }
    }

    /// These routes carry their own token in the path, and need no other.
    fn is_for_an_interaction(&self) -> bool {
        self.path.starts_with("/interactions/") || self.path.starts_with("/webhooks/")
    }

    /// Discord counts by channel or by token, whichever message is meant.
    fn bucket(&self) -> Bucket {
        let resource = self.path.split_once("/messages/").map_or(&*self.path, |(head, _)| head);
        Bucket::Route(self.method.clone(), resource.to_owned())
    }
}

/// No variant holds an address, since the path of an interaction contains its token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("HTTP {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u32, message: String, after_a_lost_attempt: bool },
    #[error("{0}")]
    Unsure(String),
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Undelivered {
        match failure {
            Failure::Refused { code: UNKNOWN_CHANNEL | UNKNOWN_MESSAGE, .. } => Undelivered::Gone,
            Failure::Refused { after_a_lost_attempt: false, .. } => {
                Undelivered::Refused(failure.to_string())
            }
            _ => Undelivered::Unsure(failure.to_string()),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Problem {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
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
        let base = format!("{}/api/v10", origin.as_str().trim_end_matches('/'));
        Ok(Rest { client, base, token, paused_until: Mutex::default() })
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        let bytes = self.send(Call::new(Method::GET, path.to_owned())).await?;
        serde_json::from_slice(&bytes)
            .map_err(|error| Failure::Unsure(format!("the answer is not Discord's: {error}")))
    }

    pub(super) async fn send(&self, call: Call) -> Result<Bytes, Failure> {
        let mut may_have_arrived = false;
        let mut attempts = 0;
        loop {
            attempts += 1;
            while let Some(paused_until) = self.pause_of(&call) {
                if paused_until > call.retry_until {
                    return Err(Failure::Unsure("rate limited".into()));
                }
                tokio::time::sleep_until(paused_until.into()).await;
            }
            let backoff = FIRST_PAUSE * 3u32.pow(attempts - 1);
            let (cause, pause) = match self.attempt(&call).await {
                Ok((status, _, bytes)) if status.is_success() => return Ok(bytes),
                Ok((StatusCode::TOO_MANY_REQUESTS, header, bytes)) => {
                    ("rate limited".to_owned(), self.retry_after(&call, header, &bytes))
                }
                Ok((status, ..)) if status.is_server_error() => {
                    may_have_arrived = true;
                    (format!("HTTP {status}"), backoff)
                }
                Ok((status, _, bytes)) => {
                    let Problem { code, message, .. } =
                        serde_json::from_slice(&bytes).unwrap_or_default();
                    return Err(Failure::Refused {
                        status,
                        code,
                        message,
                        after_a_lost_attempt: may_have_arrived,
                    });
                }
                Err(error) => {
                    may_have_arrived |= !error.is_connect();
                    (format!("{:#}", anyhow::Error::from(error.without_url())), backoff)
                }
            };
            if attempts == MOST_ATTEMPTS
                || Instant::now() + pause > call.retry_until
                || (may_have_arrived && !call.repeatable)
            {
                return Err(Failure::Unsure(cause));
            }
            tracing::debug!(cause, ?pause, "trying again");
            tokio::time::sleep(pause).await;
        }
    }

    /// The status, the `Retry-After` header and the body.
    async fn attempt(&self, call: &Call) -> reqwest::Result<(StatusCode, Option<f64>, Bytes)> {
        let mut request =
            self.client.request(call.method.clone(), format!("{}{}", self.base, call.path));
        if !call.is_for_an_interaction() {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.token.0));
        }
        let mut timeout = ONE_ATTEMPT;
        if let Some(body) = &call.body {
            timeout += Duration::from_secs((body.bytes.len() / BYTES_A_SECOND) as u64);
            request = request.header(CONTENT_TYPE, &body.content_type).body(body.bytes.clone());
        }
        let response: Response = request.timeout(timeout).send().await?;
        let header =
            response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        Ok((response.status(), header, response.bytes().await?))
    }

    /// The end of the pause that `call` must wait for, if there is one.
    fn pause_of(&self, call: &Call) -> Option<Instant> {
        let mut pauses = locked(&self.paused_until);
        if pauses.is_empty() {
            return None;
        }
        let now = Instant::now();
        pauses.retain(|_, until| *until > now);
        let global = pauses.get(&Bucket::Global).filter(|_| !call.is_for_an_interaction());
        global.max(pauses.get(&call.bucket())).copied()
    }

    fn retry_after(&self, call: &Call, header: Option<f64>, body: &[u8]) -> Duration {
        const LONGEST: f64 = 3600.0;
        let problem: Problem = serde_json::from_slice(body).unwrap_or_default();
        let seconds = problem.retry_after.or(header).unwrap_or(1.0);
        let pause =
            Duration::try_from_secs_f64(seconds.min(LONGEST)).unwrap_or(Duration::from_secs(1));
        let bucket = if problem.global { Bucket::Global } else { call.bucket() };
        let until = Instant::now() + pause;
        let mut pauses = locked(&self.paused_until);
        pauses.entry(bucket).and_modify(|known| *known = until.max(*known)).or_insert(until);
        pause
    }
}
