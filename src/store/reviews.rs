//! Finished reviews, kept so that asking again is instant, or can build on what was proven.

use super::database::Store;
use super::error::{Result, invalid};
use crate::club::{AnalysisId, GameId};
use crate::engine::{Review, Verdict};
use crate::rules::Pit;

type StoredVerdict = (i8, bool, Option<char>);

/// What is reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameId),
    /// The moves that were put on an analysis board.
    Typed(AnalysisId),
}

impl Store {
    pub async fn review(&self, subject: Subject) -> Result<Option<Review>> {
        let query = match subject {
            Subject::Game(id) => {
                sqlx::query_scalar("SELECT verdicts FROM reviews WHERE game = ?").bind(id)
            }
            Subject::Typed(id) => {
                let sql = "SELECT verdicts FROM analyses WHERE id = ? AND verdicts IS NOT NULL";
                sqlx::query_scalar(sql).bind(id)
            }
        };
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

    pub async fn save_review(&self, subject: Subject, review: &Review) -> Result<()> {
        let stored: Vec<StoredVerdict> = review
            .verdicts
            .iter()
            .map(|verdict| (verdict.south_margin, verdict.exact, verdict.best.map(Pit::letter)))
            .collect();
        let query = match subject {
            Subject::Game(id) => {
                sqlx::query("INSERT OR REPLACE INTO reviews VALUES (?, ?)").bind(id)
            }
            Subject::Typed(id) => {
                sqlx::query("UPDATE analyses SET verdicts = ?2 WHERE id = ?1").bind(id)
            }
        };
        self.execute(query.bind(serde_json::json!(stored).to_string())).await
    }
}
