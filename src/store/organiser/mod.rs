//! What an organiser does to results.

/// Statements that each take a person's id, and together remove them from these tables.
pub(super) const ERASE: [&str; 0] = [];
