//! Every setting, with its name, its form and its default.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::{env, fs, io};

use reqwest::Url;
use tracing::level_filters::LevelFilter;

use super::backups::BackupPlan;
use super::error::SettingError;
use super::values::Values;
use super::{database, dotenv, parse};
use crate::discord::Token;
use crate::engine::EngineConfig;

const NAMES: [&str; 15] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "MANCALA_BACKUP_DIR",
    "MANCALA_BACKUP_HOURS",
    "MANCALA_BACKUPS_KEPT",
    "MANCALA_CACHE_DIR",
    "MANCALA_MEMORY_MIB",
    "MANCALA_CLICKS_PER_SECOND",
    "MANCALA_LISTEN",
    "MANCALA_PRIVACY_URL",
    "MANCALA_LOG",
    "MANCALA_LOG_FORMAT",
    "MANCALA_TEST_SEED",
    "MANCALA_TEST_CLOCK_FILE",
];
const LEAST_MEMORY_MIB: u32 = 128;

#[derive(Debug)]
pub struct Settings {
    token: Result<Token, TokenError>,
    pub database: PathBuf,
    /// About databases that an earlier version made under a misread name.
    pub database_warnings: Vec<String>,
    pub backups: Option<BackupPlan>,
    pub api: Url,
    pub engine: EngineConfig,
    pub clicks_per_second: u32,
    pub listen: Option<SocketAddr>,
    pub privacy_url: Option<String>,
    pub log_level: LevelFilter,
    pub log_as_json: bool,
    pub test_seed: Option<u64>,
    pub test_clock_file: Option<PathBuf>,
    /// Names that look like settings but are none, most likely misspelt.
    pub unknown: Vec<String>,
}

/// Kept until the token is asked for, since most commands need none.
#[derive(Clone, Copy, Debug)]
enum TokenError {
    Missing,
    Malformed,
    Undecodable,
}

impl Settings {
    pub fn load() -> Result<Settings, SettingError> {
        let values = given_values()?;
        let mut settings = Settings::from_values(&values)?;
        let url = values.text("DATABASE_URL")?.unwrap_or(database::DEFAULT);
        let as_given = env::var("DATABASE_URL").ok().filter(|given| !given.trim().is_empty());
        (settings.database, settings.database_warnings) =
            database::locate(settings.database, url, as_given.as_deref().unwrap_or(url).trim());
        Ok(settings)
    }

    /// For the commands that use nothing else, and so are not stopped by any other setting.
    pub fn load_engine() -> Result<EngineConfig, SettingError> {
        engine_config(&given_values()?)
    }

    /// What seeds the dice, for commands that need no other setting.
    pub fn load_test_seed() -> Result<Option<u64>, SettingError> {
        test_seed(&given_values()?)
    }

    #[cfg(any(test, fuzzing))]
    pub fn from_file(bytes: &[u8]) -> Result<Settings, SettingError> {
        Settings::from_values(&Values::new(dotenv::parse(bytes)))
    }

    fn from_values(values: &Values) -> Result<Settings, SettingError> {
        let mut unknown: Vec<String> = values
            .names()
            .filter(|name| name.starts_with("MANCALA_") && !NAMES.contains(name))
            .map(str::to_owned)
            .collect();
        unknown.sort();
        let api = values.text("DISCORD_API_URL")?.unwrap_or("https://discord.com");
        Ok(Settings {
            token: match values.text("DISCORD_TOKEN") {
                Ok(Some(text)) => parse::token(text).ok_or(TokenError::Malformed),
                Ok(None) => Err(TokenError::Missing),
                Err(_) => Err(TokenError::Undecodable),
            },
            database: values
                .read("DATABASE_URL", "a SQLite file, such as sqlite://mancala.db", database::file)?
                .unwrap_or(database::DEFAULT.into()),
            database_warnings: Vec::new(),
            backups: BackupPlan::read(values)?,
            api: parse::origin(api).ok_or(SettingError::Invalid {
                name: "DISCORD_API_URL",
                wanted: "a scheme and a host, such as https://discord.com",
            })?,
            engine: engine_config(values)?,
            clicks_per_second: values
                .parsed("MANCALA_CLICKS_PER_SECOND", "a whole number, or 0 for no limit")?
                .unwrap_or(10),
            listen: values.read(
                "MANCALA_LISTEN",
                "a port, or an address such as 127.0.0.1:9100",
                parse::address,
            )?,
            privacy_url: values.read(
                "MANCALA_PRIVACY_URL",
                "a web address, such as https://example.org/privacy, of at most 500 characters",
                parse::link,
            )?,
            log_level: values
                .parsed("MANCALA_LOG", "error, warn, info, debug or trace")?
                .unwrap_or(LevelFilter::INFO),
            log_as_json: values
                .read("MANCALA_LOG_FORMAT", "text or json", parse::is_json)?
                .unwrap_or(false),
            test_seed: test_seed(values)?,
            test_clock_file: values.parsed("MANCALA_TEST_CLOCK_FILE", "a file")?,
            unknown,
        })
    }

    pub fn token(&self) -> Result<Token, SettingError> {
        self.token.clone().map_err(|error| match error {
            TokenError::Missing => SettingError::NoToken,
            TokenError::Malformed => SettingError::NotAToken,
            TokenError::Undecodable => SettingError::Undecodable { name: "DISCORD_TOKEN" },
        })
    }
}

/// The file `.env`, and then the environment.
fn given_values() -> Result<Values, SettingError> {
    let file = match fs::read(".env") {
        Ok(bytes) => dotenv::parse(&bytes),
        // Python's virtual environments are sometimes folders of this name.
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) =>
        {
            Vec::new()
        }
        Err(error) => return Err(SettingError::Unreadable(error)),
    };
    // `docker --env-file` passes a line's quotes and comment along with its value.
    let environment = env::vars_os().map(|(name, value)| {
        (name.to_string_lossy().into(), dotenv::bare(value.to_string_lossy().trim()).to_owned())
    });
    Ok(Values::new(file.into_iter().chain(environment)))
}

fn test_seed(values: &Values) -> Result<Option<u64>, SettingError> {
    values.parsed("MANCALA_TEST_SEED", "a whole number")
}

fn engine_config(values: &Values) -> Result<EngineConfig, SettingError> {
    Ok(EngineConfig {
        cache_dir: values
            .read("MANCALA_CACHE_DIR", "a folder", |text| database::from_home(text.into()))?
            .unwrap_or("mancala-cache".into()),
        memory_mib: values
            .read("MANCALA_MEMORY_MIB", "a whole number of MiB, 128 or more", |text| {
                text.parse().ok().filter(|&mib| mib >= LEAST_MEMORY_MIB)
            })?
            .unwrap_or(512),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn settings(file: &str) -> Result<Settings, SettingError> {
        Settings::from_file(file.as_bytes())
    }

    #[test]
    fn the_example_file_explains_every_setting_and_states_the_defaults() {
        let example = include_str!("../../.env.example");
        for name in NAMES.iter().filter(|name| !name.contains("_TEST_")) {
            assert!(example.contains(&format!("{name}=")), "{name}");
        }
        let uncommented = example
            .replace("# DATABASE_", "DATABASE_")
            .replace("# DISCORD_", "DISCORD_")
            .replace("# MANCALA_", "MANCALA_");
        for also in ["", "MANCALA_BACKUP_DIR=backups"] {
            assert_eq!(
                format!("{:?}", settings(&format!("{uncommented}{also}")).unwrap()),
                format!("{:?}", settings(also).unwrap())
            );
        }
    }

    #[test]
    fn a_bad_value_is_named_with_its_remedy() {
        for line in [
            "DATABASE_URL=postgres://host/db",
            "DATABASE_URL=sqlite::memory:",
            "DISCORD_API_URL=127.0.0.1:8080",
            "DISCORD_API_URL=http://127.0.0.1/api/v10",
            "MANCALA_BACKUP_HOURS=daily",
            "MANCALA_BACKUPS_KEPT=0",
            "MANCALA_MEMORY_MIB=64",
            "MANCALA_CLICKS_PER_SECOND=-1",
            "MANCALA_LISTEN=everywhere",
            "MANCALA_PRIVACY_URL=privacy.md",
            "MANCALA_LOG=loud",
            "MANCALA_LOG_FORMAT=xml",
        ] {
            let error = settings(line).unwrap_err().to_string();
            assert!(
                error.starts_with(&format!("{} must be", line.split('=').next().unwrap())),
                "{error}"
            );
        }
    }

    #[test]
    fn a_value_in_use_that_does_not_decode_is_refused_by_name() {
        for name in NAMES {
            // An é in the value, and a no-break space after the name, as Windows-1252 has them.
            for rest in [&b"=caf\xE9"[..], b"\xA0=1"] {
                let read = Settings::from_file(&[name.as_bytes(), rest].concat());
                let error = read.and_then(|settings| settings.token()).unwrap_err().to_string();
                assert!(error.starts_with(name) && error.contains("save .env as UTF-8"), "{error}");
            }
        }
    }

    #[test]
    fn whatever_is_not_in_use_need_not_decode() {
        let file = b"# caf\xE9\nOTHER=caf\xE9\nCAF\xC9=1\nDISCORD_TOKEN=\x93x\x94\n\
            MANCALA_CACHE_DIR=caf\xE9\nMANCALA_CACHE_DIR=caf\xC3\xA9 # caf\xE9\n";
        assert_eq!(Settings::from_file(file).unwrap().engine.cache_dir, PathBuf::from("café"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn any_value_is_taken_or_refused_by_name(name in prop::sample::select(&NAMES[..]), value in r"(sqlite:|http:|//|[0-9]{1,12}|%|\?|\PC){0,6}") {
            if let Err(error) = settings(&format!("{name}={value}")) {
                prop_assert!(error.to_string().starts_with(name));
            }
        }
    }
}
