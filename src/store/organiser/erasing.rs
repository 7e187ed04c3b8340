//! What forgetting a person does to the organisers' tables.

/// Statements that each take a person's id, and together remove them from these tables.
pub const ERASE: [&str; 5] = [
    "UPDATE deeds SET actor = NULL WHERE actor = ?",
    "UPDATE deeds SET member = NULL WHERE member = ?",
    "UPDATE deeds SET opponent = NULL WHERE opponent = ?",
    // Nothing may be kept that would know the person again, so a bar goes with their ratings.
    "DELETE FROM bars WHERE player = ?",
    // A closed season keeps their place, or its runner-up would become its winner.
    "UPDATE standings SET player = random() | (1 << 63), name = '', username = NULL, played_at = NULL
        WHERE player = ? AND deviation IS NOT NULL
            AND EXISTS (SELECT 1 FROM seasons WHERE guild = standings.guild AND number = season)",
];
