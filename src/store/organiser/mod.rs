//! What an organiser does to results.

pub(super) mod log;

/// Statements that each take a person's id, and together remove them from these tables.
pub(super) const ERASE: [&str; 3] = [
    "UPDATE deeds SET actor = NULL WHERE actor = ?",
    "UPDATE deeds SET member = NULL WHERE member = ?",
    "UPDATE deeds SET opponent = NULL WHERE opponent = ?",
];
