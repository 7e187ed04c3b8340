//! How one pairing stands, and why.

use super::state::{Pairing, Tournament, Verdict};
use crate::club::ids::GameId;
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    NotYet,
    AfterOneGame,
    Games,
    Stones,
    /// Level on both, in a knockout.
    Seed,
    /// The player who was ahead has gone.
    Walkover,
    Drawn,
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub decision: Decision,
    pub winner: Option<Side>,
    pub half_points: BySide<u32>,
    pub stones: BySide<u32>,
}

/// What a game's own message tells of its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameReport {
    pub score: Score,
    /// Whether no later game of its pairing has been called.
    pub is_latest: bool,
    pub takes_entries: bool,
}

impl Tournament {
    pub fn score(&self, pairing: &Pairing) -> Score {
        let Pairing { half_points, stones, .. } = *pairing;
        let winner = self.winner_of(pairing).and_then(|it| pairing.side_of(it));
        let lead = |side: Side| {
            [half_points, stones].map(|count| count[side].cmp(&count[side.opponent()]) as i8)
        };
        let decision = match (pairing.verdict, winner.map(lead)) {
            (None, _) if pairing.scored == 0 => Decision::NotYet,
            (None, _) => Decision::AfterOneGame,
            (Some(Verdict::Void), _) => Decision::Void,
            (_, None) => Decision::Drawn,
            (_, Some([1, _])) => Decision::Games,
            (_, Some([0, 1])) => Decision::Stones,
            (Some(Verdict::Won(_)), _) => Decision::Walkover,
            (_, Some(_)) => Decision::Seed,
        };
        Score { decision, winner, half_points, stones }
    }

    pub fn report(&self, game: GameId) -> Option<GameReport> {
        let pairing = self.pairings.iter().rfind(|it| it.games.contains(&game))?;
        Some(GameReport {
            score: self.score(pairing),
            is_latest: pairing.games.last() == Some(&game),
            takes_entries: self.takes_entries(),
        })
    }
}
