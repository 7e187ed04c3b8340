//! Whether two people may begin a rated game in a server.

use crate::club::matches::{RatedLately, Stakes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eligibility {
    /// Whether an organiser has barred either of them.
    pub is_barred: bool,
    pub lately: RatedLately,
}

impl Eligibility {
    /// Why their next game cannot be rated, if it cannot.
    pub fn limit(self) -> Option<Stakes> {
        if self.is_barred { Some(Stakes::Barred) } else { self.lately.limit() }
    }
}
