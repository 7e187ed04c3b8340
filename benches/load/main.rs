//! The real binary under load, through gateway, rules, durable commit, PNG and upload:
//! `cargo bench --bench load [-- SCENARIO...]`. It reads `/proc`, so it needs Linux.
//!
//! `cargo test --bench load` tries the scenarios at a twentieth of their size.

#[path = "../../tests/bot/loopback/mod.rs"]
mod loopback;

mod budget;
mod engine;
mod gauges;
mod hall;
mod history;
mod line;
mod memory;
mod moves;
mod seed;
mod tournament;

use std::process::ExitCode;
use std::time::Duration;

const SCENARIOS: [&str; 7] =
    ["moves", "engine", "history", "memory", "budget", "line", "tournament"];
const OPEN_GAMES: usize = 10_000;

/// What every count and duration is divided by.
#[derive(Clone, Copy)]
struct Scale(u32);

impl Scale {
    fn is_full(self) -> bool {
        self.0 == 1
    }

    fn count(self, full: usize) -> usize {
        full.div_ceil(self.0 as usize)
    }

    fn seconds(self, full: u64) -> Duration {
        Duration::from_secs(full) / self.0
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let (flags, mut names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    let scale = Scale(if flags.iter().any(|flag| flag == "--bench") { 1 } else { 20 });
    if names.is_empty() {
        names = SCENARIOS.map(String::from).into();
    }
    for name in names {
        println!("== {name}");
        match name.as_str() {
            "moves" => moves::run(scale).await,
            "engine" => engine::run(scale).await,
            "history" => history::run(scale).await,
            "memory" => memory::run(scale).await,
            "budget" => budget::run(scale).await,
            "line" => line::run(scale).await,
            "tournament" => tournament::run(scale).await,
            _ => {
                eprintln!("There is no such scenario. Choose from {}.", SCENARIOS.join(", "));
                return ExitCode::from(2);
            }
        }
    }
    ExitCode::SUCCESS
}
