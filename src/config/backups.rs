//! The settings of scheduled backups.

use std::num::NonZeroU16;
use std::path::PathBuf;

use super::database;
use super::error::SettingError;
use super::values::Values;

#[derive(Clone, Debug)]
pub struct BackupPlan {
    pub folder: PathBuf,
    /// From one backup to the next.
    pub hours: u16,
    pub kept: u16,
}

impl BackupPlan {
    /// There is none without a folder.
    pub(super) fn read(values: &Values) -> Result<Option<BackupPlan>, SettingError> {
        let number = |name, wanted, default| {
            Ok(values.parsed(name, wanted)?.map_or(default, NonZeroU16::get))
        };
        let hours = number("MANCALA_BACKUP_HOURS", "a whole number of hours, 1 to 65535", 24)?;
        let kept = number("MANCALA_BACKUPS_KEPT", "a whole number, 1 to 65535", 7)?;
        let folder = values
            .read("MANCALA_BACKUP_DIR", "a folder", |text| database::from_home(text.into()))?;
        Ok(folder.map(|folder| BackupPlan { folder, hours, kept }))
    }
}
