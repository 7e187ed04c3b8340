//! The table: points, tie-breaks and the winner.

use std::cmp::Reverse;

use super::state::{Format, Pairing, Phase, Tournament, Verdict};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// From 1. Those whom no tie-break parts share a rank.
    pub rank: u32,
    pub entrant: usize,
    pub half_points: u32,
    /// The opponents' half points. Only a Swiss has it.
    pub buchholz: u32,
    /// The same, each times the half points won against them: so quarter points.
    pub sonneborn_berger: u32,
    /// Stones won, less stones lost. A knockout has none.
    pub stones: i32,
}

impl Row {
    fn merit(&self) -> (u32, u32, u32, i32) {
        (self.half_points, self.buchholz, self.sonneborn_berger, self.stones)
    }
}

impl Tournament {
    /// A pairing that is won is a point, as is a bye, and a drawn one is half.
    fn half_points_in(&self, pairing: &Pairing, side: Side) -> u32 {
        match (self.winner_of(pairing), pairing.verdict) {
            (Some(winner), _) => 2 * u32::from(pairing.players[side] == Some(winner)),
            (None, Some(Verdict::Drawn | Verdict::Unseen)) => 1,
            (None, _) => 0,
        }
    }

    /// Each seat of each pairing that is settled, with its entrant.
    fn settled_seats(&self) -> impl Iterator<Item = (&Pairing, Side, usize)> {
        let settled =
            self.pairings.iter().filter(|it| it.verdict.is_some_and(|it| it != Verdict::Void));
        let seats = settled.flat_map(|pairing| Side::BOTH.map(|side| (pairing, side)));
        seats.filter_map(|(pairing, side)| Some((pairing, side, pairing.players[side]?)))
    }

    /// For every entrant.
    pub(super) fn half_points(&self) -> Vec<u32> {
        let mut points = vec![0; self.entrants.len()];
        for (pairing, side, entrant) in self.settled_seats() {
            points[entrant] += self.half_points_in(pairing, side);
        }
        points
    }

    /// The best first, without those who were removed.
    pub fn table(&self) -> Vec<Row> {
        let (points, format) = (self.half_points(), self.plan.format);
        let row = |(entrant, &half_points)| Row { entrant, half_points, ..Row::default() };
        let mut rows: Vec<Row> = points.iter().enumerate().map(row).collect();
        for (pairing, side, entrant) in self.settled_seats() {
            let Some(opponent) = pairing.players[side.opponent()] else { continue };
            let row = &mut rows[entrant];
            if format == Format::Swiss {
                row.buchholz += points[opponent];
                row.sonneborn_berger += points[opponent] * self.half_points_in(pairing, side);
            }
            if format != Format::Knockout {
                let [won, lost] =
                    [side, side.opponent()].map(|it| pairing.stones[it].cast_signed());
                row.stones += won - lost;
            }
        }
        let mut table: Vec<Row> = self.players().map(|entrant| rows[entrant]).collect();
        table.sort_by_key(|row| Reverse(row.merit()));
        for at in 0..table.len() {
            table[at].rank = 1 + table.partition_point(|it| it.merit() > table[at].merit()) as u32;
        }
        table
    }

    /// Empty until it is over, and if nobody won anything.
    pub fn winners(&self) -> Vec<usize> {
        if !matches!(self.phase, Phase::Over(finish) if finish.counts()) {
            return Vec::new();
        } else if self.plan.format == Format::Knockout {
            return Vec::from_iter(self.pairings.last().and_then(|last| self.winner_of(last)));
        }
        let best = self.table().into_iter().filter(|row| row.rank == 1 && row.half_points > 0);
        best.map(|row| row.entrant).collect()
    }
}
