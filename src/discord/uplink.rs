//! Sharing a home line's upload. While it is slow, clicks are acknowledged before their boards are
//! sent, and a large file goes only in the gaps between boards.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use tokio::sync::watch;

use crate::locks::locked;

/// Bytes above which a file is a replay, not a board.
const LARGE: usize = 150_000;
/// An upload is slow if it takes a second longer than it would at this many bytes a second.
const BRISK: f64 = 500_000.0;
/// How long one slow upload is held against the line.
const MEMORY: Duration = Duration::from_secs(60);
/// The slowest upload that is waited for, in bytes a second.
const SLOWEST: f64 = 10_000.0;
const CHUNK: usize = 16 << 10;
/// Half a megabit a second, so that nothing piles up in the line's buffers ahead of the next board.
const CHUNK_EVERY: Duration = Duration::from_millis(250);
/// Even endless boards let a chunk by this often.
const LONGEST_YIELD: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Uplink {
    slow_until: Mutex<Option<Instant>>,
    in_flight: watch::Sender<InFlight>,
}

#[derive(Default)]
struct InFlight {
    boards: usize,
    large: usize,
}

impl InFlight {
    fn of_size(&mut self, size: usize) -> &mut usize {
        if size > LARGE { &mut self.large } else { &mut self.boards }
    }
}

/// A file on its way. Its time is judged when this is dropped, whether or not it arrived.
pub struct Upload {
    uplink: Arc<Uplink>,
    bytes: Bytes,
    started: Instant,
    /// Time that was spent giving way, which is not the line's doing.
    yielded: Arc<Mutex<Duration>>,
}

impl Uplink {
    /// Whether a file of this size might not arrive within a first response's three seconds.
    pub fn is_risky(&self, size: usize) -> bool {
        size > LARGE || self.in_flight.borrow().large > 0 || self.is_slow()
    }

    fn is_slow(&self) -> bool {
        *locked(&self.slow_until) > Some(Instant::now())
    }

    pub fn start(self: &Arc<Self>, bytes: Bytes) -> Upload {
        self.in_flight.send_modify(|count| *count.of_size(bytes.len()) += 1);
        Upload { uplink: Arc::clone(self), bytes, started: Instant::now(), yielded: Arc::default() }
    }

    async fn give_way(&self) {
        tokio::time::sleep(CHUNK_EVERY).await;
        let mut in_flight = self.in_flight.subscribe();
        let clear = in_flight.wait_for(|count| count.boards == 0);
        let _ = tokio::time::timeout(LONGEST_YIELD, clear).await;
    }
}

impl Upload {
    pub fn patience(&self) -> Duration {
        Duration::from_secs_f64(self.bytes.len() as f64 / SLOWEST)
    }

    pub fn body(&self) -> reqwest::Body {
        let bytes = self.bytes.clone();
        if bytes.len() <= LARGE {
            return bytes.into();
        }
        let (uplink, yielded) = (Arc::clone(&self.uplink), Arc::clone(&self.yielded));
        reqwest::Body::wrap_stream(stream::iter((0..bytes.len()).step_by(CHUNK)).then(move |at| {
            let chunk = bytes.slice(at..bytes.len().min(at + CHUNK));
            let (uplink, yielded) = (Arc::clone(&uplink), Arc::clone(&yielded));
            async move {
                if uplink.is_slow() {
                    let since = Instant::now();
                    uplink.give_way().await;
                    *locked(&yielded) += since.elapsed();
                }
                Ok::<_, Infallible>(chunk)
            }
        }))
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        let size = self.bytes.len();
        let took = self.started.elapsed().saturating_sub(*locked(&self.yielded));
        if took.as_secs_f64() > 1.0 + size as f64 / BRISK {
            *locked(&self.uplink.slow_until) = Some(Instant::now() + MEMORY);
        }
        self.uplink.in_flight.send_modify(|count| *count.of_size(size) -= 1);
    }
}
