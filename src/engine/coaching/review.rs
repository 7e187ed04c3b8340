//! What best play would have made of each position of a game, and what that says of the players.

use std::cmp::Reverse;

use crate::rules::{Game, Pit, Side};

/// One verdict for each position of a game: before each move, and where it stopped.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// South's final margin under best play.
    pub south_margin: i8,
    pub exact: bool,
    /// `None` once the game is over.
    pub best: Option<Pit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// An index into the game's moves.
    pub index: usize,
    pub better: Pit,
    /// The fall in the mover's final margin.
    pub cost: u8,
    pub exact: bool,
    /// It changed the result under best play, and nothing changed it back.
    pub decided: bool,
}

/// A move where the mover had more than one pit to choose from.
struct Choice {
    mover: Side,
    mistake: Option<Mistake>,
    changed_result: bool,
}

/// A move that costs this many stones earns half marks, one that costs twice as many a quarter.
const HALVING_COST: f64 = 3.0;
const TURNING_POINTS: usize = 3;

impl Verdict {
    pub fn margin(self, side: Side) -> i8 {
        if side == Side::South { self.south_margin } else { self.south_margin.saturating_neg() }
    }

    /// Who wins under best play; `None` for a draw.
    pub fn leader(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.margin(side) > 0)
    }

    /// An estimate, corrected by the verdict after the move that was played, which has looked
    /// further. Without this the result could change hands at a move that was no mistake.
    pub(in crate::engine) fn corrected(self, mover: Side, played: Pit, next: Verdict) -> Verdict {
        if self.exact || (self.best != Some(played) && self.margin(mover) > next.margin(mover)) {
            return self;
        }
        Verdict { south_margin: next.south_margin, exact: false, best: Some(played) }
    }
}

impl Review {
    /// The mean mark of a side's choices, in percent; `None` if it never had a choice.
    pub fn accuracy(&self, game: &Game, side: Side) -> Option<u8> {
        let costs: Vec<u8> = self
            .choices(game)
            .filter(|choice| choice.mover == side)
            .map(|choice| choice.mistake.map_or(0, |mistake| mistake.cost))
            .collect();
        let marks: f64 =
            costs.iter().map(|&cost| 0.5_f64.powf(f64::from(cost) / HALVING_COST)).sum();
        // Rounding down keeps 100 for flawless play.
        (!costs.is_empty()).then(|| (100.0 * marks / costs.len() as f64) as u8)
    }

    /// In game order: the mistake that decided the game, if one did, and the few others that changed
    /// the result, or else cost the most.
    pub fn turning_points(&self, game: &Game) -> Vec<Mistake> {
        let mut ranked: Vec<(bool, Mistake)> = self
            .choices(game)
            .filter_map(|choice| Some((choice.changed_result, choice.mistake?)))
            .collect();
        ranked.sort_by_key(|&(changed, it)| Reverse((it.decided, changed, it.cost)));
        ranked.truncate(TURNING_POINTS);
        ranked.sort_by_key(|(_, mistake)| mistake.index);
        ranked.into_iter().map(|(_, mistake)| mistake).collect()
    }

    /// All of a side's mistakes, in game order.
    pub fn mistakes(&self, game: &Game, side: Side) -> Vec<Mistake> {
        let own = self.choices(game).filter(|choice| choice.mover == side);
        own.filter_map(|choice| choice.mistake).collect()
    }

    pub fn is_exact(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.exact)
    }

    /// The side that was losing in every position, the first included.
    pub fn lost_from_the_start(&self) -> Option<Side> {
        let always_behind = |side: &Side| self.verdicts.iter().all(|it| it.margin(*side) < 0);
        Side::BOTH.into_iter().find(always_behind)
    }

    fn choices<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = Choice> + 'a {
        let changes = |pair: &[Verdict]| pair[0].leader() != pair[1].leader();
        let last_change = self.verdicts.windows(2).rposition(changes);
        let steps = game.movers().zip(game.moves()).zip(self.verdicts.windows(2)).enumerate();
        steps.filter(|(index, _)| game.positions()[*index].legal_moves().count() > 1).map(
            move |(index, ((mover, played), verdicts))| {
                let (before, after) = (verdicts[0].margin(mover), verdicts[1].margin(mover));
                let better = verdicts[0].best.filter(|&best| best != played && after < before);
                let mistake = better.map(|better| Mistake {
                    index,
                    better,
                    cost: before.abs_diff(after),
                    exact: verdicts[0].exact && verdicts[1].exact,
                    decided: last_change == Some(index),
                });
                Choice { mover, mistake, changed_result: changes(verdicts) }
            },
        )
    }
}
