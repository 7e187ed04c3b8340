//! Between a `games` row and a [`Record`]. A row is trusted only once its moves have replayed.

use super::{
    ChannelId, EditKey, Ending, GameId, GuildId, Home, Look, MessageId, Notice, Offer, Player,
    Preferences, RatingChange, Reach, Record, Reminder, Result, Seat, Stage, Stakes, Timestamp,
    Unshown, Uptime, UserId, invalid,
};
use crate::club::Level;
use crate::rules::{BySide, Game, Side, parse_moves};

/// A query for whole records; the argument is the SQL that picks and orders them.
macro_rules! select_games {
    ($rest:literal) => {
        sqlx::query_as::<_, $crate::store::game_row::GameRow>(concat!(
            "SELECT g.*,
                s.reminders AS south_reminders, s.high_contrast AS south_contrast, s.text_board AS south_text,
                n.reminders AS north_reminders, n.high_contrast AS north_contrast, n.text_board AS north_text,
                u.revision AS unshown_revision, u.new_turn
             FROM games g LEFT JOIN players s ON s.id = g.south LEFT JOIN players n ON n.id = g.north
                LEFT JOIN unshown u ON u.game = g.id ",
            $rest
        ))
    };
}
pub(super) use select_games;

#[derive(sqlx::FromRow)]
pub(super) struct GameRow {
    id: GameId,
    revision: u32,
    step: u32,
    stage: String,
    guild: Option<GuildId>,
    channel: ChannelId,
    rules: String,
    clock: i64,
    stakes: Stakes,
    south: Option<UserId>,
    south_name: Option<String>,
    south_username: Option<String>,
    south_reminders: Option<bool>,
    south_contrast: Option<bool>,
    south_text: Option<bool>,
    north: Option<UserId>,
    north_name: Option<String>,
    north_username: Option<String>,
    north_reminders: Option<bool>,
    north_contrast: Option<bool>,
    north_text: Option<bool>,
    bot_level: Option<String>,
    first_mover: String,
    south_die: Option<u8>,
    north_die: Option<u8>,
    moves: String,
    previous: Option<GameId>,
    south_series: u32,
    north_series: u32,
    deadline: Uptime,
    south_active: Uptime,
    north_active: Uptime,
    remind_at: Option<Uptime>,
    reminder: Option<MessageId>,
    reminder_step: Option<u32>,
    notice: Option<String>,
    notice_side: Option<String>,
    south_offered: Option<u32>,
    north_offered: Option<u32>,
    message: Option<MessageId>,
    by_channel: bool,
    edit_key: Option<String>,
    edit_until: Option<Timestamp>,
    spare_key: Option<String>,
    spare_until: Option<Timestamp>,
    may_post: bool,
    explained: Look,
    unshown_revision: Option<u32>,
    new_turn: Option<bool>,
    ending: Option<String>,
    ending_side: Option<String>,
    finished_at: Option<Timestamp>,
    south_before: Option<f64>,
    south_after: Option<f64>,
    north_before: Option<f64>,
    north_after: Option<f64>,
}

const NOTICES: [Notice; 5] = [
    Notice::Offered(Offer::Draw),
    Notice::Offered(Offer::TakeBack),
    Notice::Refused(Offer::Draw),
    Notice::Refused(Offer::TakeBack),
    Notice::TookBack,
];

pub(super) fn notice_name(notice: Notice) -> &'static str {
    match notice {
        Notice::Offered(Offer::Draw) => "draw-offered",
        Notice::Offered(Offer::TakeBack) => "take-back-asked",
        Notice::Refused(Offer::Draw) => "draw-refused",
        Notice::Refused(Offer::TakeBack) => "take-back-refused",
        Notice::TookBack => "took-back",
    }
}

/// The `stage`, `ending` and `ending_side` columns.
pub(super) fn stage_columns(
    stage: Stage,
) -> (&'static str, Option<&'static str>, Option<&'static str>) {
    let (ending, side) = match stage {
        Stage::Challenge => return ("challenge", None, None),
        Stage::Playing => return ("playing", None, None),
        Stage::Over(Ending::Declined) => ("declined", None),
        Stage::Over(Ending::Withdrawn) => ("withdrawn", None),
        Stage::Over(Ending::Expired) => ("expired", None),
        Stage::Over(Ending::PlayedOut) => ("played-out", None),
        Stage::Over(Ending::DrawAgreed) => ("draw-agreed", None),
        Stage::Over(Ending::Unseen) => ("unseen", None),
        Stage::Over(Ending::Resigned(side)) => ("resigned", Some(side.name())),
        Stage::Over(Ending::OutOfTime(side)) => ("out-of-time", Some(side.name())),
    };
    ("over", Some(ending), side)
}

fn side_named(name: Option<&str>) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| Some(side.name()) == name)
}

fn seat(
    id: Option<UserId>,
    name: Option<String>,
    username: Option<String>,
    chosen: [Option<bool>; 3],
) -> Seat {
    let preferences = match chosen {
        [Some(reminders), Some(high_contrast), Some(text_board)] => {
            Preferences { reminders, high_contrast, text_board }
        }
        _ => Preferences::default(),
    };
    id.map_or(Seat::Empty, |id| {
        Seat::Person(
            Player { id, name: name.unwrap_or_default(), username: username.unwrap_or_default() },
            preferences,
        )
    })
}

fn key(secret: Option<String>, until: Option<Timestamp>) -> Option<EditKey> {
    Some(EditKey { secret: secret?, until: until? })
}

fn both<T>(south: Option<T>, north: Option<T>) -> Option<BySide<T>> {
    south.zip(north).map(|(south, north)| BySide { south, north })
}

impl GameRow {
    fn stage(&self) -> Option<Stage> {
        let side = side_named(self.ending_side.as_deref());
        Some(match (self.stage.as_str(), self.ending.as_deref()) {
            ("challenge", None) => Stage::Challenge,
            ("playing", None) => Stage::Playing,
            ("over", Some(ending)) => Stage::Over(match ending {
                "declined" => Ending::Declined,
                "withdrawn" => Ending::Withdrawn,
                "expired" => Ending::Expired,
                "played-out" => Ending::PlayedOut,
                "draw-agreed" => Ending::DrawAgreed,
                "unseen" => Ending::Unseen,
                "resigned" => Ending::Resigned(side?),
                "out-of-time" => Ending::OutOfTime(side?),
                _ => return None,
            }),
            _ => return None,
        })
    }

    fn replay(&self) -> Option<Game> {
        let mut game = Game::new(self.rules.parse().ok()?, side_named(Some(&self.first_mover))?);
        for pit in parse_moves(&self.moves).ok()? {
            game.play(pit).ok()?;
        }
        Some(game)
    }

    pub(super) fn into_record(self) -> Result<Record> {
        let id = self.id;
        let problem = |what: &str| invalid(format_args!("game {id} {what}"));
        let game = self.replay().ok_or_else(|| problem("does not replay"))?;
        let stage = self
            .stage()
            .filter(|&stage| {
                (stage == Stage::Over(Ending::PlayedOut)) == game.position().turn().is_none()
            })
            .ok_or_else(|| problem("has a result that its moves do not give"))?;
        let south_chose = [self.south_reminders, self.south_contrast, self.south_text];
        let north_chose = [self.north_reminders, self.north_contrast, self.north_text];
        let south = seat(self.south, self.south_name, self.south_username, south_chose);
        let north = match self.bot_level {
            Some(level) => {
                Seat::Bot(Level::from_name(&level).ok_or_else(|| problem("has no such level"))?)
            }
            None => seat(self.north, self.north_name, self.north_username, north_chose),
        };
        let notice =
            NOTICES.into_iter().find(|&notice| Some(notice_name(notice)) == self.notice.as_deref());
        let change = |before: Option<f64>, after: Option<f64>| {
            Some(RatingChange { before: before?, after: after? })
        };
        Ok(Record {
            id,
            revision: self.revision,
            step: self.step,
            stage,
            home: Home {
                guild: self.guild,
                channel: self.channel,
                message: self.message,
                reach: match (self.by_channel, self.may_post) {
                    (false, _) => Reach::Answers,
                    (true, false) => Reach::Edits,
                    (true, true) => Reach::Posts,
                },
                key: key(self.edit_key, self.edit_until),
                spare_key: key(self.spare_key, self.spare_until),
            },
            seats: BySide { south, north },
            game,
            clock: self.clock,
            stakes: self.stakes,
            dice: both(self.south_die, self.north_die),
            previous: self.previous,
            series: BySide { south: self.south_series, north: self.north_series },
            deadline: self.deadline,
            active: BySide { south: self.south_active, north: self.north_active },
            remind_at: self.remind_at,
            reminder: self
                .reminder
                .zip(self.reminder_step)
                .map(|(message, step)| Reminder { message, step }),
            notice: side_named(self.notice_side.as_deref()).zip(notice),
            offered: BySide { south: self.south_offered, north: self.north_offered },
            finished_at: self.finished_at,
            ratings: both(
                change(self.south_before, self.south_after),
                change(self.north_before, self.north_after),
            ),
            unshown: (self.unshown_revision.zip(self.new_turn))
                .map(|(revision, new_turn)| Unshown { revision, new_turn }),
            explained: self.explained,
        })
    }
}

pub(super) fn records(rows: Vec<GameRow>) -> Result<Vec<Record>> {
    rows.into_iter().map(GameRow::into_record).collect()
}
