//! The wall clock, which tests can set.

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::club::Timestamp;

#[derive(Clone, Debug)]
pub struct Clock {
    /// A file that holds a number of seconds to add.
    skip_file: Option<PathBuf>,
    started: Instant,
}

/// One look at the system clock, and at a steady one that nobody can set.
#[derive(Clone, Copy)]
pub struct Reading {
    pub system: Duration,
    pub steady: Duration,
    pub skipped: i64,
}

impl Reading {
    pub fn time(self) -> Timestamp {
        Timestamp(self.system.as_secs().cast_signed()) + self.skipped
    }
}

impl Clock {
    pub fn new(skip_file: Option<PathBuf>) -> Clock {
        Clock { skip_file, started: Instant::now() }
    }

    pub fn now(&self) -> Timestamp {
        self.read(0).time()
    }

    /// `skipped` stands if the file holds no number, as when it is half written.
    pub fn read(&self, skipped: i64) -> Reading {
        let in_file = self
            .skip_file
            .as_ref()
            .and_then(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
        let skipped = in_file.unwrap_or(skipped);
        Reading { system: since_epoch(), steady: self.started.elapsed(), skipped }
    }

    /// How often the seconds have changed since `instant`.
    pub fn ticks_since(instant: Instant) -> i64 {
        let now = since_epoch();
        (now.as_secs() - now.saturating_sub(instant.elapsed()).as_secs()).cast_signed()
    }

    /// The time with nothing skipped.
    pub fn real() -> Timestamp {
        Timestamp(since_epoch().as_secs().cast_signed())
    }
}

fn since_epoch() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
