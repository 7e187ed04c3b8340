//! The database as a file: checking, migrating and backing it up.

use std::fs;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use super::companions::{self, with_suffix};
use super::open_error::OpenError;

static MIGRATOR: Migrator = sqlx::migrate!();

/// "MANC", which the first migration writes into the file's header.
const APPLICATION_ID: i64 = 0x4D41_4E43;
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// Up to this size start-up reads every page. Beyond it that would make start-up grow with history,
/// so it reads the ends of each table and leaves the rest to `mancala doctor`.
const FULL_CHECK_BYTES: u64 = 16 << 20;

/// What `mancala doctor` reports of a sound database.
pub struct Inspection {
    pub games: usize,
    pub needs_migration: bool,
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_PATIENCE)
        .disable_statement_logging()
}

pub(super) async fn wait_for_locks(db: &mut SqliteConnection) -> sqlx::Result<()> {
    let sql = format!("PRAGMA busy_timeout = {}", LOCK_PATIENCE.as_millis());
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(db).await.map(drop)
}

pub(super) async fn open_for_writing(path: &Path) -> Result<SqliteConnection, OpenError> {
    open_at_version(path, &MIGRATOR).await
}

async fn open_at_version(path: &Path, migrator: &Migrator) -> Result<SqliteConnection, OpenError> {
    companions::check_whole(path)?;
    companions::match_permissions(path);
    companions::check_writable(path)?;
    if let Ok(metadata) = fs::metadata(path) {
        let mut db = open_for_reading(path).await?;
        let version = format_version(&mut db, migrator).await?;
        let migrating = version > 0 && version < latest(migrator);
        if migrating || metadata.len() <= FULL_CHECK_BYTES {
            check_every_page(&mut db).await?;
        } else {
            check_table_ends(&mut db).await?;
        }
        if migrating {
            copy(&mut db, path, &with_suffix(path, &format!(".format-{version}.backup"))).await?;
        }
        db.close().await?;
    } else if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut db = options(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("fullfsync", "ON")
        .pragma("secure_delete", "ON")
        .pragma("temp_store", "MEMORY")
        .pragma("cache_size", "-8192")
        .pragma("journal_size_limit", "16777216")
        .connect()
        .await?;
    if migrator.run_direct(None, &mut db, false).await.is_err() {
        // A second process that started at the same moment may have got there first.
        migrator.run_direct(None, &mut db, false).await?;
    }
    Ok(db)
}

/// Reads every page and replays every game, changing nothing.
pub async fn inspect(path: &Path) -> Result<Inspection, OpenError> {
    companions::check_whole(path)?;
    companions::check_writable(path)?;
    let mut db = open_for_reading(path).await?;
    let needs_migration = format_version(&mut db, &MIGRATOR).await? < latest(&MIGRATOR);
    check_every_page(&mut db).await?;
    let games = if needs_migration {
        0
    } else {
        super::game_row::replay_all(&mut db)
            .await
            .map_err(|error| OpenError::Damaged(error.to_string()))?
    };
    Ok(Inspection { games, needs_migration })
}

/// Writes a consistent copy of a sound database while games go on. The copy appears whole or not at all.
pub async fn back_up(path: &Path, target: &Path) -> Result<(), OpenError> {
    if target.exists() {
        return Err(OpenError::BackupExists(target.to_owned()));
    }
    let (mut db, _) = open_existing(path).await?;
    check_every_page(&mut db).await?;
    copy(&mut db, path, target).await
}

/// The same for the process that has the database open. Only SQLite may open the file then, since
/// any other way of closing it drops the process's locks.
pub async fn back_up_while_open(path: &Path, target: &Path) -> Result<(), OpenError> {
    let mut db = options(path).read_only(true).connect().await?;
    check_every_page(&mut db).await?;
    copy(&mut db, path, target).await
}

/// Whether the database needs no migration.
pub async fn is_current(path: &Path) -> Result<bool, OpenError> {
    let (db, version) = open_existing(path).await?;
    db.close().await?;
    Ok(version == latest(&MIGRATOR))
}

/// For reading, with its format.
async fn open_existing(path: &Path) -> Result<(SqliteConnection, i64), OpenError> {
    companions::check_whole(path)?;
    let mut db = open_for_reading(path).await?;
    match format_version(&mut db, &MIGRATOR).await? {
        0 => Err(OpenError::Missing),
        version => Ok((db, version)),
    }
}

pub(super) async fn open_for_reading(path: &Path) -> Result<SqliteConnection, OpenError> {
    if !path.exists() {
        return Err(OpenError::Missing);
    }
    // A kill while the file was being switched to a write-ahead log leaves a journal, and SQLite
    // reads nothing until a writer has rolled that back.
    let interrupted = companions::beside(path, "-journal").exists();
    // SQLite would give a read-only file a read-only log and index, and leave those behind.
    let frozen = !companions::is_writable(path) && !companions::beside(path, "-wal").exists();
    Ok(options(path).read_only(!interrupted).immutable(frozen && !interrupted).connect().await?)
}

fn latest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The last migration applied, or 0 for an empty file.
async fn format_version(db: &mut SqliteConnection, migrator: &Migrator) -> Result<i64, OpenError> {
    if tables(db).await?.iter().all(|table| table == "_sqlx_migrations") {
        return Ok(0);
    }
    if sqlx::query_scalar::<_, i64>("PRAGMA application_id").fetch_one(&mut *db).await?
        != APPLICATION_ID
    {
        return Err(OpenError::Foreign);
    }
    let sql = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";
    let applied: Vec<(i64, Vec<u8>)> = sqlx::query_as(sql).fetch_all(db).await?;
    let version = applied.last().map_or(0, |&(version, _)| version);
    if version > latest(migrator) {
        return Err(OpenError::TooNew(version));
    }
    // The migrator checks this too, but only once the file is open for writing.
    let known = migrator.iter().map(|migration| (migration.version, migration.checksum.to_vec()));
    if version == 0 || !known.take(applied.len()).eq(applied) {
        return Err(OpenError::Damaged("its format is not one that mancala wrote".into()));
    }
    Ok(version)
}

pub(super) async fn tables(db: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(db).await
}

async fn check_every_page(db: &mut SqliteConnection) -> Result<(), OpenError> {
    // The quick check does not compare an index with its table.
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(db).await?;
    if verdict == "ok" { Ok(()) } else { Err(OpenError::Damaged(verdict.replace('\n', " "))) }
}

async fn check_table_ends(db: &mut SqliteConnection) -> Result<(), OpenError> {
    for table in tables(db).await? {
        for order in ["ASC", "DESC"] {
            // The first column leads the primary key in every table.
            let sql = format!(
                "SELECT * FROM \"{}\" ORDER BY 1 {order} LIMIT 100",
                table.replace('"', "\"\"")
            );
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut *db).await?;
        }
    }
    Ok(())
}

async fn copy(db: &mut SqliteConnection, path: &Path, target: &Path) -> Result<(), OpenError> {
    let partial =
        std::path::absolute(with_suffix(target, &format!(".{}.partial", std::process::id())))?;
    let written = async {
        sqlx::query("VACUUM INTO ?").bind(partial.to_string_lossy().as_ref()).execute(db).await?;
        fs::OpenOptions::new().append(true).open(&partial)?.sync_all()?;
        // The copy holds the same names and tokens, so nobody new may read it.
        fs::set_permissions(&partial, fs::metadata(path)?.permissions())?;
        fs::rename(&partial, target)?;
        // The new name is durable only once its folder is. Not every system can sync one.
        let _ = partial.parent().map(|folder| fs::File::open(folder)?.sync_all());
        Ok(())
    }
    .await;
    if written.is_err() {
        let _ = fs::remove_file(&partial);
    }
    written
}

#[cfg(test)]
mod tests {
    use sqlx::SqlSafeStr;
    use sqlx::migrate::{Migration, MigrationType};

    use super::*;

    #[tokio::test]
    async fn a_database_is_backed_up_before_it_is_migrated_and_then_too_new_for_this_version() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.db");
        let mut db = open_for_writing(&path).await.unwrap();
        sqlx::query("INSERT INTO players (id, lessons_done) VALUES (7, 3)")
            .execute(&mut db)
            .await
            .unwrap();
        db.close().await.unwrap();

        let (now, next) = (latest(&MIGRATOR), latest(&MIGRATOR) + 1);
        let sql = "UPDATE players SET lessons_done = 0".into_sql_str();
        let mut migrations: Vec<_> = MIGRATOR.iter().cloned().collect();
        migrations.push(Migration::new(next, "next".into(), MigrationType::Simple, sql, false));
        let migrated = open_at_version(&path, &Migrator::with_migrations(migrations)).await;
        migrated.unwrap().close().await.unwrap();

        let backup = folder.path().join(format!("club.db.format-{now}.backup"));
        let mut db = open_for_writing(&backup).await.unwrap();
        let done: i64 = sqlx::query_scalar("SELECT lessons_done FROM players")
            .fetch_one(&mut db)
            .await
            .unwrap();
        assert_eq!(done, 3);
        assert!(
            matches!(open_for_writing(&path).await, Err(OpenError::TooNew(found)) if found == next)
        );
    }

    #[tokio::test]
    async fn the_quick_check_of_a_large_file_notices_a_ruined_table() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.db");
        let mut db = open_for_writing(&path).await.unwrap();
        check_table_ends(&mut db).await.unwrap();
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'games'";
        let page: u32 = sqlx::query_scalar(sql).fetch_one(&mut db).await.unwrap();
        db.close().await.unwrap();

        let mut bytes = fs::read(&path).unwrap();
        bytes[(page as usize - 1) * 4096..][..64].fill(0xFF);
        fs::write(&path, bytes).unwrap();
        let mut db = open_for_reading(&path).await.unwrap();
        assert!(matches!(check_table_ends(&mut db).await, Err(OpenError::Damaged(_))));
    }
}
