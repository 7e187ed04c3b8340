//! All that a tournament consists of, and what can be read from it.

use std::ops::Deref;

use crate::club::ids::{GameId, GuildId, TournamentId, UserId};
use crate::club::player::Player;
use crate::club::time::{Timestamp, Uptime};
use crate::club::time_control::TimeControl;
use crate::i18n::Locale;
use crate::rules::{BySide, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss,
    Knockout,
    Arena,
}

impl Format {
    pub const ALL: [Format; 3] = [Format::Swiss, Format::Knockout, Format::Arena];

    pub const fn name(self) -> &'static str {
        match self {
            Format::Swiss => "swiss",
            Format::Knockout => "knockout",
            Format::Arena => "arena",
        }
    }

    pub fn from_name(name: &str) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.name() == name)
    }
}

/// What the host has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub format: Format,
    pub rules: Rules,
    pub clock: TimeControl,
    pub wants_rated: bool,
    /// The games of a pairing: one, or two with the start swapped.
    pub games: u8,
    /// Settled at the start, unless the host of a Swiss has chosen. An arena has none.
    pub rounds: Option<u8>,
    /// How long an arena lasts.
    pub minutes: Option<u8>,
    /// Without it, only the host starts it.
    pub starts_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Open,
    Running,
    Over(Finish),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Completed,
    /// A Swiss had rounds to go, but no way to pair them.
    NoPairingLeft,
    CalledOff,
    TooFewPlayers,
    NeverStarted,
    /// No game of a whole round could be shown.
    OutOfReach,
}

impl Finish {
    /// Whether its table names a winner.
    pub fn counts(self) -> bool {
        matches!(self, Finish::Completed | Finish::NoPairingLeft)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    In,
    Left,
    /// They missed a game, and are not paired until they join again.
    Absent,
    Removed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// `None` once they have been forgotten.
    pub player: Option<Player>,
    /// When they joined. It seeds them.
    pub rating: f64,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Side),
    Drawn,
    /// Nobody scores.
    Void,
    /// Its first game could not be shown, through no fault of the players.
    Unseen,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// From 1, and 0 in an arena.
    pub round: u8,
    /// Places in the list of entrants. South starts the first game, and an empty seat is a bye.
    pub players: BySide<Option<usize>>,
    pub games: Vec<GameId>,
    /// How many of those have been scored.
    pub scored: u8,
    pub half_points: BySide<u32>,
    pub stones: BySide<u32>,
    pub verdict: Option<Verdict>,
}

impl Pairing {
    pub fn side_of(&self, entrant: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == Some(entrant))
    }

    /// The two entrants, unless it is a bye.
    pub fn pair(&self) -> Option<BySide<usize>> {
        Some(BySide { south: self.players.south?, north: self.players.north? })
    }

    /// The game that it waits for.
    pub fn game_in_hand(&self) -> Option<GameId> {
        self.games.get(usize::from(self.scored)).copied().filter(|_| self.verdict.is_none())
    }
}

/// It may hold anything, and becomes a tournament only through [`Tournament::restore`].
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub id: TournamentId,
    pub guild: GuildId,
    pub locale: Locale,
    /// `None` once they have been forgotten.
    pub host: Option<Player>,
    pub plan: Plan,
    /// Draws its shuffled starts.
    pub seed: u32,
    pub opened_at: Timestamp,
    pub phase: Phase,
    /// When a running arena ends.
    pub ends_at: Option<Uptime>,
    /// In the order of joining. From the start on, nobody changes place.
    pub entrants: Vec<Entrant>,
    /// In the order of their making.
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub(super) state: State,
}

impl Deref for Tournament {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Tournament {
    /// `None` if a pairing names somebody who is not an entrant.
    pub fn restore(state: State) -> Option<Tournament> {
        let seats = state.pairings.iter().flat_map(|it| [it.players.south, it.players.north]);
        let is_sound = seats.flatten().all(|entrant| entrant < state.entrants.len());
        is_sound.then_some(Tournament { state })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn is_hosted_by(&self, user: UserId) -> bool {
        self.host.as_ref().is_some_and(|host| host.id == user)
    }

    pub fn entrant(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|it| it.player.as_ref().is_some_and(|it| it.id == user))
    }

    pub fn is_in(&self, entrant: usize) -> bool {
        self.entrants[entrant].presence == Presence::In
    }

    /// The latest round that has been paired.
    pub fn round(&self) -> u8 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn pairings_of_round(&self, round: u8) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }

    pub fn last_pairing_of(&self, entrant: usize) -> Option<&Pairing> {
        self.pairings.iter().rfind(|pairing| pairing.side_of(entrant).is_some())
    }

    pub fn is_playing(&self, entrant: usize) -> bool {
        self.last_pairing_of(entrant).is_some_and(|pairing| pairing.verdict.is_none())
    }

    pub fn is_knocked_out(&self, entrant: usize) -> bool {
        let has_lost = |it: &Pairing| it.verdict.is_some() && self.winner_of(it) != Some(entrant);
        self.plan.format == Format::Knockout && self.last_pairing_of(entrant).is_some_and(has_lost)
    }

    pub fn winner_of(&self, pairing: &Pairing) -> Option<usize> {
        match pairing.verdict? {
            Verdict::Won(side) => pairing.players[side],
            // Somebody must go through.
            Verdict::Drawn | Verdict::Unseen if self.plan.format == Format::Knockout => {
                self.by_seed().into_iter().find(|&entrant| pairing.side_of(entrant).is_some())
            }
            _ => None,
        }
    }

    /// Every entrant, the highest rated first, and then the earliest to join.
    pub fn by_seed(&self) -> Vec<usize> {
        let mut all: Vec<usize> = (0..self.entrants.len()).collect();
        all.sort_by(|&a, &b| self.entrants[b].rating.total_cmp(&self.entrants[a].rating));
        all
    }
}
