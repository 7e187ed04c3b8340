//! Amounts and dates as people say them.

use crate::chat::{Text, say};
use crate::club::{DAY, Day, HOUR, MINUTE, Tally};

pub fn duration(seconds: i64) -> Text {
    match seconds {
        DAY.. => say!("days", count = seconds / DAY),
        HOUR.. => say!("hours", count = seconds / HOUR),
        _ => say!("minutes", count = seconds / MINUTE),
    }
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
