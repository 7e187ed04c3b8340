//! What a game's ending does to its pairing, and what a player's going does to their game.

use std::cmp::Ordering;

use super::state::{Format, Pairing, Presence, Tournament, Verdict};
use crate::club::ids::GameId;
use crate::club::matches::{Ending, Match, Stage};
use crate::club::time::Uptime;
use crate::rules::{BySide, Side};

impl Tournament {
    /// Scores a game that is over, once. Any other game changes nothing.
    pub fn record(&mut self, game: &Match) {
        let (Some(at), Stage::Over(ending)) = (self.pairing_of(game.id()), game.stage()) else {
            return;
        };
        let (all, is_arena) = (self.all_stones(), self.plan.format == Format::Arena);
        let stores = BySide::from_fn(|side| u32::from(game.position().store(side)));
        let stones = match ending {
            _ if self.is_over() => return self.state.pairings[at].verdict = Some(Verdict::Void),
            Ending::PlayedOut => stores,
            // The loser keeps their store, but cannot keep half of the stones.
            Ending::Resigned(loser) | Ending::OutOfTime(loser) | Ending::Removed(loser) => {
                let kept = stores[loser].min(all / 2 - 1);
                BySide::from_fn(|side| if side == loser { kept } else { all - kept })
            }
            Ending::Unseen if self.pairings[at].scored == 0 => {
                self.set_aside(at, BySide::from_fn(|_| is_arena));
                let verdict = if is_arena { Verdict::Void } else { Verdict::Unseen };
                return self.state.pairings[at].verdict = Some(verdict);
            }
            Ending::DrawAgreed | Ending::Unseen => BySide::from_fn(|_| all / 2),
            Ending::Expired => {
                let absent = BySide::from_fn(|side| !game.is_ready(side));
                self.set_aside(at, absent);
                return self.forfeit(at, absent);
            }
            // An arena pairs at once, so the call is the only moment at which to stop.
            Ending::Withdrawn | Ending::Declined | Ending::Cancelled => {
                let gone = if ending == Ending::Withdrawn { Side::South } else { Side::North };
                return self.forfeit(at, BySide::from_fn(|side| is_arena || side == gone));
            }
        };
        let (games, gone) = (self.plan.games, self.gone(at));
        let pairing = &mut self.state.pairings[at];
        pairing.score(stones);
        if gone.south || gone.north {
            self.forfeit(at, gone);
        } else if pairing.scored >= games {
            pairing.verdict = Some(pairing.judge());
        }
    }

    /// The seats of a pairing that nobody will come to.
    fn gone(&self, at: usize) -> BySide<bool> {
        BySide::from_fn(|side| !self.pairings[at].players[side].is_some_and(|it| self.is_in(it)))
    }

    /// Whoever is still there wins the pairing, and its remaining games with all their stones.
    pub(super) fn forfeit(&mut self, at: usize, gone: BySide<bool>) {
        let (games, all) = (self.plan.games, self.all_stones());
        let pairing = &mut self.state.pairings[at];
        let present = Side::BOTH.into_iter().find(|&side| !gone[side]);
        while present.is_some() && pairing.pair().is_some() && pairing.scored < games {
            pairing.score(BySide::from_fn(|side| if gone[side] { 0 } else { all }));
        }
        pairing.verdict = Some(match present {
            Some(side) => Verdict::Won(side),
            None if pairing.scored == 0 => Verdict::Void,
            None => pairing.judge(),
        });
    }

    /// Games that the tournament no longer waits for, since it is over or a player has gone.
    pub fn games_to_stop(&self) -> Vec<GameId> {
        let in_hand =
            self.pairings.iter().enumerate().filter_map(|(at, it)| Some((at, it.game_in_hand()?)));
        let is_off = |at| self.is_over() || self.gone(at) != BySide::default();
        in_hand.filter(|&(at, _)| is_off(at)).map(|(_, game)| game).collect()
    }

    /// Settles one of those games, and returns whether that changed it. One that is being played
    /// when the tournament ends goes on, and counts for nothing here.
    pub fn stop(&mut self, game: &mut Match, now: Uptime) -> bool {
        let Some(at) = self.pairing_of(game.id()) else { return false };
        if self.is_over() {
            self.state.pairings[at].verdict = Some(Verdict::Void);
            return game.cancel().is_ok();
        }
        let is_changed = Side::BOTH.into_iter().any(|side| {
            match self.pairings[at].players[side].map(|it| self.entrants[it].presence) {
                Some(Presence::In) => false,
                Some(Presence::Removed) => game.remove(side, now).is_ok(),
                _ => game.leave(side, now).is_ok(),
            }
        });
        self.record(game);
        is_changed
    }

    fn set_aside(&mut self, at: usize, absent: BySide<bool>) {
        for side in Side::BOTH.into_iter().filter(|&side| absent[side]) {
            if let Some(entrant) = self.pairings[at].players[side].filter(|&it| self.is_in(it)) {
                self.state.entrants[entrant].presence = Presence::Absent;
            }
        }
    }

    fn pairing_of(&self, game: GameId) -> Option<usize> {
        self.pairings.iter().rposition(|pairing| pairing.game_in_hand() == Some(game))
    }

    fn all_stones(&self) -> u32 {
        2 * u32::from(self.plan.rules.pits()) * u32::from(self.plan.rules.stones())
    }
}

impl Pairing {
    /// Adds a game, which whoever has more of its stones has won.
    fn score(&mut self, stones: BySide<u32>) {
        for side in Side::BOTH {
            self.stones[side] += stones[side];
            self.half_points[side] += match stones[side].cmp(&stones[side.opponent()]) {
                Ordering::Greater => 2,
                Ordering::Equal => 1,
                Ordering::Less => 0,
            };
        }
        self.scored += 1;
    }

    /// By games, and then by stones.
    fn judge(&self) -> Verdict {
        let [south, north] = Side::BOTH.map(|side| (self.half_points[side], self.stones[side]));
        match south.cmp(&north) {
            Ordering::Greater => Verdict::Won(Side::South),
            Ordering::Equal => Verdict::Drawn,
            Ordering::Less => Verdict::Won(Side::North),
        }
    }
}
