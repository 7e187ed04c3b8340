//! Leaving no byte of a forgotten person in any file.
//!
//! Deleting a row overwrites it, but not the copies that SQLite left behind when it moved the row
//! between pages, nor those in the write-ahead log. So the file is rebuilt and the log emptied.

use std::time::{Duration, Instant};

use super::database::Store;
use super::error::Result;
use super::file;

/// Nothing can be written during a rebuild, so rebuilds get one part in this many of the time.
const SHARE: u32 = 100;
/// How far ahead of that share a run of rebuilds may get.
const BURST: Duration = Duration::from_secs(10 * 60);

impl Store {
    /// Returns whether nothing is left to wipe. If something is, a later call goes on.
    pub async fn wipe(&self) -> Result<bool> {
        let mut progress = self.wiping.lock().await;
        let latest = sqlx::query_scalar::<_, Option<i64>>("SELECT max(id) FROM unwiped");
        let Some(latest) = latest.fetch_one(&self.readers).await? else { return Ok(true) };
        if progress.rebuilt != Some(latest) {
            let started = Instant::now();
            let paid_until = progress.paid_until.map_or(started, |paid| paid.max(started));
            if paid_until > started + BURST {
                return Ok(false);
            }
            let rebuilt = self.rebuild().await;
            progress.paid_until = Some(paid_until + started.elapsed() * SHARE);
            rebuilt?;
            progress.rebuilt = Some(latest);
        }
        if !self.empty_log().await? {
            return Ok(false);
        }
        self.execute(sqlx::query("DELETE FROM unwiped WHERE id <= ?").bind(latest)).await?;
        Ok(true)
    }

    async fn rebuild(&self) -> Result<()> {
        self.writer
            .between_transactions(|db| {
                Box::pin(async move {
                    // The working copy is as large as the database, so it must not be in memory.
                    let sql = "PRAGMA temp_store = FILE; VACUUM";
                    let rebuilt = sqlx::raw_sql(sql).execute(&mut *db).await;
                    sqlx::raw_sql("PRAGMA temp_store = MEMORY").execute(db).await?;
                    Ok(rebuilt.map(drop)?)
                })
            })
            .await
    }

    /// False if a reader, such as a backup, is in the way. Moves must not wait for that.
    async fn empty_log(&self) -> Result<bool> {
        self.writer
            .between_transactions(|db| {
                Box::pin(async move {
                    sqlx::raw_sql("PRAGMA busy_timeout = 100").execute(&mut *db).await?;
                    let checkpoint =
                        sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)");
                    let busy = checkpoint.fetch_all(&mut *db).await;
                    file::wait_for_locks(db).await?;
                    Ok(busy? == [false])
                })
            })
            .await
    }
}
