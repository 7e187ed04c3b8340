//! The open database: one writer that shares syncs between changes, and a few readers.

use std::path::Path;
use std::time::Instant;

use sqlx::SqlitePool;
use sqlx::sqlite::SqlitePoolOptions;

use super::error::Result;
use super::file;
use super::open_error::OpenError;
use super::writer::{OwnedQuery, Writer};

const READERS: u32 = 4;

pub struct Store {
    pub(super) readers: SqlitePool,
    pub(super) writer: Writer,
    pub(super) wiping: tokio::sync::Mutex<WipeProgress>,
}

#[derive(Default)]
pub(super) struct WipeProgress {
    /// The last erasure that a rebuild has covered.
    pub rebuilt: Option<i64>,
    pub paid_until: Option<Instant>,
}

impl Store {
    /// Creates or migrates the file. One that is damaged, foreign or too new is left untouched.
    pub async fn open(path: &Path) -> std::result::Result<Store, OpenError> {
        let connection = file::open_for_writing(path).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .connect_lazy_with(file::options(path).pragma("query_only", "ON"));
        Ok(Store { readers, writer: Writer::start(connection), wiping: Default::default() })
    }

    /// Commits a change that is one statement.
    pub(super) async fn execute(&self, query: OwnedQuery) -> Result<()> {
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
