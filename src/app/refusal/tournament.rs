//! What cannot be done with a tournament.

use crate::club::tournament::{Format, NotAllowed};
use crate::club::{BadStartTime, Hosts, Zone};

#[derive(Debug)]
pub enum TournamentRefusal {
    MayNotHost(Hosts),
    /// The bot may not post here unasked.
    CannotPost {
        in_thread: bool,
    },
    TooManyHosted(usize),
    TooManyHere(usize),
    /// The option that this format does not have.
    NotForFormat(&'static str, Format),
    CannotShuffle,
    BadStartTime(BadStartTime, Zone),
    NotAllowed(NotAllowed),
    NotTheHost,
    /// The player that the host picked has left since.
    PlayerHasGone,
    NotStarted,
    KnockedOut,
    MissedAGame,
    BetweenGames,
}
