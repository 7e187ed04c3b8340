//! `mancala trial`: the seeded games behind the engine's published figures.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::anyhow;

use super::{Failure, RulesArgs};
use crate::club::Level;
use crate::config::Settings;
use crate::engine::Trial;
use crate::rules::Family;

#[derive(clap::Args)]
pub(super) struct Args {
    /// What to measure
    #[arg(value_enum)]
    subject: Subject,
    #[command(flatten)]
    rules: RulesArgs,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Subject {
    /// Each level's score against the one below
    Levels,
    /// In Kalah, whether master's proven margin ever falls on its move
    Master,
    /// How long reviews take
    Reviews,
    /// How long the analysis board waits for every pit's proven margin
    Analysis,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (rules, games) = (args.rules.rules()?, args.games);
    if matches!(args.subject, Subject::Master) && rules.family() != Family::Kalah {
        return Err(Failure::BadInput(format!(
            "'trial master' proves every position, which it can do only in Kalah: \
             measure {rules} with 'trial levels'"
        )));
    }
    let mut trial = Trial::new(rules, &Settings::load_engine()?, args.seed)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    match args.subject {
        Subject::Levels => {
            let mut slowest = Duration::ZERO;
            for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..]) {
                let score = runtime.block_on(trial.play_match(stronger, weaker, games));
                let (stronger, weaker) = (stronger.name(), weaker.name());
                let (wins, draws, losses) = (score.wins, score.draws, score.losses);
                writeln!(
                    io::stdout(),
                    "{stronger} against {weaker}: {wins} won, {draws} drawn, {losses} lost, {:.1}%",
                    score.percent()
                )?;
                slowest = score.slowest.max(slowest);
            }
            writeln!(io::stdout(), "slowest move: {slowest:.2?}")?;
        }
        Subject::Master => {
            let audit = runtime.block_on(trial.audit(games))?;
            let (moves, slips, slowest) = (audit.moves, audit.slips, audit.slowest);
            writeln!(
                io::stdout(),
                "{rules}: {games} games, {moves} moves, {slips} slips, slowest {slowest:.2?}"
            )?;
            if slips > 0 {
                return Err(anyhow!("master did not play perfectly").into());
            }
        }
        Subject::Reviews => {
            let times = runtime.block_on(trial.reviews(games))?;
            let (mean, slowest) = (times.total / games, times.slowest);
            writeln!(
                io::stdout(),
                "{rules}: {games} reviews, mean {mean:.2?}, slowest {slowest:.2?}, {} of {} positions estimated",
                times.estimates,
                times.positions
            )?;
        }
        Subject::Analysis => {
            let waits = runtime.block_on(trial.analyses(games))?;
            let (positions, unproven) = (waits.positions(), waits.unproven);
            let share = 100.0 * waits.prompt as f64 / positions as f64;
            let [median, most, slowest] = [50, 95, 100].map(|percent| waits.percentile(percent));
            writeln!(
                io::stdout(),
                "{rules}: {games} games, {positions} positions, {share:.1}% proven within 1 s, median {median:.2?}, 95th percentile {most:.2?}, slowest {slowest:.2?}, {unproven} left as estimates"
            )?;
        }
    }
    Ok(())
}
