//! Why a database cannot be used, each with its remedy.

use std::io;
use std::path::PathBuf;

use sqlx::migrate::MigrateError;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "the database is damaged ({0}). It was left untouched: restore a backup, or move the file away to start afresh"
    )]
    Damaged(String),
    #[error(
        "the database is damaged (it is empty or missing, but its write-ahead log {0} is not). It was left untouched: put the file back, or move the log away and then restore a backup or start afresh"
    )]
    LoneLog(PathBuf),
    #[error(
        "the database was written by a newer mancala (format {0}). It was left untouched: upgrade mancala, or restore a backup made by this version"
    )]
    TooNew(i64),
    #[error(
        "the file belongs to another program. It was left untouched: point DATABASE_URL at another file"
    )]
    Foreign,
    #[error(
        "there is no database yet: start the bot once, or point DATABASE_URL at the right file"
    )]
    Missing,
    #[error(
        "{0} may not be written. It was left untouched: give the bot's user the right to write it, with chmod u+w or chown"
    )]
    ReadOnly(PathBuf),
    #[error("{0} already exists: choose another name, or delete it first")]
    BackupExists(PathBuf),
    #[error(
        "{0}: check that the folder exists and may be written, that the disk has room, and that no other program holds the file"
    )]
    Unusable(String),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        const CORRUPT: u32 = 11;
        const NOT_A_DATABASE: u32 = 26;
        let Some(cause) = error.as_database_error() else {
            return OpenError::Unusable(error.to_string());
        };
        match cause.code().and_then(|code| code.parse::<u32>().ok()).map(|code| code & 0xFF) {
            Some(CORRUPT | NOT_A_DATABASE) => OpenError::Damaged(cause.message().to_owned()),
            _ => OpenError::Unusable(cause.message().to_owned()),
        }
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        OpenError::Unusable(error.to_string())
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => OpenError::Damaged(other.to_string()),
        }
    }
}
