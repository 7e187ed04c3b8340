//! Which file `DATABASE_URL` means.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use sqlx::sqlite::SqliteConnectOptions;

use super::dotenv::QUOTES;

pub const DEFAULT: &str = "mancala.db";

/// The file that the text names, with nothing expanded. A database in memory would lose every game,
/// so it is refused with the other servers' addresses.
fn literal(text: &str) -> Option<PathBuf> {
    if (text.contains("://") && !text.starts_with("sqlite://"))
        || text.contains(":memory:")
        || text.contains("mode=memory")
    {
        return None;
    }
    let mut path = SqliteConnectOptions::from_str(text).ok()?.get_filename().to_owned();
    // SQLite itself drops this scheme, so every check of the file has to as well.
    if let Some(rest) = path.to_str().and_then(|name| name.strip_prefix("file:")) {
        path = rest.strip_prefix("//localhost").unwrap_or(rest).into();
    }
    path.file_name().is_some().then_some(path)
}

pub fn file(text: &str) -> Option<PathBuf> {
    from_home(literal(text)?)
}

/// Reads a leading `~/` as a shell would.
pub fn from_home(path: PathBuf) -> Option<PathBuf> {
    match path.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => Some(path),
    }
}

/// The database to use, and what to say of any that an earlier version made by taking quotes or `~`
/// literally. `url` is the setting as it is read now, and `as_given` as that version read it.
///
/// A file that was in use stays in use, and is still found once the setting has been tidied.
pub fn locate(intended: PathBuf, url: &str, as_given: &str) -> (PathBuf, Vec<String>) {
    let plain = literal(url).unwrap_or_default().display().to_string();
    let spellings = [url.to_owned(), format!("sqlite:{plain}"), format!("file:{plain}"), plain];
    let quoted = QUOTES.iter().flat_map(|(open, close)| {
        spellings.iter().filter_map(move |spelling| literal(&format!("{open}{spelling}{close}")))
    });
    let from_home = std::env::home_dir()
        .and_then(|home| Some(Path::new("~").join(intended.strip_prefix(home).ok()?)));
    let mut found: Vec<PathBuf> = Vec::new();
    for file in
        literal(as_given).into_iter().chain([intended.clone()]).chain(quoted).chain(from_home)
    {
        if file.is_file() && !found.contains(&file) {
            found.push(file);
        }
    }
    let used = found.first().cloned().unwrap_or_else(|| intended.clone());
    let (in_use, meant) = (used.display(), intended.display());
    let warnings = found.iter().filter_map(|file| match (*file == used, *file == intended) {
        (true, true) => None,
        (true, false) => Some(format!(
            "the games are in ./{in_use}, a name that an earlier version misread from DATABASE_URL, so that file is used. Stop the bot and rename it to {meant}, with its -wal file if there is one"
        )),
        (false, _) => Some(format!(
            "{} is a second database that DATABASE_URL could mean, and it is not used: the games come from {in_use}. Keep the one that you want as {meant}, and move the other away",
            file.display()
        )),
    });
    let warnings = warnings.collect();
    // Without the dot, a folder named `~` would read as the home folder.
    (if used == intended { used } else { Path::new(".").join(used) }, warnings)
}
