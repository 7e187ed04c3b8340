//! How much time the players of a game have.

/// Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    PerMove(i64),
    /// Each player has `seconds` for all their moves, and gains `increment` with each.
    WholeGame {
        seconds: i64,
        increment: i64,
    },
}

impl TimeControl {
    /// What a player has for their first move.
    pub fn seconds(self) -> i64 {
        let (TimeControl::PerMove(seconds) | TimeControl::WholeGame { seconds, .. }) = self;
        seconds
    }

    pub fn increment(self) -> Option<i64> {
        if let TimeControl::WholeGame { increment, .. } = self { Some(increment) } else { None }
    }
}
