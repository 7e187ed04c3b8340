//! Amounts and dates as people say them.

use crate::chat::{Text, say};
use crate::club::{DAY, Day, HOUR, MINUTE, Tally, TimeControl};

/// The largest unit that fits, and how many of it.
fn in_units(seconds: i64) -> (&'static str, i64) {
    match seconds {
        DAY.. => ("days", seconds / DAY),
        HOUR.. => ("hours", seconds / HOUR),
        _ => ("minutes", seconds / MINUTE),
    }
}

/// A clock in full, for those who are about to play on it.
pub fn time_control(clock: TimeControl) -> Text {
    let (unit, count) = in_units(clock.seconds());
    match clock.increment() {
        None => say!("clock-per-move", unit = unit, count = count),
        Some(increment) => {
            say!("clock-whole-game", unit = unit, count = count, increment = increment)
        }
    }
}

/// Seconds as "2:05".
pub fn stopwatch(seconds: i64) -> Text {
    Text::symbols(format_args!("{}:{:02}", seconds / MINUTE, seconds % MINUTE))
}

pub fn date(day: Day) -> Text {
    let date = day.date();
    say!("date", day = date.day(), month = u8::from(date.month()), year = date.year())
}

/// Half points as "2", "½" or "2½".
pub fn points(halves: u32) -> Text {
    Text::symbols(match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    })
}

pub fn tally(Tally { wins, losses, draws }: Tally) -> Text {
    say!("tally", wins = wins, losses = losses, draws = draws)
}

/// A margin's sign, as a key of the catalogue.
pub fn standing(margin: i8) -> &'static str {
    match margin {
        1.. => "ahead",
        0 => "level",
        _ => "behind",
    }
}
