//! All that a match consists of, as plain data that can be stored.

use crate::club::ids::{GameId, GuildId};
use crate::club::player::Seat;
use crate::club::rating::RatingChange;
use crate::club::time::{Timestamp, Uptime};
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
    /// Seconds a move.
    pub clock: i64,
    pub stakes: Stakes,
    /// The roll that chose the first mover. A rematch has none.
    pub dice: Option<BySide<u8>>,
    /// The game that this is a rematch of.
    pub previous: Option<GameId>,
    /// Half points won in the series before this game.
    pub series: BySide<u32>,
    /// When the challenge expires or the mover runs out of time.
    pub deadline: Uptime,
    /// Whether the mover has yet to be shown this turn. Their clock waits for that.
    pub turn_unseen: bool,
    /// When each player last moved.
    pub active: BySide<Uptime>,
    pub remind_at: Option<Uptime>,
    /// What a player has offered, or what came of the offer. The next move clears it.
    pub notice: Option<(Side, Notice)>,
    /// The step of each player's last offer.
    pub offered: BySide<Option<u32>>,
    pub finished_at: Option<Timestamp>,
    pub ratings: Option<BySide<RatingChange>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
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
}

/// Whether a game is rated, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Rated,
    Friendly,
    ChangedRules,
    DailyLimit,
    NoServer,
    Bot,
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
    TookBack,
}
