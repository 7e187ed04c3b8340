//! The files of scheduled backups. Their names are the only record of when each was made, and
//! nothing under any other name is touched.

use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::Offset;

use crate::club::Timestamp;

/// With no colon, which some file systems refuse.
const TIME: &str = "%Y-%m-%dT%H%M%SZ";

pub struct BackupFolder {
    folder: PathBuf,
    /// Begins with the database's name, so that two bots can share a folder.
    prefix: String,
}

impl BackupFolder {
    pub fn new(folder: &Path, database: &Path) -> BackupFolder {
        let stem = database.file_stem().unwrap_or_default().to_string_lossy();
        BackupFolder { folder: folder.to_owned(), prefix: format!("{stem}-auto-") }
    }

    pub fn file(&self, made: Timestamp) -> PathBuf {
        self.folder.join(self.name(made))
    }

    fn name(&self, made: Timestamp) -> String {
        let time = jiff::Timestamp::from_second(made.0).unwrap_or_default();
        format!("{}{}.db", self.prefix, time.strftime(TIME))
    }

    fn time_of(&self, name: &str) -> Option<Timestamp> {
        let time = name.strip_prefix(&self.prefix)?.strip_suffix(".db")?;
        let time = Offset::UTC.to_timestamp(DateTime::strptime(TIME, time).ok()?).ok()?;
        Some(Timestamp(time.as_second())).filter(|&made| self.name(made) == name)
    }

    /// Whether this is what a bot that was stopped in the middle of a backup left of it.
    fn is_unfinished(&self, name: &str) -> bool {
        let copy = name.strip_suffix("-journal").unwrap_or(name).strip_suffix(".partial");
        copy.and_then(|copy| copy.rsplit_once('.')).is_some_and(|(backup, process)| {
            process.parse::<u32>().is_ok() && self.time_of(backup).is_some()
        })
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let files = entries.iter().filter(|entry| entry.file_type().is_ok_and(|it| it.is_file()));
        Ok(files.filter_map(|file| file.file_name().into_string().ok()).collect())
    }

    /// When each backup was made, the newest first.
    pub fn times(&self) -> io::Result<Vec<Timestamp>> {
        let mut times: Vec<_> = self.names()?.iter().filter_map(|it| self.time_of(it)).collect();
        times.sort_unstable_by(|a, b| b.cmp(a));
        Ok(times)
    }

    /// Makes the folder, for its owner alone, and clears away unfinished backups.
    pub fn prepare(&self) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder)?;
        let mut unfinished = self.names()?.into_iter().filter(|name| self.is_unfinished(name));
        unfinished.try_for_each(|name| fs::remove_file(self.folder.join(name)))
    }

    /// Deletes the oldest until `kept` are left. `latest` stays even if the clock has gone back.
    pub fn rotate(&self, latest: Timestamp, kept: u16) -> io::Result<()> {
        let others = self.times()?.into_iter().filter(|&made| made != latest);
        let mut spare = others.skip(usize::from(kept).saturating_sub(1));
        spare.try_for_each(|made| fs::remove_file(self.file(made)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn backups(folder: &Path) -> BackupFolder {
        BackupFolder::new(folder, Path::new("data/mancala.db"))
    }

    #[test]
    fn only_the_bots_own_files_are_ever_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let backups = backups(folder.path());
        let mut stay = vec![
            "club-auto-2020-01-01T000000Z.db",
            "mancala-2020-01-01.db",
            "mancala-2020-01-01.db.7.partial",
            "mancala-auto-2020-01-01T000000Z.db.gz",
            "mancala-auto-2020-1-1T000000Z.db",
            "mancala.db",
            "mancala-auto-1970-01-01T000100Z.db",
            "mancala-auto-2021-01-01T000000Z.db",
        ];
        let go = [
            "mancala-auto-2020-01-01T000000Z.db",
            "mancala-auto-2020-12-31T235959Z.db",
            "mancala-auto-2022-01-01T000000Z.db.7.partial",
            "mancala-auto-2022-01-01T000000Z.db.7.partial-journal",
        ];
        stay.iter().chain(&go).for_each(|name| fs::write(folder.path().join(name), "").unwrap());
        backups.prepare().unwrap();
        backups.rotate(Timestamp(60), 2).unwrap();
        let mut left = backups.names().unwrap();
        left.sort_unstable();
        stay.sort_unstable();
        assert_eq!(left, stay);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_name_gives_back_its_time(seconds in 0..250_000_000_000i64) {
            let (backups, made) = (backups(Path::new(".")), Timestamp(seconds));
            prop_assert_eq!(backups.time_of(&backups.name(made)), Some(made));
        }

        #[test]
        fn a_name_that_the_bot_would_not_write_has_no_time(
            time in r"[+ ][0-9]{4}-01-01T000000Z|2020-01-01T[0-9]{0,5}Z|\PC{0,17}",
        ) {
            let name = format!("mancala-auto-{time}.db");
            prop_assert_eq!(backups(Path::new(".")).time_of(&name), None);
        }
    }
}
