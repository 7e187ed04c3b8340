//! What a server's log says that an organiser did.

use crate::club::ids::UserId;

/// A person is `None` once they have been forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    ChangedSettings,
    VoidedGame { member: Option<UserId>, opponent: Option<UserId> },
    VoidedGames { member: Option<UserId>, count: u32 },
    Barred(Option<UserId>),
    Unbarred(Option<UserId>),
    ClosedSeason(u32),
}
