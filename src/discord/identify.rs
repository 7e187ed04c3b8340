//! Rationing identifies. Discord resets the token after 1,000 in a day, and it keeps the count, so
//! asking it before each one holds across crashes and across processes.

use std::time::{Duration, Instant};

use serde::Deserialize;
use tokio::sync::{Mutex, MutexGuard};

use super::rest::Rest;
use super::stopped::Stopped;

/// Discord admits one identify a bucket in five seconds.
const SPACING: Duration = Duration::from_millis(5100);
/// The share of the day's identifies that is never used.
const RESERVE_DIVISOR: u32 = 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// The answer of `GET /gateway/bot`.
#[derive(Debug, Deserialize)]
pub struct Allowance {
    pub(super) url: String,
    pub shards: u32,
    #[serde(rename = "session_start_limit")]
    pub starts: Starts,
}

#[derive(Debug, Deserialize)]
pub struct Starts {
    pub total: u32,
    pub remaining: u32,
    /// Milliseconds.
    reset_after: u64,
    max_concurrency: u32,
}

impl Allowance {
    pub async fn fetch(rest: &Rest) -> Result<Allowance, Stopped> {
        let answer = rest.get("/gateway/bot").await;
        answer.map_err(|failure| rest.limits.ban().map_or_else(|| failure.into(), Stopped::Banned))
    }

    /// Waits out a network that is not up yet, an outage or a ban.
    pub(super) async fn wait_for(rest: &Rest) -> Result<Allowance, Stopped> {
        let mut pause = Duration::from_secs(1);
        loop {
            match Allowance::fetch(rest).await {
                Err(cause @ (Stopped::Unreachable(_) | Stopped::Banned(_))) => {
                    tracing::warn!(%cause, "waiting for Discord");
                }
                answer => return answer,
            }
            tokio::time::sleep_until(rest.limits.unbanned_at().max(Instant::now() + pause).into())
                .await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }
}

impl Starts {
    /// Nothing while half are left. After that the rest are spread over the time until the reset.
    pub fn wait(&self) -> Duration {
        let until_reset = Duration::from_millis(self.reset_after).min(LONGEST_WAIT);
        if self.remaining > self.total / 2 {
            Duration::ZERO
        } else {
            until_reset / (self.remaining.saturating_sub(self.total / RESERVE_DIVISOR) + 1)
        }
    }
}

/// When each bucket may next identify.
pub struct Queue(Vec<Mutex<Instant>>);

/// The right to identify. The bucket's five seconds start when it is dropped.
pub struct Turn<'a> {
    pub url: String,
    next: MutexGuard<'a, Instant>,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.next = Instant::now() + SPACING;
    }
}

impl Queue {
    pub fn new(allowance: &Allowance) -> Queue {
        Queue(
            (0..allowance.starts.max_concurrency.clamp(1, 1024))
                .map(|_| Mutex::new(Instant::now()))
                .collect(),
        )
    }

    pub async fn turn(&self, rest: &Rest, shard: u32) -> Result<Turn<'_>, Stopped> {
        let next = self.0[shard as usize % self.0.len()].lock().await;
        tokio::time::sleep_until((*next).into()).await;
        let Allowance { url, starts, .. } = Allowance::fetch(rest).await?;
        let wait = starts.wait();
        if !wait.is_zero() {
            tracing::warn!(
                remaining = starts.remaining,
                seconds = wait.as_secs(),
                "most of today's identifies are used, so the bot waits before the next; is it restarting in a loop?"
            );
            tokio::time::sleep(wait).await;
        }
        Ok(Turn { url, next })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_crashing_leaves_identifies_to_spare() {
        let mut starts =
            Starts { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
        while let Some(left @ 1..) =
            starts.reset_after.checked_sub(starts.wait().as_millis() as u64)
        {
            starts.reset_after = left;
            starts.remaining -= 1;
        }
        assert_eq!(starts.remaining, 50);
    }
}
