//! The clock that deadlines run on. It stands still whenever a player could not have moved: while
//! the process is down or asleep, the chat is out of reach, or the database cannot be written.

use std::sync::Mutex;

use super::chance::Clock;
use crate::locked;
use crate::store::{self, Pulse, Store, Timestamp, Uptime};

/// Seconds between pulses.
const PULSE_EVERY: i64 = 5;
/// A longer gap between pulses is downtime.
const LONGEST_GAP: i64 = 10;

pub struct UptimeClock {
    clock: Clock,
    state: Mutex<State>,
    /// Lets one pulse be written at a time, so that a gap is counted once.
    pulsing: tokio::sync::Mutex<()>,
}

#[derive(Clone, Copy)]
struct State {
    pulse: Pulse,
    /// In real time, since a test's skipping ahead is not downtime.
    pulsed_at: Timestamp,
    online: bool,
    /// The start of downtime that has not been counted yet.
    down_since: Option<Timestamp>,
}

impl State {
    fn stopped_at(&self) -> Option<Timestamp> {
        self.down_since
            .or((Clock::real() > self.pulsed_at + LONGEST_GAP).then_some(self.pulse.last_seen))
    }
}

impl UptimeClock {
    /// Counts the time since the last run as downtime, and starts offline.
    pub async fn start(store: &Store, clock: Clock) -> store::Result<UptimeClock> {
        let now = clock.now();
        let pulse = store.pulse(now, Some(now)).await?;
        let state = State { pulse, pulsed_at: Clock::real(), online: false, down_since: Some(now) };
        Ok(UptimeClock { clock, state: Mutex::new(state), pulsing: tokio::sync::Mutex::default() })
    }

    pub fn now(&self) -> Uptime {
        let state = *locked(&self.state);
        Uptime(state.stopped_at().unwrap_or_else(|| self.clock.now()).0 - state.pulse.downtime)
    }

    /// When `moment` will come, if the bot stays up.
    pub fn on_the_wall(&self, moment: Uptime) -> Timestamp {
        let state = *locked(&self.state);
        let uncounted = state.stopped_at().map_or(0, |since| (self.clock.now() - since.0).0);
        Timestamp(moment.0) + state.pulse.downtime + uncounted
    }

    pub fn is_online(&self) -> bool {
        locked(&self.state).online
    }

    pub fn go_online(&self) {
        locked(&self.state).online = true;
    }

    /// Stops the clock as of `silent_for` seconds ago, when the chat was last heard from.
    pub fn go_offline(&self, silent_for: i64) {
        let mut state = locked(&self.state);
        state.down_since = state.stopped_at().or(Some(self.clock.now() - silent_for));
        state.online = false;
    }

    /// Stops the clock as of the last pulse, until the next one has been written.
    pub fn stop(&self) {
        let mut state = locked(&self.state);
        state.down_since = state.stopped_at().or(Some(state.pulse.last_seen));
    }

    /// Writes a pulse if one is due, counting any downtime that has just ended.
    pub async fn pulse(&self, store: &Store) -> store::Result<()> {
        let _alone = self.pulsing.lock().await;
        let (before, now) = (*locked(&self.state), self.clock.now());
        let due = before.down_since.is_some()
            || now >= before.pulse.last_seen + PULSE_EVERY
            || now < before.pulse.last_seen;
        if !before.online || !due {
            return Ok(());
        }
        let pulse = store.pulse(now, before.stopped_at()).await?;
        let mut state = locked(&self.state);
        let down_since = (!state.online).then_some(now);
        *state = State { pulse, pulsed_at: Clock::real(), down_since, online: state.online };
        Ok(())
    }
}
