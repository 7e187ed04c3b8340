//! The list of commands, and the exit status that each ends with.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::{Failure, backup, board, demo, doctor, person, review, serve, solve, tables, trial};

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
    /// Judge every move of a game, and explain its turning points
    Review(review::Args),
    /// Build the engine's tables ahead of time
    Tables(tables::Args),
    /// Play seeded games to measure the engine
    Trial(trial::Args),
    /// Check the settings, the token, the application, the database, its backups and the cache
    Doctor,
    /// Copy the database safely, even while games go on
    Backup(backup::Args),
    /// Print everything that is stored about one person, as JSON
    ExportUser(person::Who),
    /// Remove everything that is stored about one person, even while games go on
    ForgetUser(person::ForgetArgs),
}

/// Runs the `mancala` binary. This is not part of the library's interface.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => serve::run(),
        Some(Command::Demo(args)) => demo::run(&args),
        Some(Command::Sow(args)) => board::sow(&args),
        Some(Command::Render(args)) => board::render(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Tables(args)) => tables::run(&args),
        Some(Command::Trial(args)) => trial::run(&args),
        Some(Command::Doctor) => doctor::run(),
        Some(Command::Backup(args)) => backup::run(&args),
        Some(Command::ExportUser(args)) => person::export(&args),
        Some(Command::ForgetUser(args)) => person::forget(&args),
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
