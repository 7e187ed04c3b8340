//! A server's time zone, from the copy of the IANA database that is compiled in.

use jiff::tz::TimeZone;

use super::time::{DAY, Day, HOUR, Timestamp};

/// The times on the wall between which the bot may call for people's attention.
const MORNING: i64 = 9 * HOUR;
const NIGHT: i64 = 21 * HOUR;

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
        (time + self.seconds_ahead(time)).day()
    }

    /// Seconds since midnight, by the clock on the wall there.
    pub fn time_of_day(&self, time: Timestamp) -> i64 {
        (time + self.seconds_ahead(time)).0.rem_euclid(DAY)
    }

    pub fn is_daytime(&self, time: Timestamp) -> bool {
        (MORNING..NIGHT).contains(&self.time_of_day(time))
    }

    /// When a day's puzzle is posted there: in the morning of that date or, far enough east that
    /// the puzzle is not out by then, as soon as it is.
    pub fn puzzle_time(&self, day: Day) -> Timestamp {
        let morning = day.start() + MORNING;
        // The clocks may change between the morning in UTC and the morning there.
        let near = morning - self.seconds_ahead(morning);
        (morning - self.seconds_ahead(near)).max(day.start())
    }

    pub(super) fn seconds_ahead(&self, time: Timestamp) -> i64 {
        jiff::Timestamp::from_second(time.0).map_or(0, |it| self.0.to_offset(it).seconds().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everywhere_each_days_puzzle_is_posted_on_its_day_at_nine_or_as_soon_as_it_is_out() {
        for name in jiff::tz::db().available() {
            let Some(zone) = Zone::named(name.as_str()) else { continue };
            // The whole of 2027.
            for day in (20_819..21_184).map(Day) {
                let time = zone.puzzle_time(day);
                assert!(time.day() == day && zone.is_daytime(time), "{name} {day:?}");
                assert!(zone.time_of_day(time) == MORNING || time == day.start(), "{name} {day:?}");
            }
        }
    }
}
