//! The solver beside a plain alpha-beta search of the same positions, then alone on the openings.
//! Nothing is cached on disk, so the solver's times include the tables that it builds on the way.

use std::error::Error;
use std::time::Instant;

use mancala_bot::engine::Solver;
use mancala_bot::rules::{Position, Preset, Rules, Side};

/// The baseline: alpha-beta on the public rules, extra turns and rich moves first, with no memory.
fn alpha_beta(rules: Rules, position: &Position, mover: Side, mut alpha: i8, beta: i8) -> i8 {
    let (lead, in_play) = (position.lead(mover), position.stones_in_play().cast_signed());
    if lead + in_play <= alpha || lead - in_play >= beta {
        return lead.clamp(alpha, beta);
    }
    let mut sowings: Vec<_> =
        position.legal_moves().flat_map(|pit| position.sow(rules, pit)).collect();
    sowings.sort_by_key(|sowing| (sowing.extra_turn(), sowing.after.store(mover)));
    for after in sowings.iter().rev().map(|sowing| sowing.after) {
        alpha = alpha.max(match after.turn() {
            None => after.lead(mover),
            Some(next) if next == mover => alpha_beta(rules, &after, mover, alpha, beta),
            Some(next) => -alpha_beta(rules, &after, next, -beta, -alpha),
        });
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn main() -> Result<(), Box<dyn Error>> {
    let cases = [
        (Preset::Quick, Some(10), true),
        (Preset::Chakot, None, true),
        (Preset::Museum, None, false),
        (Preset::Traditional, Some(10), false),
        (Preset::Kalah, Some(8), false),
    ];
    for (preset, known, with_baseline) in cases {
        let rules = preset.rules();
        let opening = Position::start(rules, Side::South);
        let started = Instant::now();
        let solution = Solver::new(rules)?.with_book(false).solve(&opening)?;
        let (margin, nodes, took) = (solution.margin, solution.nodes, started.elapsed());
        assert!(known.is_none_or(|known| known == margin), "{rules} came out as {margin}");
        print!("{:<12} margin {margin:>3} {nodes:>10} nodes {took:>9.2?}", preset.name());
        if with_baseline {
            let started = Instant::now();
            assert_eq!(alpha_beta(rules, &opening, Side::South, -100, 100), margin);
            print!("   plain alpha-beta {:.2?}", started.elapsed());
        }
        println!();
    }
    Ok(())
}
