//! What an organiser can ask of members and seasons and not get.

#[derive(Debug)]
pub enum OrganiserRefusal {
    /// `player` is a bot.
    NotAPerson,
    /// It is no rated game of that member in this server.
    NoSuchGame,
    AlreadyVoided,
    NothingToVoid,
    /// This server has no such season, or not in the state that the button needs.
    NoSuchSeason,
    AlreadyClosed(u32),
}
