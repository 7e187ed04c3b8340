//! Settings, from the environment and then from `.env`.

mod database;
mod dotenv;

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;
use std::{env, fs, io};

use reqwest::Url;
use tracing::level_filters::LevelFilter;

use crate::discord::Token;
use crate::engine::EngineConfig;

const NAMES: [&str; 12] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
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

pub const TOKEN_STEPS: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or set it in the environment.
To try the bot with no account, run: mancala demo";

#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error(
        ".env cannot be read ({0}): mend its permissions, or move it away and use the environment"
    )]
    Unreadable(io::Error),
    /// The value is left out, in case a token was pasted in the wrong place.
    #[error("{name} must be {wanted}: correct it in the environment or in .env, or leave it out")]
    Invalid { name: &'static str, wanted: &'static str },
    #[error("DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")]
    NoToken,
    #[error("DISCORD_TOKEN has spaces or other characters that no token has.\n{TOKEN_STEPS}")]
    NotAToken,
}

#[derive(Debug)]
pub struct Settings {
    token: Option<Option<Token>>,
    pub database: PathBuf,
    /// About databases that an earlier version made under a misread name.
    pub database_warnings: Vec<String>,
    pub api: Url,
    cache_dir: PathBuf,
    memory_mib: u32,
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

struct Values(HashMap<String, String>);

impl Values {
    /// A later value wins, and an empty one counts as none.
    fn new(values: impl IntoIterator<Item = (String, String)>) -> Values {
        Values(values.into_iter().filter(|(_, value)| !value.is_empty()).collect())
    }

    fn read<T>(
        &self,
        name: &'static str,
        wanted: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingError> {
        self.0
            .get(name)
            .map(|text| parse(text).ok_or(SettingError::Invalid { name, wanted }))
            .transpose()
    }

    fn parsed<T: FromStr>(
        &self,
        name: &'static str,
        wanted: &'static str,
    ) -> Result<Option<T>, SettingError> {
        self.read(name, wanted, |text| text.parse().ok())
    }
}

impl Settings {
    pub fn load() -> Result<Settings, SettingError> {
        let file = match fs::read(".env") {
            Ok(bytes) => dotenv::parse(&bytes),
            // Python's virtual environments are sometimes folders of this name.
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::IsADirectory
                ) =>
            {
                Vec::new()
            }
            Err(error) => return Err(SettingError::Unreadable(error)),
        };
        // `docker --env-file` passes a line's quotes and comment along with its value.
        let environment = env::vars_os().map(|(name, value)| {
            (name.to_string_lossy().into(), dotenv::bare(value.to_string_lossy().trim()).to_owned())
        });
        let values = Values::new(file.into_iter().chain(environment));
        let mut settings = Settings::from_values(&values)?;
        let url = values.0.get("DATABASE_URL").map_or(database::DEFAULT, String::as_str);
        let as_given = env::var("DATABASE_URL").ok().filter(|given| !given.trim().is_empty());
        (settings.database, settings.database_warnings) =
            database::locate(settings.database, url, as_given.as_deref().unwrap_or(url).trim());
        Ok(settings)
    }

    #[cfg(any(test, fuzzing))]
    pub fn from_file(bytes: &[u8]) -> Result<Settings, SettingError> {
        Settings::from_values(&Values::new(dotenv::parse(bytes)))
    }

    fn from_values(values: &Values) -> Result<Settings, SettingError> {
        let mut unknown: Vec<String> = values
            .0
            .keys()
            .filter(|name| name.starts_with("MANCALA_") && !NAMES.contains(&name.as_str()))
            .cloned()
            .collect();
        unknown.sort();
        let api = values.0.get("DISCORD_API_URL").map_or("https://discord.com", String::as_str);
        Ok(Settings {
            token: values.0.get("DISCORD_TOKEN").map(|text| token(text)),
            database: values
                .read("DATABASE_URL", "a SQLite file, such as sqlite://mancala.db", database::file)?
                .unwrap_or(database::DEFAULT.into()),
            database_warnings: Vec::new(),
            api: origin(api).ok_or(SettingError::Invalid {
                name: "DISCORD_API_URL",
                wanted: "a scheme and a host, such as https://discord.com",
            })?,
            cache_dir: values
                .read("MANCALA_CACHE_DIR", "a folder", |text| database::from_home(text.into()))?
                .unwrap_or("mancala-cache".into()),
            memory_mib: values
                .read("MANCALA_MEMORY_MIB", "a whole number of MiB, 128 or more", |text| {
                    text.parse().ok().filter(|&mib| mib >= LEAST_MEMORY_MIB)
                })?
                .unwrap_or(512),
            clicks_per_second: values
                .parsed("MANCALA_CLICKS_PER_SECOND", "a whole number, or 0 for no limit")?
                .unwrap_or(10),
            listen: values.read(
                "MANCALA_LISTEN",
                "a port, or an address such as 127.0.0.1:9100",
                address,
            )?,
            privacy_url: values.read(
                "MANCALA_PRIVACY_URL",
                "a web address, such as https://example.org/privacy, of at most 500 characters",
                link,
            )?,
            log_level: values
                .parsed("MANCALA_LOG", "error, warn, info, debug or trace")?
                .unwrap_or(LevelFilter::INFO),
            log_as_json: values
                .read("MANCALA_LOG_FORMAT", "text or json", is_json)?
                .unwrap_or(false),
            test_seed: values.parsed("MANCALA_TEST_SEED", "a whole number")?,
            test_clock_file: values.parsed("MANCALA_TEST_CLOCK_FILE", "a file")?,
            unknown,
        })
    }

    pub fn token(&self) -> Result<Token, SettingError> {
        self.token.clone().ok_or(SettingError::NoToken)?.ok_or(SettingError::NotAToken)
    }

    pub fn engine_config(&self) -> EngineConfig {
        EngineConfig { cache_dir: self.cache_dir.clone(), memory_mib: self.memory_mib }
    }
}

fn token(text: &str) -> Option<Token> {
    let secret = match dotenv::bare(text).split_whitespace().collect::<Vec<_>>()[..] {
        [secret] => secret,
        [prefix, secret] if prefix.eq_ignore_ascii_case("bot") => dotenv::bare(secret),
        _ => return None,
    };
    secret.bytes().all(|byte| byte.is_ascii_graphic()).then(|| Token::new(secret.to_owned()))
}

/// Brackets are encoded, since one would end the link that the address is put in.
fn link(text: &str) -> Option<String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    Some(url.as_str().replace('(', "%28").replace(')', "%29")).filter(|url| url.len() <= 500)
}

fn origin(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| {
        matches!(url.scheme(), "http" | "https")
            && url.as_str() == format!("{}/", url.origin().ascii_serialization())
    })
}

fn address(text: &str) -> Option<SocketAddr> {
    let port = text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>();
    port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or(text.parse()).ok()
}

fn is_json(text: &str) -> Option<bool> {
    ["text", "json"]
        .into_iter()
        .find(|format| format.eq_ignore_ascii_case(text))
        .map(|format| format == "json")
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
        assert_eq!(
            format!("{:?}", settings(&uncommented).unwrap()),
            format!("{:?}", settings("").unwrap())
        );
    }

    #[test]
    fn a_bad_value_is_named_with_its_remedy() {
        for line in [
            "DATABASE_URL=postgres://host/db",
            "DATABASE_URL=sqlite::memory:",
            "DISCORD_API_URL=127.0.0.1:8080",
            "DISCORD_API_URL=http://127.0.0.1/api/v10",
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
