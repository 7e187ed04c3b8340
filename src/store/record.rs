//! A game as the club knows it: who plays, where, for what, and how far it has got.

use std::fmt;

use super::{ChannelId, GameId, GuildId, MessageId, Preferences, Timestamp, Uptime, UserId};
use crate::club::Level;
use crate::rules::{BySide, Game, Side};

#[derive(Clone, Debug)]
pub struct Record {
    pub id: GameId,
    /// Rises with every write, so that a writer with an old copy is refused.
    pub revision: u32,
    /// Rises whenever the position or the stage changes, a take-back included. Buttons carry it.
    pub step: u32,
    pub stage: Stage,
    pub home: Home,
    pub seats: BySide<Seat>,
    pub game: Game,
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
    /// When each player last moved.
    pub active: BySide<Uptime>,
    pub remind_at: Option<Uptime>,
    pub reminder: Option<Reminder>,
    /// What a player has offered, or what came of the offer. The next move clears it.
    pub notice: Option<(Side, Notice)>,
    /// The step of each player's last offer.
    pub offered: BySide<Option<u32>>,
    pub finished_at: Option<Timestamp>,
    pub ratings: Option<BySide<RatingChange>>,
    pub unshown: Option<Unshown>,
    /// The last look whose cause the players have been told.
    pub explained: Look,
}

/// A change that is not known to have reached the game's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unshown {
    pub revision: u32,
    /// Whether the mover has yet to see this turn at all.
    pub new_turn: bool,
}

/// How much of a message the chat accepts, the fullest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Look {
    Full,
    NoFiles,
    /// Nothing that a word filter could object to.
    Plain,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Draw,
}

impl Outcome {
    pub fn half_points(self, side: Side) -> u32 {
        match self {
            Outcome::Won(winner) if winner == side => 2,
            Outcome::Won(_) => 0,
            Outcome::Draw => 1,
        }
    }
}

/// Where a game's message is, and how it can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub reach: Reach,
    pub key: Option<EditKey>,
    /// The key before `key`, in case that one turns out not to work.
    pub spare_key: Option<EditKey>,
}

impl Home {
    /// Gives up the key for the spare. Returns whether there was one to give up.
    pub fn drop_key(&mut self) -> bool {
        std::mem::replace(&mut self.key, self.spare_key.take()).is_some()
    }
}

/// What the bot may do in a channel. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Answer commands and clicks.
    Answers,
    /// Edit its own messages at any time.
    Edits,
    /// Post unasked, as reminders need.
    Posts,
}

/// A front end's short-lived right to edit one message. Only that front end reads the secret.
#[derive(Clone, PartialEq, Eq)]
pub struct EditKey {
    pub secret: String,
    pub until: Timestamp,
}

impl fmt::Debug for EditKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EditKey").field("until", &self.until).finish_non_exhaustive()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Player, Preferences),
    Bot(Level),
    /// Open to anyone in a challenge; after that, a person who asked to be forgotten.
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    /// The name shown in this server.
    pub name: String,
    pub username: String,
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Seat::Person(player, _) => Some(player),
            Seat::Bot(_) | Seat::Empty => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player().map(|player| player.id)
    }

    pub fn preferences(&self) -> Preferences {
        match self {
            Seat::Person(_, preferences) => *preferences,
            Seat::Bot(_) | Seat::Empty => Preferences::default(),
        }
    }
}

/// Whether a game is rated, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub message: MessageId,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

impl Record {
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].user() == Some(user))
    }

    /// The bot's level, if it plays. It always sits North.
    pub fn bot(&self) -> Option<Level> {
        match self.seats.north {
            Seat::Bot(level) => Some(level),
            Seat::Person(..) | Seat::Empty => None,
        }
    }

    pub fn first_mover(&self) -> Side {
        self.game.start().turn().unwrap_or(Side::South)
    }

    /// The side to move, while the game runs.
    pub fn turn(&self) -> Option<Side> {
        self.game.position().turn().filter(|_| self.stage == Stage::Playing)
    }

    pub fn is_bots_turn(&self) -> bool {
        self.bot().is_some() && self.turn() == Some(Side::North)
    }

    pub fn turn_is_unseen(&self) -> bool {
        self.turn().is_some() && self.unshown.is_some_and(|unshown| unshown.new_turn)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    /// Whether the challenge was ever accepted.
    pub fn has_begun(&self) -> bool {
        !matches!(
            self.stage,
            Stage::Challenge | Stage::Over(Ending::Declined | Ending::Withdrawn | Ending::Expired)
        )
    }

    pub fn both_have_moved(&self) -> bool {
        self.game.sowings().iter().any(|sowing| sowing.mover != self.first_mover())
    }

    /// The result of a finished game that counts.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(Ending::PlayedOut) => {
                Some(self.game.position().leader().map_or(Outcome::Draw, Outcome::Won))
            }
            _ if !self.both_have_moved() => None,
            Stage::Over(Ending::Resigned(loser) | Ending::OutOfTime(loser)) => {
                Some(Outcome::Won(loser.opponent()))
            }
            Stage::Over(Ending::DrawAgreed) => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// Half points in the series, this game's included.
    pub fn series_score(&self) -> BySide<u32> {
        BySide::from_fn(|side| {
            self.series[side] + self.outcome().map_or(0, |outcome| outcome.half_points(side))
        })
    }

    /// A reminder whose turn has passed, and which should be deleted.
    pub fn stale_reminder(&self) -> Option<Reminder> {
        self.reminder.filter(|reminder| reminder.step != self.step)
    }

    /// When the bot next has something to do for this game unasked.
    pub fn wake_at(&self) -> Option<Uptime> {
        if self.is_bots_turn() || self.stale_reminder().is_some() {
            Some(self.active.south.max(self.active.north))
        } else if self.is_over() {
            None
        } else {
            Some(self.remind_at.map_or(self.deadline, |at| at.min(self.deadline)))
        }
    }
}
