//! The command line. Results go to standard output and messages to standard error.

mod backup;
mod board;
mod demo;
mod doctor;
mod serve;
mod solve;
mod startup;
mod tables;
mod trial;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::SettingError;
use crate::rules::{NotationError, PositionError, Rules, RulesError};

/// Mancala for Discord. With no command it runs the bot, for which DISCORD_TOKEN must be set in the
/// environment or in a file named .env.
#[derive(Parser)]
#[command(name = "mancala", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Try the bot in a local web page, with no account
    Demo(demo::Args),
    /// Play moves and print the resulting position
    Sow(board::SowArgs),
    /// Draw a board (.png, .webp, .jpg), a replay (.gif) or a page to print (.pdf)
    Render(board::RenderArgs),
    /// Prove the final margin of a position under best play
    Solve(solve::Args),
    /// Build the engine's tables ahead of time
    Tables(tables::Args),
    /// Play seeded games to measure the engine
    Trial(trial::Args),
    /// Check the settings, the token, the application, the database and the cache
    Doctor,
    /// Copy the database safely, even while games go on
    Backup(backup::Args),
}

/// Why a command stopped, which decides its exit status.
enum Failure {
    BadInput(String),
    Fault(anyhow::Error),
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Fault(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Fault(error.into())
    }
}

macro_rules! bad_input {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Failure {
                Failure::BadInput(error.to_string())
            }
        }
    )*};
}

bad_input!(SettingError, RulesError, NotationError, PositionError);

#[derive(clap::Args)]
struct RulesArgs {
    /// traditional, quick, young, museum, kalah or chakot; overrides may follow, as in kalah,stones=5
    #[arg(long, value_name = "R", default_value = "traditional")]
    rules: String,
    /// Stones a pit, 1 to 6
    #[arg(long, value_name = "N")]
    stones: Option<String>,
    /// Pits a side, 4 to 6
    #[arg(long, value_name = "N")]
    pits: Option<String>,
    /// Whether a last stone in the mover's store earns another move
    #[arg(long, value_name = "yes|no")]
    extra_turn: Option<String>,
    /// always, when-opposite, opposite-only or none
    #[arg(long, value_name = "RULE")]
    capture: Option<String>,
}

impl RulesArgs {
    fn rules(&self) -> Result<Rules, Failure> {
        let overrides = [
            ("stones", &self.stones),
            ("pits", &self.pits),
            ("extra-turn", &self.extra_turn),
            ("capture", &self.capture),
        ];
        let mut given =
            overrides.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)));
        Ok(given.try_fold(self.rules.parse()?, |rules: Rules, (name, value)| {
            rules.with_override(name, value)
        })?)
    }
}

/// Runs the `mancala` binary. This is not part of the library's interface.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => serve::run(),
        Some(Command::Demo(args)) => demo::run(&args),
        Some(Command::Sow(args)) => board::sow(&args),
        Some(Command::Render(args)) => board::render(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Tables(args)) => tables::run(&args),
        Some(Command::Trial(args)) => trial::run(&args),
        Some(Command::Doctor) => doctor::run(),
        Some(Command::Backup(args)) => backup::run(&args),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Fault(error))
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Fault(error)) => (1, format!("{error:#}")),
        Err(Failure::BadInput(message)) => (2, message),
    };
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(status)
}
