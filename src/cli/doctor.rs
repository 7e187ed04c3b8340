//! `mancala doctor`: checks what the bot needs, changes nothing, and says how to mend each fault.

use std::io::{self, Write};
use std::path::Path;

use anyhow::anyhow;

use super::backup_folder::BackupFolder;
use super::{Failure, startup};
use crate::config::{BackupPlan, Settings, TOKEN_STEPS};
use crate::discord::{Allowance, Application, Rest, Stopped};
use crate::engine::check_cache;
use crate::store::{self, OpenError};

/// What is well, or what is wrong and how to mend it.
type Finding = Result<String, String>;

pub fn run() -> Result<(), Failure> {
    let findings = match Settings::load() {
        Err(error) => vec![("settings", Err(error.to_string()))],
        Ok(settings) => startup::block_on(async {
            let rest = rest(&settings);
            let token = token(&rest).await;
            // Without a token that works, there is nothing to ask Discord with.
            let application = match (&token, &rest) {
                (Ok(_), Ok(rest)) => Some(("application", application(rest).await)),
                _ => None,
            };
            let mut findings = vec![("settings", names(&settings)), ("token", token)];
            findings.extend(application);
            findings.push(("database", database(&settings.database).await));
            findings.push(("backups", backups(&settings)));
            findings.push(("cache", cache(&settings)));
            Ok(findings)
        })?,
    };
    for (subject, finding) in &findings {
        match finding {
            Ok(state) => writeln!(io::stdout(), "ok       {subject}: {state}")?,
            Err(remedy) => writeln!(
                io::stdout(),
                "PROBLEM  {subject}: {}",
                remedy.replace('\n', "\n         ")
            )?,
        }
    }
    let faulty: Vec<&str> = findings
        .iter()
        .filter(|(_, finding)| finding.is_err())
        .map(|&(subject, _)| subject)
        .collect();
    if faulty.is_empty() {
        Ok(())
    } else {
        Err(anyhow!("mend the {} as shown, then run this again", faulty.join(" and the ")).into())
    }
}

fn names(settings: &Settings) -> Finding {
    let mut problems = settings.database_warnings.clone();
    if !settings.unknown.is_empty() {
        problems.push(format!(
            "there is no setting {}: check the spelling against .env.example",
            settings.unknown.join(" or ")
        ));
    }
    if problems.is_empty() { Ok("all understood".into()) } else { Err(problems.join("\n")) }
}

fn rest(settings: &Settings) -> Result<Rest, String> {
    let token = settings.token().map_err(|error| error.to_string())?;
    Rest::new(&settings.api, token).map_err(|error| error.to_string())
}

async fn application(rest: &Rest) -> Finding {
    let application = Application::fetch(rest).await;
    match &application.map_err(|failure| Stopped::from(failure).to_string())?.problems()[..] {
        [] => Ok("its settings on Discord suit the bot".into()),
        problems => Err(problems.join("\n")),
    }
}

async fn token(rest: &Result<Rest, String>) -> Finding {
    match Allowance::fetch(rest.as_ref()?).await {
        Ok(Allowance { starts, .. }) if !starts.wait().is_zero() => Err(format!(
            "accepted, but only {} of today's {} connections are left, so a start waits {} s: find what keeps restarting the bot",
            starts.remaining,
            starts.total,
            starts.wait().as_secs()
        )),
        Ok(Allowance { starts, shards, .. }) => Ok(format!(
            "accepted; shards: {shards}; {} of today's {} connections left",
            starts.remaining, starts.total
        )),
        Err(refused @ Stopped::TokenRefused) => Err(format!("{refused}\n{TOKEN_STEPS}")),
        Err(other) => Err(other.to_string()),
    }
}

async fn database(path: &Path) -> Finding {
    let shown = path.display();
    match store::inspect(path).await {
        Ok(found) if found.needs_migration => {
            Ok(format!("{shown} is sound, and will be backed up and migrated at the next start"))
        }
        Ok(found) => {
            Ok(format!("{shown} is sound; games that replay to their results: {}", found.games))
        }
        Err(OpenError::Missing) => match can_create(path) {
            Ok(()) => Ok(format!("{shown} will be created at the first start")),
            Err(error) => Err(format!(
                "{shown} cannot be created ({error}): point DATABASE_URL at a folder that the bot may write"
            )),
        },
        Err(error) => Err(format!("{shown}: {error}")),
    }
}

fn backups(settings: &Settings) -> Finding {
    let Some(BackupPlan { folder, hours, kept }) = &settings.backups else {
        return Ok("none are scheduled; set MANCALA_BACKUP_DIR to have the bot make them".into());
    };
    let (backups, shown) = (BackupFolder::new(folder, &settings.database), folder.display());
    let times = can_create(folder).and_then(|()| backups.times()).map_err(|error| {
        format!(
            "{shown} cannot be written ({error}): point MANCALA_BACKUP_DIR at a folder that the bot may write"
        )
    })?;
    let made = match times[..] {
        [] => "the bot has made none yet".into(),
        [newest, ..] => {
            format!("{} there, the newest {}", times.len(), backups.file(newest).display())
        }
    };
    Ok(format!("every {hours} h to {shown}, keeping {kept}; {made}"))
}

fn can_create(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.ancestors().find(|folder| folder.exists()).ok_or(io::ErrorKind::NotFound)?;
    let probe = folder.join(format!(".mancala-doctor-{}", std::process::id()));
    std::fs::File::create_new(&probe)?;
    std::fs::remove_file(probe)
}

fn cache(settings: &Settings) -> Finding {
    let config = settings.engine.clone();
    let (report, folder) = (check_cache(&config), config.cache_dir.display());
    if let Err(error) = report.writable {
        return Err(format!(
            "{folder} cannot be written ({error}), so the bot thinks more slowly: point MANCALA_CACHE_DIR at a folder that it may write"
        ));
    }
    if !report.damaged.is_empty() {
        let files: Vec<String> =
            report.damaged.iter().map(|file| file.display().to_string()).collect();
        return Err(format!(
            "damaged: {}. The bot rebuilds a table when it needs it; or delete these and run: mancala tables build",
            files.join(", ")
        ));
    }
    Ok(format!(
        "{folder} may be written; sound tables: {}, {} MB",
        report.sound,
        report.bytes / 1_000_000
    ))
}
