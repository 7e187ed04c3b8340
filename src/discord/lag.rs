//! How long an interaction took to arrive, by Discord's clock and the steady one alone.
//!
//! The two differ by an unknown amount, so the quickest recent interaction counts as instant. The
//! host's time of day plays no part, and may be wrong.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serenity::all::InteractionId;

/// Short enough that the two clocks do not drift apart by much.
const REMEMBERED: Duration = Duration::from_secs(30 * 60);
const LONGEST: Duration = Duration::from_secs(10);

pub struct Lag {
    start: Instant,
    /// Arrivals, each with how many milliseconds the steady clock was ahead. One that a later
    /// arrival beats is dropped, so the first is the quickest.
    quickest: VecDeque<(Instant, i64)>,
}

impl Lag {
    pub fn new(start: Instant) -> Lag {
        Lag { start, quickest: VecDeque::new() }
    }

    /// When the person acted.
    pub fn made_at(&mut self, id: InteractionId, arrived: Instant) -> Instant {
        // An id starts with the millisecond at which Discord made it.
        let ahead = (arrived - self.start).as_millis() as i64 - (id.get() >> 22) as i64;
        self.quickest.retain(|&(at, earlier)| earlier < ahead && arrived - at < REMEMBERED);
        self.quickest.push_back((arrived, ahead));
        let lag = Duration::from_millis(ahead.abs_diff(self.quickest[0].1));
        arrived.checked_sub(lag.min(LONGEST)).unwrap_or(arrived)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The lag that is found for each event, given when it was made and how long it took.
    fn found(discords_clock: u64, events: &[(u64, u64)]) -> Vec<u64> {
        let start = Instant::now() + LONGEST;
        let mut lag = Lag::new(start);
        let find = |&(made, took): &(u64, u64)| {
            let arrived = start + Duration::from_millis(made + took);
            let id = InteractionId::new((discords_clock + made) << 22 | 1);
            (arrived - lag.made_at(id, arrived)).as_millis() as u64
        };
        events.iter().map(find).collect()
    }

    #[test]
    fn a_lag_is_capped_and_an_old_record_is_forgotten() {
        let events = [(0, 40), (1000, 2540), (5000, 60_000), (3_600_000, 300), (3_601_000, 350)];
        assert_eq!(found(7, &events), [0, 2500, 10_000, 0, 50]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_lag_is_what_an_event_took_beyond_the_quickest_whatever_the_clocks_say(
            discords_clock in 0..1u64 << 41,
            delays in prop::collection::vec(0..9000u64, 1..40),
        ) {
            let events: Vec<_> = (0..).step_by(10_000).zip(delays.iter().copied()).collect();
            for (n, lag) in found(discords_clock, &events).into_iter().enumerate() {
                prop_assert_eq!(lag, delays[n] - delays[..=n].iter().min().unwrap());
            }
        }
    }
}
