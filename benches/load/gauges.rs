//! What is read off a run: timings, a process's CPU time and memory, and the bot's own metrics.

use std::time::Duration;
use std::{fmt, fs};

use crate::loopback::Club;

#[derive(Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    pub fn add(&mut self, time: Duration) {
        self.0.push(time);
    }
}

impl FromIterator<Duration> for Timings {
    fn from_iter<T: IntoIterator<Item = Duration>>(times: T) -> Timings {
        Timings(times.into_iter().collect())
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort();
        let count = sorted.len();
        for (name, percent) in [("median", 50), ("p99", 99), ("most", 100)] {
            if let Some(index) = (count * percent).div_ceil(100).checked_sub(1) {
                write!(f, "{name} {:.1} ms, ", milliseconds(sorted[index]))?;
            }
        }
        write!(f, "{count} timed")
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn proc_file(pid: u32, name: &str) -> String {
    fs::read_to_string(format!("/proc/{pid}/{name}")).expect("the process is running, on Linux")
}

/// User and system time of all threads.
pub fn cpu_time(pid: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = proc_file(pid, "stat");
    let (_, after_name) = stat.rsplit_once(") ").expect("the name is in brackets");
    let ticks = after_name.split(' ').skip(11).take(2).flat_map(str::parse::<u32>);
    TICK * ticks.sum::<u32>()
}

/// The bot's resident memory, now and at its peak.
pub fn memory(club: &Club) -> String {
    let status = proc_file(club.pid(), "status");
    let [now, peak] = ["VmRSS:", "VmHWM:"].map(|name| number_after(name, &status) / 1024.0);
    format!("{now:.1} MiB resident, {peak:.1} MiB at the peak")
}

pub fn peak_mib(club: &Club) -> f64 {
    number_after("VmHWM:", &proc_file(club.pid(), "status")) / 1024.0
}

/// One value from the bot's `/metrics`.
pub async fn metric(club: &Club, name: &str) -> f64 {
    let line = club.until_logged("/metrics").await;
    let (_, port) = line.split_once("127.0.0.1:").expect("the listener's address is logged");
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(10)).build();
    let page = client.expect("a client").get(format!("http://127.0.0.1:{port}/metrics")).send();
    let text = page.await.expect("the listener answers").text().await.expect("a whole page");
    number_after(&format!("mancala_{name} "), &text)
}

/// Prints what went wrong on the way, by the bot's own count.
pub async fn report_trouble(club: &Club) {
    println!(
        "deferred {}, undelivered {}, faults {}",
        metric(club, "deferrals_total").await,
        metric(club, "undelivered_total").await,
        metric(club, "faults_total").await
    );
}

fn number_after(start: &str, text: &str) -> f64 {
    let rest = text.lines().find_map(|line| line.strip_prefix(start));
    let number = rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok());
    number.unwrap_or_else(|| panic!("no number after {start:?} in:\n{text}"))
}
