//! What forgetting a person does to the organisers' tables.

use sqlx::SqliteConnection;

use crate::club::UserId;
use crate::store::error::Result;

const ERASE: [&str; 6] = [
    "UPDATE deeds SET actor = NULL WHERE actor = ?1",
    "UPDATE deeds SET member = NULL WHERE member = ?1",
    "UPDATE deeds SET opponent = NULL WHERE opponent = ?1",
    // Nothing may be kept that would know the person again, so a bar goes with their ratings.
    "DELETE FROM bars WHERE player = ?1",
    // A closed season keeps their place, or its runner-up would become its winner.
    "UPDATE standings SET player = ?2, name = '', username = NULL, played_at = 0
        WHERE player = ?1 AND deviation IS NOT NULL
            AND EXISTS (SELECT 1 FROM seasons WHERE guild = standings.guild AND number = season)",
    // Voiding one of their games must still find that place.
    "UPDATE results SET opponent_stand_in = ?2 WHERE opponent = ?1 AND rating IS NOT NULL
        AND EXISTS (SELECT 1 FROM seasons WHERE guild = results.guild AND number = season)",
];

/// Call it while the results still name the person.
pub async fn erase(db: &mut SqliteConnection, user: UserId) -> Result<()> {
    // No id of Discord's has the top bit before 2084.
    let stand_in = UserId::from(fastrand::u64(1 << 63..));
    for sql in ERASE {
        sqlx::query(sql).bind(user).bind(stand_in).execute(&mut *db).await?;
    }
    Ok(())
}
