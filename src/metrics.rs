//! Counts and timings, in Prometheus's text format.

use std::fmt::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Counter {
    Requests,
    Refusals,
    Faults,
    Moves,
    GamesFinished,
    Deferrals,
    Undelivered,
    Reconnects,
}

const COUNTERS: [(Counter, &str, &str); 8] = [
    (Counter::Requests, "requests", "Commands and clicks."),
    (Counter::Refusals, "refusals", "Requests refused in private, such as a click out of turn."),
    (Counter::Faults, "faults", "Requests that failed through the bot's own fault."),
    (Counter::Moves, "moves", "Sowings played."),
    (Counter::GamesFinished, "games_finished", "Games that ended with a result."),
    (Counter::Deferrals, "deferrals", "Interactions that were deferred."),
    (Counter::Undelivered, "undelivered", "Messages that Discord did not confirm."),
    (Counter::Reconnects, "reconnects", "Gateway connections that ended."),
];

/// Upper bounds in seconds.
const BUCKETS: [f64; 9] = [0.001, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 3.0, f64::INFINITY];

#[derive(Default)]
pub struct Metrics {
    counters: [AtomicU64; COUNTERS.len()],
    pub answers: Histogram,
    pub sweeps: Histogram,
}

#[derive(Default)]
pub struct Histogram {
    buckets: [AtomicU64; BUCKETS.len()],
    microseconds: AtomicU64,
}

impl Histogram {
    pub fn observe(&self, time: Duration) {
        self.buckets[BUCKETS.partition_point(|&bound| bound < time.as_secs_f64())]
            .fetch_add(1, Relaxed);
        self.microseconds.fetch_add(u64::try_from(time.as_micros()).unwrap_or(0), Relaxed);
    }

    fn write(&self, out: &mut impl Write, name: &str, help: &str) -> fmt::Result {
        writeln!(out, "# HELP mancala_{name} {help}\n# TYPE mancala_{name} histogram")?;
        let mut count = 0;
        for (bound, bucket) in BUCKETS.iter().zip(&self.buckets) {
            count += bucket.load(Relaxed);
            let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".to_owned() };
            writeln!(out, "mancala_{name}_bucket{{le=\"{bound}\"}} {count}")?;
        }
        let seconds = Duration::from_micros(self.microseconds.load(Relaxed)).as_secs_f64();
        writeln!(out, "mancala_{name}_sum {seconds}\nmancala_{name}_count {count}")
    }
}

impl Metrics {
    pub fn count(&self, counter: Counter) {
        self.counters[counter as usize].fetch_add(1, Relaxed);
    }

    pub fn total(&self, counter: Counter) -> u64 {
        self.counters[counter as usize].load(Relaxed)
    }
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (counter, name, help) in COUNTERS {
            f.write_str(&sample(&format!("{name}_total"), "counter", help, self.total(counter)))?;
        }
        self.answers.write(
            f,
            "answer_seconds",
            "From an interaction's arrival to Discord's receipt for its first response.",
        )?;
        self.sweeps.write(f, "sweep_seconds", "Looking for deadlines, reminders and stale boards.")
    }
}

/// A metric that has one value.
pub fn sample(name: &str, kind: &str, help: &str, value: impl fmt::Display) -> String {
    format!("# HELP mancala_{name} {help}\n# TYPE mancala_{name} {kind}\nmancala_{name} {value}\n")
}
