//! Why a server's settings were left as they are.

use crate::club::{Unsettable, Zone};

#[derive(Debug)]
pub enum SetupRefusal {
    Unsettable(Unsettable),
    /// With those that may have been meant.
    UnknownZone(Vec<Zone>),
    TwoKindsOfHosts,
    MentionsEveryone,
}
