//! Ids for new rows.

use std::time::UNIX_EPOCH;

/// Milliseconds since 1970 and 16 random bits. A clash is a conflict, and the request starts again.
pub fn new_id<Id: From<u64>>() -> Id {
    let millis = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    (u64::try_from(millis).unwrap_or(0) << 16 | u64::from(fastrand::u16(..))).into()
}
