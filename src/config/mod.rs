//! Settings, from the environment and then from `.env`.

mod backups;
mod database;
mod dotenv;
mod error;
mod parse;
mod settings;
mod values;

pub use backups::BackupPlan;
pub use error::{SettingError, TOKEN_STEPS};
pub use settings::Settings;
