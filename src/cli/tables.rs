//! `mancala tables`: the endgame tables, and the data files that are compiled into the program.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, RulesArgs, Threads};
use crate::config::Settings;
use crate::engine::{Solver, train_evaluators, train_network, write_book, write_starts};
use crate::rules::Family;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Build a rule set's endgame tables now, instead of when the bot first needs them
    Build {
        #[command(flatten)]
        rules: RulesArgs,
        #[command(flatten)]
        threads: Threads,
    },
    /// For developers: write the opening book, or go on with one that was begun
    Book {
        /// The book's file
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Keep the positions whose proof searches at least this many
        #[arg(long, value_name = "N", default_value_t = 1_000_000)]
        nodes: u64,
    },
    /// For developers: train the networks of Kalah, or of Oware
    Train {
        #[command(flatten)]
        rules: RulesArgs,
        /// The weights' file
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// For developers: find and prove the fair starts of start=shuffled
    Starts {
        /// The starts' file
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    match &args.command {
        Command::Build { rules, threads } => build(rules, threads),
        Command::Book { out, nodes } => book(out, *nodes),
        Command::Train { rules, out } => train(rules, out),
        Command::Starts { out } => starts(out),
    }
}

fn build(rules: &RulesArgs, threads: &Threads) -> Result<(), Failure> {
    let (rules, config, started) = (rules.rules()?, Settings::load_engine()?, Instant::now());
    if rules.family() != Family::Kalah {
        return Ok(writeln!(io::stdout(), "{rules} keeps no tables on disk: nothing to build")?);
    }
    let folder = config.cache_dir.display();
    let mut solver = Solver::cached(rules, &config)?.with_threads(threads.count());
    let (stones, bytes) = solver.table_size();
    let built = fill_cache(&mut solver);
    built.with_context(|| {
        format!("could not keep the tables in {folder}: check that it is writable and has room")
    })?;
    let (megabytes, seconds) = (bytes as f64 / 1e6, started.elapsed().as_secs_f64());
    let size = format!("{megabytes:.1} MB, {seconds:.1} s");
    Ok(writeln!(
        io::stdout(),
        "{rules}: endings of up to {stones} stones are in {folder} ({size})"
    )?)
}

/// Loads or builds all of the solver's tables, and shows how far it has come.
pub(super) fn fill_cache(solver: &mut Solver) -> anyhow::Result<()> {
    let bar = progress_bar("Building {wide_bar} {percent}%, {eta} left", solver.table_size().1)?;
    let built = solver.build_tables(&|done| {
        bar.inc(done as u64);
        true
    });
    bar.finish_and_clear();
    Ok(built?)
}

fn book(out: &Path, nodes: u64) -> Result<(), Failure> {
    let failed = || format!("could not write the book {}: choose another file", out.display());
    let begun = out.exists().then(|| fs::read(out)).transpose().with_context(failed)?;
    let bar = progress_bar("{pos} positions after {elapsed}", 0)?;
    let mut save = |bytes: &[u8], positions: usize| {
        bar.set_position(positions as u64);
        replace(out, bytes)
    };
    let written = write_book(&Settings::load_engine()?, begun.as_deref(), nodes, &mut save);
    bar.finish_and_clear();
    let positions = written.with_context(failed)?;
    Ok(writeln!(io::stdout(), "{} holds {positions} positions", out.display())?)
}

fn train(rules: &RulesArgs, out: &Path) -> Result<(), Failure> {
    let rules = rules.rules()?;
    let train = match rules.family() {
        Family::Kalah => train_evaluators,
        Family::Oware => train_network,
        _ => {
            return Err(Failure::BadInput(format!("{rules} has no network: train kalah or oware")));
        }
    };
    let bar = progress_bar("Training {wide_bar} {pos}/{len}", 0)?;
    let weights = train(&|done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    bar.finish_and_clear();
    let failed = || format!("could not write {}: choose another file", out.display());
    Ok(replace(out, &weights).with_context(failed)?)
}

fn starts(out: &Path) -> Result<(), Failure> {
    let failed = || format!("could not write {}: choose another file", out.display());
    let bar = progress_bar("{pos} fair starts after {elapsed}", 0)?;
    let text = write_starts(&Settings::load_engine()?, &|| bar.inc(1));
    // Finishing a bar moves it to its length.
    let count = bar.position();
    bar.finish_and_clear();
    let text = text.context("could not prove the starts: check that the cache is writable")?;
    replace(out, text.as_bytes()).with_context(failed)?;
    Ok(writeln!(io::stdout(), "{} holds {count} starts", out.display())?)
}

pub(super) fn progress_bar(template: &str, length: usize) -> anyhow::Result<ProgressBar> {
    Ok(ProgressBar::new(length as u64).with_style(ProgressStyle::with_template(template)?))
}

/// Writes a file so that an interruption leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(partial, path)
}
