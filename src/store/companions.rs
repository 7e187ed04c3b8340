//! The database's file and those that SQLite keeps beside it, checked before SQLite sees them:
//! merely opening them can delete a log, or leave files behind.
//!
//! Closing a file drops this process's locks on it, so none of this may run while it is connected.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::open_error::OpenError;

/// The write-ahead log and its index.
const SUFFIXES: [&str; 2] = ["-wal", "-shm"];
/// SQLite's default, which the bot never changes.
const PAGE_BYTES: u64 = 4096;

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

/// SQLite follows links before it adds a suffix.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    with_suffix(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), suffix)
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |file| file.len())
}

/// SQLite reads the missing end of a page as zeros, and throws away the log of an empty file.
pub fn check_whole(path: &Path) -> Result<(), OpenError> {
    let log = beside(path, "-wal");
    // The log is looked at first, since a running bot fills the file before it empties the log.
    let (has_log, has_journal) = (size(&log) > 0, size(&beside(path, "-journal")) > 0);
    match size(path) {
        0 if has_log => Err(OpenError::LoneLog(log)),
        bytes if !bytes.is_multiple_of(PAGE_BYTES) && !has_log && !has_journal => {
            Err(OpenError::Damaged("it ends in the middle of a page".into()))
        }
        _ => Ok(()),
    }
}

/// True also of a file that is not there.
pub fn is_writable(file: &Path) -> bool {
    !fs::OpenOptions::new().append(true).open(file).is_err_and(|error| {
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
    })
}

pub fn check_writable(path: &Path) -> Result<(), OpenError> {
    let mut files = [path.to_owned()].into_iter().chain(SUFFIXES.map(|end| beside(path, end)));
    files.find(|file| !is_writable(file)).map_or(Ok(()), |file| Err(OpenError::ReadOnly(file)))
}

/// Companions that were made while the database was read-only stay so after it has been mended.
pub fn match_permissions(path: &Path) {
    let Some(database) = fs::metadata(path).ok().filter(|_| is_writable(path)) else { return };
    for file in SUFFIXES.map(|end| beside(path, end)).iter().filter(|file| !is_writable(file)) {
        // If this fails, `check_writable` names the file.
        let _ = fs::set_permissions(file, database.permissions());
    }
}
