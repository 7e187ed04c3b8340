//! All SQL, one file a subject. Every change is one transaction, synced before it returns.

mod companions;
mod file;
mod forget;
mod game_row;
mod games;
mod ids;
mod open_error;
mod players;
mod prune;
mod pulse;
mod puzzles;
mod ratings;
mod record;
mod results;
mod reviews;
mod standings;
mod time;
mod unshown;
mod wipe;
mod writer;

use std::path::Path;

use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqlitePoolOptions};
use sqlx::{Sqlite, SqlitePool};

pub use self::time::{DAY, Day, HOUR, MINUTE, Timestamp, Uptime};
pub use file::{back_up, inspect};
pub use games::RATED_GAMES_A_DAY;
pub use ids::{ChannelId, GameId, GuildId, MessageId, UserId};
pub use open_error::OpenError;
pub use players::{PlayerStats, Preferences};
pub use pulse::Pulse;
pub use puzzles::{Attempt, PuzzleId};
pub use ratings::FIRST_RATING;
pub use record::{
    EditKey, Ending, Home, Look, Notice, Offer, Outcome, Player, RatingChange, Reach, Record,
    Reminder, Seat, Stage, Stakes, Unshown,
};
pub use standings::{Board, Standing, Tally};

const READERS: u32 = 4;

/// The database: one writer that shares syncs between changes, and a few readers.
pub struct Store {
    readers: SqlitePool,
    writer: writer::Writer,
    wiping: tokio::sync::Mutex<wipe::Progress>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another process changed the game first")]
    Conflict,
    #[error("a stored row makes no sense: {0}")]
    Invalid(String),
    #[error("the change was not committed: {0}")]
    NotCommitted(String),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// Names a stored value that this version cannot read.
fn invalid(what: impl std::fmt::Display) -> StoreError {
    StoreError::Invalid(what.to_string())
}

impl Store {
    /// Creates or migrates the file. One that is damaged, foreign or too new is left untouched.
    pub async fn open(path: &Path) -> std::result::Result<Store, OpenError> {
        let connection = file::open_for_writing(path).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .connect_lazy_with(file::options(path).pragma("query_only", "ON"));
        Ok(Store { readers, writer: writer::Writer::start(connection), wiping: Default::default() })
    }

    /// Commits a change that is one statement.
    async fn execute(&self, query: Query<'static, Sqlite, SqliteArguments>) -> Result<()> {
        self.writer
            .write(move |db| Box::pin(async move { Ok(query.execute(db).await.map(drop)?) }))
            .await
    }

    /// Commits what is queued and folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
