//! `mancala backup FILE`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Failure, startup};
use crate::store::{self, OpenError};

#[derive(clap::Args)]
pub struct Args {
    /// The new file to write
    file: PathBuf,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let database = startup::settings_with_warnings()?.database;
    startup::block_on(async {
        store::back_up(&database, &args.file).await.map_err(|error| match error {
            OpenError::BackupExists(_) => Failure::BadInput(error.to_string()),
            OpenError::Unusable(_) => startup::database_failure(&args.file, &error),
            _ => startup::database_failure(&database, &error),
        })
    })?;
    Ok(writeln!(io::stdout(), "{}", args.file.display())?)
}
