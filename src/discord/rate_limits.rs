//! When a call may leave: Discord's buckets, its global limit, and a ban of the address.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use reqwest::header::HeaderMap;
use reqwest::{Method, StatusCode};
use serde_json::Value;
use tokio::time::{sleep_until, timeout_at};

use super::failure::Failure;
use crate::locks::locked;
use crate::locks::{Guard, Locks};

/// Keeps a bot under Discord's 50 requests a second.
const GLOBAL_SPACING: Duration = Duration::from_millis(21);
const LONGEST_PAUSE: Duration = Duration::from_secs(24 * 60 * 60);
/// For a 429 that does not say how long to wait.
const USUAL_PAUSE: Duration = Duration::from_secs(60);

/// A path as Discord counts it.
pub struct Route {
    /// The method and the shape of the path, without its ids.
    kind: String,
    /// The channel, the server or the token, each of which has limits of its own.
    resource: String,
}

impl Route {
    pub fn new(method: &Method, path: &str) -> Route {
        let path = path.split('?').next().unwrap_or(path);
        if let Some((guild, rest)) = path.strip_prefix("/guilds/").and_then(|it| it.split_once('/'))
        {
            let part = rest.split('/').next().unwrap_or(rest);
            let kind = format!("{method} guilds {part}");
            return Route { kind, resource: format!("/guilds/{guild}") };
        }
        let (resource, rest) = path.split_at(path.rfind("/messages").unwrap_or(path.len()));
        let family = resource.split('/').nth(1).unwrap_or_default();
        let below = rest.matches('/').count();
        Route { kind: format!("{method} {family} {below}"), resource: resource.to_owned() }
    }

    pub fn is_first_response(&self) -> bool {
        self.resource.starts_with("/interactions/")
    }

    /// These routes carry their own token in the path, and the global limit spares them.
    pub fn is_for_an_interaction(&self) -> bool {
        self.is_first_response() || self.resource.starts_with("/webhooks/")
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Scope {
    /// Every call from this address.
    Ban,
    /// All but those for an interaction.
    Global,
    Bucket {
        name: String,
        resource: String,
    },
}

#[derive(Default)]
struct State {
    /// Discord's name for the bucket of each kind of route. Several kinds may share one.
    buckets: HashMap<String, String>,
    /// A pause outlasts its call, since the call may be made again.
    paused_until: HashMap<Scope, Instant>,
    next_slot: Option<Instant>,
}

#[derive(Default)]
pub struct RateLimits {
    state: Mutex<State>,
    /// One call at a time for a resource, so that each knows what the one before it left.
    in_use: Locks<String>,
    /// Held through a pause, so that calls of one kind to one resource leave in the order that they
    /// came. Other kinds have limits of their own, and pass.
    next_in_line: Locks<(String, String)>,
}

impl State {
    fn bucket(&self, route: &Route) -> Scope {
        let name = self.buckets.get(&route.kind).unwrap_or(&route.kind).clone();
        Scope::Bucket { name, resource: route.resource.clone() }
    }

    fn pause(&mut self, scope: Scope, pause: Duration) {
        let until = Instant::now() + pause;
        let known = self.paused_until.entry(scope).or_insert(until);
        *known = until.max(*known);
    }

    /// When to ask again, or `None` if the call may leave now.
    fn admit(&mut self, route: &Route) -> Option<Instant> {
        let (now, is_global) = (Instant::now(), !route.is_for_an_interaction());
        self.paused_until.retain(|_, until| *until > now);
        let scopes =
            [Some(Scope::Ban), is_global.then_some(Scope::Global), Some(self.bucket(route))];
        let pauses = scopes.iter().flatten().filter_map(|scope| self.paused_until.get(scope));
        let wait = pauses.copied().chain(self.next_slot.filter(|&at| is_global && at > now)).max();
        if wait.is_none() && is_global {
            self.next_slot = Some(now + GLOBAL_SPACING);
        }
        wait
    }
}

fn seconds(number: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(number).ok()?.min(LONGEST_PAUSE))
}

impl RateLimits {
    /// Waits for a call's turn, which lasts until the result is dropped.
    pub async fn turn(&self, route: &Route, by: Instant) -> Result<Option<Guard<String>>, Failure> {
        let line = self.next_in_line.lock((route.kind.clone(), route.resource.clone()));
        let _next = timeout_at(by.into(), line).await.map_err(|_| self.too_late())?;
        loop {
            // An acknowledgement must be able to overtake a slow first response.
            let alone = if route.is_first_response() {
                None
            } else {
                let lock = timeout_at(by.into(), self.in_use.lock(route.resource.clone()));
                Some(lock.await.map_err(|_| Failure::RateLimited)?)
            };
            let Some(until) = locked(&self.state).admit(route) else { return Ok(alone) };
            drop(alone);
            if until > by {
                return Err(self.too_late());
            }
            sleep_until(until.into()).await;
        }
    }

    fn too_late(&self) -> Failure {
        self.ban().map_or(Failure::RateLimited, Failure::Unanswered)
    }

    /// What to tell the operator while the address is banned.
    pub fn ban(&self) -> Option<String> {
        let until = *locked(&self.state).paused_until.get(&Scope::Ban)?;
        let left = until.checked_duration_since(Instant::now())?.as_secs_f64().ceil();
        Some(format!("Discord has banned this address, so everything is paused for {left} s"))
    }

    /// The end of the ban, or now if there is none.
    pub fn unbanned_at(&self) -> Instant {
        locked(&self.state).paused_until.get(&Scope::Ban).copied().unwrap_or_else(Instant::now)
    }

    /// Learns from an answer. `body` is null unless the call failed.
    pub fn note(&self, route: &Route, status: StatusCode, headers: &HeaderMap, body: &Value) {
        let header = |name: &str| headers.get(name)?.to_str().ok();
        let duration = |name: &str| seconds(header(name)?.trim().parse().ok()?);
        let mut state = locked(&self.state);
        if let Some(name) = header("x-ratelimit-bucket") {
            state.buckets.insert(route.kind.clone(), name.to_owned());
        }
        let bucket = state.bucket(route);
        // A first response is made once, so its bucket is never needed again.
        if header("x-ratelimit-remaining") == Some("0")
            && !route.is_first_response()
            && let Some(reset) = duration("x-ratelimit-reset-after")
        {
            state.pause(bucket.clone(), reset);
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            return;
        }
        match body["retry_after"].as_f64().and_then(seconds) {
            Some(pause) if body["global"] == true => state.pause(Scope::Global, pause),
            Some(pause) => state.pause(bucket, pause),
            // A ban that comes as JSON has the code 0. Any other names a limit of this route.
            None if body["code"].as_u64() > Some(0) => {
                state.pause(bucket, duration("retry-after").unwrap_or(USUAL_PAUSE));
            }
            None => {
                let pause = duration("retry-after").unwrap_or(USUAL_PAUSE);
                state.pause(Scope::Ban, pause);
                tracing::error!(
                    seconds = pause.as_secs(),
                    "Discord has banned this address for a while, so everything is paused; is another program here sending it bad requests?"
                );
            }
        }
    }
}
