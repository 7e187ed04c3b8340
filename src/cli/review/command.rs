//! Has the pool judge the game, and prints its report.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::page;
use super::report::Report;
use crate::cli::Failure;
use crate::cli::game_args::Start;
use crate::config::Settings;
use crate::engine::{Mistake, Pool, Refutation, Review};
use crate::rules::{Family, Game};

/// How often a game may be judged, in all, while Kalah's tables are still being built.
const MOST_LOOKS: usize = 3;
/// Nobody is waiting at a button here, so a proof gets longer than in chat.
const REFUTATION_TIME: Duration = Duration::from_secs(8);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// Print one JSON object: the moves, the accuracies and the turning points
    #[arg(long)]
    json: bool,
    /// One letter a move, such as CFE, or pits counted in sowing order, such as 3-6-2
    #[arg(required = true)]
    moves: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let game = args.start.read(&args.moves)?;
    if game.moves().len() == 0 {
        return Err(Failure::BadInput(
            "there are no moves to review: give them, such as CFE, or judge a position with \
             'mancala solve'"
                .to_owned(),
        ));
    }
    let pool = Pool::start(Settings::load_engine()?)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let report = runtime.block_on(report(&pool, &game))?;
    let text = match args.json {
        true => serde_json::to_string(&report).context("the review could not be written")?,
        false => page::write(&report),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

async fn report(pool: &Pool, game: &Game) -> anyhow::Result<Report> {
    let mut review = look(pool, game, None).await?;
    for _ in 1..MOST_LOOKS {
        if !deserves_another_look(pool, game, &review) {
            break;
        }
        review = look(pool, game, Some(review)).await?;
    }
    let mut turning_points = Vec::new();
    for mistake in review.turning_points(game) {
        turning_points.push((mistake, refute(pool, game, mistake).await?));
    }
    Ok(Report::new(game, &review, &turning_points))
}

async fn look(pool: &Pool, game: &Game, earlier: Option<Review>) -> anyhow::Result<Review> {
    let mut ticket = pool.review(0, game.clone(), earlier)?;
    // The bar draws nothing unless standard error is a terminal.
    let style = ProgressStyle::with_template("Reviewing {bar:30} {pos} of {len} moves")?;
    let bar = ProgressBar::new(game.moves().len() as u64).with_style(style);
    while ticket.progress.changed().await.is_ok() {
        bar.set_position(*ticket.progress.borrow() as u64);
    }
    bar.finish_and_clear();
    ticket.result.await.context("the engine stopped before the review was done")
}

/// With an empty cache, a proof that is within reach can run out of time for want of tables.
fn deserves_another_look(pool: &Pool, game: &Game, review: &Review) -> bool {
    let Some(moves) = review.verdicts.iter().rposition(|it| !it.exact) else { return false };
    game.rules().family() == Family::Kalah && pool.is_within_reach(&before(game, moves))
}

async fn refute(pool: &Pool, game: &Game, mistake: Mistake) -> anyhow::Result<Refutation> {
    let played = game.moves().nth(mistake.index).context("the review does not fit its game")?;
    let (before, moves) = (before(game, mistake.index), [played, mistake.better]);
    Ok(pool.refutation_within(0, &before, moves, REFUTATION_TIME).await?)
}

fn before(game: &Game, index: usize) -> Game {
    let mut earlier = game.clone();
    earlier.truncate(index);
    earlier
}
