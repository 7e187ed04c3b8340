//! Rate limits for each route and channel or token, announced in headers before they bite.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use super::faults::Route;

/// The end of each bucket's current period, and the requests in it.
#[derive(Default)]
pub(super) struct Buckets(HashMap<(Route, String), (Instant, u32)>);

pub(super) struct Allowance {
    route: Route,
    limit: u32,
    /// `None` if this request is one too many.
    pub remaining: Option<u32>,
    pub reset_after: Duration,
}

impl Buckets {
    pub fn take(&mut self, route: Route, owner: String, size: (u32, Duration)) -> Allowance {
        let (limit, period) = size;
        let now = Instant::now();
        self.0.retain(|_, (end, _)| *end > now);
        let (end, used) = self.0.entry((route, owner)).or_insert((now + period, 0));
        *used += 1;
        let reset_after = *end - now;
        Allowance { route, limit, remaining: limit.checked_sub(*used), reset_after }
    }
}

impl Allowance {
    pub fn headers(&self) -> [(&'static str, String); 4] {
        [
            ("x-ratelimit-bucket", format!("{:?}", self.route)),
            ("x-ratelimit-limit", self.limit.to_string()),
            ("x-ratelimit-remaining", self.remaining.unwrap_or(0).to_string()),
            ("x-ratelimit-reset-after", self.reset_after.as_secs_f64().to_string()),
        ]
    }
}
