//! Finished reviews, kept so that asking again is instant, or can build on what was proven.

use super::database::Store;
use super::error::{Result, invalid};
use crate::club::GameId;
use crate::engine::{Review, Verdict};
use crate::rules::Pit;

type StoredVerdict = (i8, bool, Option<char>);

impl Store {
    pub async fn review(&self, game: GameId) -> Result<Option<Review>> {
        let query = sqlx::query_scalar("SELECT verdicts FROM reviews WHERE game = ?").bind(game);
        let Some(json): Option<String> = query.fetch_optional(&self.readers).await? else {
            return Ok(None);
        };
        let stored: Vec<StoredVerdict> = serde_json::from_str(&json).map_err(invalid)?;
        let verdict = |(south_margin, exact, best): StoredVerdict| Verdict {
            south_margin,
            exact,
            best: best.and_then(Pit::of_any_board),
        };
        Ok(Some(Review { verdicts: stored.into_iter().map(verdict).collect() }))
    }

    pub async fn save_review(&self, game: GameId, review: &Review) -> Result<()> {
        let stored: Vec<StoredVerdict> = review
            .verdicts
            .iter()
            .map(|verdict| (verdict.south_margin, verdict.exact, verdict.best.map(Pit::letter)))
            .collect();
        let query = sqlx::query("INSERT OR REPLACE INTO reviews VALUES (?, ?)").bind(game);
        self.execute(query.bind(serde_json::json!(stored).to_string())).await
    }
}
