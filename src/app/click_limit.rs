//! How fast one person may click, set well above real play.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::club::UserId;
use crate::locks::locked;

/// A quick run of clicks may use this much of the allowance ahead of time.
const BURST: Duration = Duration::from_secs(3);

pub struct ClickLimit {
    /// What one click costs, or `None` for no limit.
    spacing: Option<Duration>,
    /// When each person's clicks so far will have been paid for.
    paid_until: Mutex<HashMap<UserId, Instant>>,
}

impl ClickLimit {
    pub fn new(per_second: u32) -> ClickLimit {
        ClickLimit {
            spacing: Duration::from_secs(1).checked_div(per_second),
            paid_until: Mutex::default(),
        }
    }

    pub fn allows(&self, user: UserId, now: Instant) -> bool {
        let Some(spacing) = self.spacing else { return true };
        let mut paid_until = locked(&self.paid_until);
        let paid = paid_until.entry(user).or_insert(now);
        let allowed = *paid + spacing <= now + BURST;
        if allowed {
            *paid = now.max(*paid) + spacing;
        }
        allowed
    }

    pub fn forget_idle(&self, now: Instant) {
        locked(&self.paid_until).retain(|_, paid| *paid > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_the_steady_rate() {
        let (limit, start) = (ClickLimit::new(4), Instant::now());
        let allowed = |user: u64, at| (0..100).filter(|_| limit.allows(user.into(), at)).count();
        assert_eq!(allowed(1, start), 12);
        assert_eq!(allowed(2, start), 12);
        assert_eq!(allowed(1, start + Duration::from_secs(1)), 4);
        limit.forget_idle(start + Duration::from_secs(9));
        assert!(locked(&limit.paid_until).is_empty());
    }
}
