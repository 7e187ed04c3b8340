//! Who plays whom, for what, and with what result. Pure, with no I/O.

mod analysis_board;
mod fair_play;
mod game_message;
mod ids;
mod level;
mod location;
mod matches;
pub mod organiser;
mod outcome;
mod player;
mod ranking;
mod rating;
mod server;
mod start_time;
mod time;
mod time_control;
pub mod tournament;
mod zone;
mod zone_names;

pub use self::time::{DAY, Day, HOUR, MINUTE, Moment, Timestamp, Uptime};
pub use analysis_board::{AnalysisBoard, Step};
pub use fair_play::FairPlay;
pub use game_message::{GameMessage, Look, PrivateBoard, Reminder};
pub use ids::{AnalysisId, ChannelId, GameId, GuildId, MessageId, RoleId, TournamentId, UserId};
pub use level::Level;
pub use location::{EditKey, MessageLocation, Reach};
pub use matches::{
    ClockReading, Denied, Ending, Hints, Match, Notice, Offer, PlayerResult, RATED_GAMES_A_DAY,
    RatedLately, Snapshot, Stage, Stakes, Terms, TournamentGame, Venue,
};
pub use outcome::{Outcome, Tally};
pub use player::{Player, Preferences, Seat};
pub use ranking::{Leaderboard, Ranking};
pub use rating::{Rating, RatingChange, is_provisional};
pub use server::{Hosts, Member, ServerSettings, Setting, Unsettable};
pub use start_time::{BadStartTime, LATEST_START, start_time};
pub use time_control::TimeControl;
pub use zone::Zone;
