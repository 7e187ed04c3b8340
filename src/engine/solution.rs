//! What a solver answers, and the time that it has to do so.

use std::time::Duration;

use super::interface::SearchResult;
use crate::rules::{Pit, Position, Side};

/// What best play makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The final margin for the side to move, stores included; for South if the game is over.
    pub margin: i8,
    /// Whether the margin and the move are proven, rather than estimated when time ran out.
    pub exact: bool,
    /// A best move, unless the game is over.
    pub best: Option<Pit>,
    /// How many positions were searched.
    pub nodes: u64,
}

impl Solution {
    pub(super) fn of_finished(position: &Position) -> Solution {
        Solution { margin: position.lead(Side::South), exact: true, best: None, nodes: 0 }
    }

    pub(super) fn of_search(result: SearchResult, nodes: u64) -> Solution {
        Solution { margin: result.margin, exact: result.exact, best: Some(result.best), nodes }
    }
}

/// How long a search may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub limit: Option<Duration>,
    /// How much of the limit goes to a proof, before the rest goes to an estimate.
    pub proof_tenths: u32,
}

impl Allowance {
    /// For a position that is far too deep to prove, when no limit was set.
    pub const HOPELESS: Allowance =
        Allowance { limit: Some(Duration::from_secs(5)), proof_tenths: 3 };

    /// An equal share of what is left, so that a quick proof leaves more time for the others.
    pub fn share(self, spent: Duration, searches_left: u32) -> Allowance {
        Allowance { limit: self.limit.map(|all| all.saturating_sub(spent) / searches_left), ..self }
    }
}
