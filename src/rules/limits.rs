//! The size of the largest game of Kalah, and of the largest game of all.

/// The most pits in one row of Kalah.
pub const MAX_PITS: usize = 6;
/// The most stones in one game of Kalah.
pub const MAX_STONES: u8 = 72;

pub(crate) const MOST_COLUMNS: usize = 7;
pub(crate) const MOST_STONES: u8 = 98;

/// The longest text that is read as a game in chat.
pub(crate) const MOST_CHARACTERS: usize = 4000;
