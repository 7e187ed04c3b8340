//! Counts and timings for Prometheus, in version 0.0.4 of its text format.

use std::fmt;
use std::time::Duration;

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric, text};
use prometheus_client::metrics::{MetricType, counter, histogram};
use prometheus_client::registry::Registry;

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
const BUCKETS: [f64; 8] = [0.001, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 3.0];

/// A clone shares the values.
#[derive(Clone, Debug, Default)]
pub struct Metrics {
    counters: [counter::Counter; COUNTERS.len()],
    pub answers: Histogram,
    pub sweeps: Histogram,
}

/// What is read off the bot at the moment of a scrape.
#[derive(Clone, Copy, Debug)]
pub struct Gauges {
    pub gateway_up: bool,
    pub rest_up: bool,
    pub engine_jobs: usize,
    /// `None` while the database cannot be read.
    pub census: Option<Census>,
}

/// What is counted in the database.
#[derive(Clone, Copy, Debug)]
pub struct Census {
    pub servers: u64,
    pub players: u64,
    pub open_games: u64,
}

#[derive(Clone, Debug)]
pub struct Histogram(histogram::Histogram);

impl Default for Histogram {
    fn default() -> Histogram {
        Histogram(histogram::Histogram::new(BUCKETS))
    }
}

impl Histogram {
    pub fn observe(&self, time: Duration) {
        self.0.observe(time.as_secs_f64());
    }
}

impl Metrics {
    pub fn count(&self, counter: Counter) {
        self.counters[counter as usize].inc();
    }

    pub fn total(&self, counter: Counter) -> u64 {
        self.counters[counter as usize].get()
    }

    /// The page that `/metrics` serves.
    pub fn text(&self, gauges: Gauges) -> String {
        let (mut registry, mut page) = (Registry::with_prefix("mancala"), String::new());
        registry.register_collector(Box::new(self.clone()));
        registry.register_collector(Box::new(gauges));
        text::encode_registry(&mut page, &registry).expect("writing to a string cannot fail");
        // To Prometheus 2, the library's le="1.0" and the released le="1" are different series.
        page.replace(".0\"}", "\"}")
    }
}

impl Collector for Metrics {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        for (counter, name, help) in COUNTERS {
            // This format wants `_total` in the TYPE line too. `encode_counter` writes OpenMetrics,
            // which adds it to the sample alone, so the value goes out as a plain one.
            encoder
                .encode_descriptor(&format!("{name}_total"), help, None, MetricType::Counter)?
                .encode_gauge(&self.total(counter))?;
        }
        for (Histogram(times), name, help) in [
            (
                &self.answers,
                "answer_seconds",
                "From an interaction's arrival to Discord's receipt for its first response.",
            ),
            (&self.sweeps, "sweep_seconds", "Looking for deadlines, reminders and stale boards."),
        ] {
            times.encode(encoder.encode_descriptor(name, help, None, MetricType::Histogram)?)?;
        }
        Ok(())
    }
}

impl Collector for Gauges {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let counted = self.census.map(|Census { servers, players, open_games }| {
            [
                (servers, "servers", "Servers that have a stored game."),
                (players, "players", "People with a stored game, progress or preferences."),
                (open_games, "open_games", "Games and challenges that have not ended."),
            ]
        });
        let live = [
            (u64::from(self.gateway_up), "gateway_up", "Whether every shard is connected."),
            (
                u64::from(self.rest_up),
                "rest_up",
                "Whether Discord's REST API takes the bot's messages.",
            ),
            (
                self.engine_jobs as u64,
                "engine_jobs",
                "Moves, hints, puzzles and reviews queued or running.",
            ),
        ];
        for (value, name, help) in live.into_iter().chain(counted.into_iter().flatten()) {
            encoder.encode_descriptor(name, help, None, MetricType::Gauge)?.encode_gauge(&value)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(page: &str) -> Vec<&str> {
        let mut lines: Vec<&str> = page.lines().collect();
        lines.sort_unstable();
        lines
    }

    /// The file is what has been released for these values. Lines are only ever added to it.
    #[test]
    fn the_page_has_every_released_line_and_no_other() {
        let metrics = Metrics::default();
        for (times, (counter, ..)) in COUNTERS.into_iter().enumerate() {
            (0..times).for_each(|_| metrics.count(counter));
        }
        for millis in [125, 250, 1000, 4000] {
            metrics.answers.observe(Duration::from_millis(millis));
        }
        metrics.sweeps.observe(Duration::from_millis(1));
        let census = Some(Census { servers: 10, players: 11, open_games: 12 });
        let page =
            metrics.text(Gauges { gateway_up: true, rest_up: false, engine_jobs: 9, census });
        assert_eq!(sorted(&page), sorted(include_str!("../tests/data/metrics.txt")));
    }
}
