//! The size of the largest game of Kalah.

/// The most pits in one row.
pub const MAX_PITS: usize = 6;
/// The most stones in one game.
pub const MAX_STONES: u8 = 72;
