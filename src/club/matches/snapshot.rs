//! All that a match consists of, as plain data that can be stored.

use crate::club::ids::{GameId, GuildId, TournamentId};
use crate::club::player::Seat;
use crate::club::rating::RatingChange;
use crate::club::time::{Timestamp, Uptime};
use crate::club::time_control::TimeControl;
use crate::i18n::Locale;
use crate::rules::{BySide, Game, Side};

/// It may hold anything, and becomes a match only through `Match::restore`.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub id: GameId,
    /// Rises whenever the position or the stage changes, a take-back included. Buttons carry it.
    pub step: u32,
    pub stage: Stage,
    pub guild: Option<GuildId>,
    pub locale: Locale,
    pub seats: BySide<Seat>,
    pub record: Game,
    pub clock: TimeControl,
    /// On a whole-game clock, the seconds that each player had when this turn began.
    pub time_left: BySide<i64>,
    pub tournament: Option<TournamentGame>,
    /// Who has answered the call to a tournament game.
    pub ready: BySide<bool>,
    pub stakes: Stakes,
    /// The roll that chose the first mover. A rematch has none.
    pub dice: Option<BySide<u8>>,
    /// The game that this is a rematch of.
    pub previous: Option<GameId>,
    /// Half points won in the series before this game.
    pub series: BySide<u32>,
    /// When the challenge or the grace period expires, or the mover runs out of time.
    pub deadline: Uptime,
    /// Whether this turn, or the call to a tournament game, has yet to be shown. Its clock waits.
    pub turn_unseen: bool,
    /// When each player last moved.
    pub active: BySide<Uptime>,
    /// When to call the mover back or, once the game is over, to tell the result.
    pub remind_at: Option<Uptime>,
    /// What a player has offered or done, which the board tells until play has moved on.
    pub notice: Option<(Side, Notice)>,
    /// The step of each player's last offer of a draw.
    pub offered_draw: BySide<Option<u32>>,
    /// The step at which each player last asked for a take-back.
    pub asked_back: BySide<Option<u32>>,
    pub hints: Hints,
    pub finished_at: Option<Timestamp>,
    pub ratings: Option<BySide<RatingChange>>,
}

/// A game's place in its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentGame {
    pub tournament: TournamentId,
    /// From 1. An arena has no rounds.
    pub round: Option<u8>,
    /// Which of its pairing's games it is, from 1, and how many there are.
    pub number: u8,
    pub of: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// In a tournament, the players have been called and are not both there yet.
    Challenge,
    Playing,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Declined,
    Withdrawn,
    Expired,
    PlayedOut,
    Resigned(Side),
    OutOfTime(Side),
    DrawAgreed,
    /// A turn could never be shown, so nobody has lost.
    Unseen,
    /// Its tournament ended before it began.
    Cancelled,
    /// The host took this player out of the tournament in mid-game. No rating changes.
    Removed(Side),
}

/// Whether a game is rated, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Rated,
    Friendly,
    ChangedRules,
    /// A relay game from its usual start, which the first player can win alone.
    UsualStart,
    DailyLimit,
    /// The limit is reached if games against a forgotten person were this pair's, as they may be.
    LimitWithForgotten,
    NoServer,
    /// An organiser has barred one of the players from ratings.
    Barred,
    Bot,
    /// Against the bot, from a position that the player chose.
    SetUp,
    /// One account plays both sides.
    OneDevice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Offered(Offer),
    /// The other player said no.
    Refused(Offer),
    /// This player moved while the offer was open.
    PlayedOn(Offer),
    TookBack,
    /// The strongest bot could not prove a move of this turn.
    Estimated,
}

/// The hints taken in a game between two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub taken: BySide<u32>,
    /// Asking again at the same step is the same hint.
    pub last_step: Option<u32>,
}
