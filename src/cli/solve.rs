//! `mancala solve`: the final margin of positions under best play.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::{Failure, RulesArgs, Threads, input};
use crate::config::Settings;
use crate::engine::{Solution, Solver};
use crate::rules::{NotationError, Position, Rules, Side};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    threads: Threads,
    /// Prove the answer afresh even if the opening book has it
    #[arg(long)]
    no_book: bool,
    /// Print one JSON object a position: margin, exact, best, nodes and seconds
    #[arg(long)]
    json: bool,
    /// Settle for an estimate of a position that is not proven in this time [default: none,
    /// or 5 where a proof is hopeless]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// Such as 4,4,0,5,5,5/1/4,4,4,4,4,4/0/south, or - for one a line from standard input [default: the start]
    position: Option<String>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let mut solver = Solver::cached(rules, &Settings::load_engine()?)?
        .with_threads(args.threads.count())
        .with_book(!args.no_book);
    if let Some(seconds) = args.seconds {
        solver = solver.with_time_limit(Duration::from_secs(seconds.into()));
    }
    let mut answer = |position| match args.json {
        true => print_json(&mut solver, &position),
        false => print_moves(&mut solver, &position),
    };
    match args.position.as_deref() {
        None => answer(Position::start(rules, Side::South)),
        Some("-") => input::each_line(io::stdin().lock(), |number, line| {
            let bad_line = |cause| Failure::BadInput(format!("line {number}: {cause}"));
            answer(read_position(rules, line).map_err(bad_line)?)
        }),
        Some(text) => answer(read_position(rules, text)?),
    }
}

fn read_position(rules: Rules, text: &str) -> Result<Position, NotationError> {
    let position: Position = text.parse()?;
    position.check_fits(rules)?;
    Ok(position)
}

fn print_json(solver: &mut Solver, position: &Position) -> Result<(), Failure> {
    let started = Instant::now();
    let Solution { margin, exact, best, nodes } = solver.solve(position)?;
    let object = serde_json::json!({
        "margin": margin,
        "exact": exact,
        "best": best.map(|pit| pit.to_string()),
        "nodes": nodes,
        "seconds": started.elapsed().as_micros() as f64 / 1e6,
    });
    Ok(writeln!(io::stdout(), "{object}")?)
}

/// Prints the board, then each move's margin as soon as it is known.
fn print_moves(solver: &mut Solver, position: &Position) -> Result<(), Failure> {
    let mut out = io::stdout();
    writeln!(out, "{}", board(position))?;
    let Some(mover) = position.turn() else {
        let result = outcome(Side::South, position.lead(Side::South));
        return Ok(writeln!(out, "The game is over: {result}.")?);
    };
    writeln!(out, "{} to move. Final margin after each move:", title(mover))?;
    let mut margins = Vec::new();
    for (sowing, Solution { margin, exact, .. }) in solver.solve_moves(position) {
        let margin =
            if sowing.after.turn().unwrap_or(Side::South) == mover { margin } else { -margin };
        writeln!(out, "  {} {margin:>+4}{}", sowing.from, if exact { "" } else { "  (estimate)" })?;
        margins.push((margin, exact, sowing.from));
    }
    let most = margins.iter().map(|(margin, ..)| *margin).max().unwrap_or_default();
    let best = margins.iter().filter(|(margin, ..)| *margin == most);
    let best: Vec<String> = best.map(|(.., pit)| pit.to_string()).collect();
    let basis = if margins.iter().all(|(_, exact, _)| *exact) { "Proven" } else { "Estimated" };
    Ok(writeln!(out, "Best: {}. {basis} result: {}.", best.join(" or "), outcome(mover, most))?)
}

fn board(position: &Position) -> String {
    let letters: String = position.columns().map(|pit| format!("{:>3}", pit.letter())).collect();
    let row = |side| position.row(side).iter().map(|stones| format!("{stones:>3}")).collect();
    let (north, south): (String, String) = (row(Side::North), row(Side::South));
    let north_store = format!("North [{}]", position.store(Side::North));
    let (indent, south_store) = (" ".repeat(north_store.len()), position.store(Side::South));
    format!("{indent}{letters}\n{north_store}{north}\n{indent}{south} [{south_store}] South\n")
}

fn outcome(side: Side, margin: i8) -> String {
    let winner = if margin > 0 { side } else { side.opponent() };
    match margin.unsigned_abs() {
        0 => "a draw".to_owned(),
        stones => format!("{} wins by {stones}", title(winner)),
    }
}

fn title(side: Side) -> &'static str {
    match side {
        Side::South => "South",
        Side::North => "North",
    }
}
