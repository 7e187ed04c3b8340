//! A server's time zone, from the copy of the IANA database that is compiled in.

use jiff::tz::TimeZone;

use super::time::{Day, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(pub(super) TimeZone);

impl Default for Zone {
    fn default() -> Zone {
        Zone(TimeZone::UTC)
    }
}

impl Zone {
    /// By its IANA name, such as `Africa/Accra`.
    pub fn named(name: &str) -> Option<Zone> {
        TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).map(Zone)
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// The date on the wall there.
    pub fn day(&self, time: Timestamp) -> Day {
        let offset = jiff::Timestamp::from_second(time.0).map(|it| self.0.to_offset(it).seconds());
        (time + offset.unwrap_or(0).into()).day()
    }
}
