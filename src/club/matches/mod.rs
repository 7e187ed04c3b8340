//! A [`Match`]: one game between two seats, from its challenge to its result. It changes only
//! through the transitions in these files, and one that is denied changes nothing.

mod call;
mod challenge;
mod clock;
mod denied;
mod offers;
mod play;
mod result;
mod snapshot;
mod state;
#[cfg(test)]
mod tests;

pub use challenge::{Terms, Venue};
pub use clock::ClockReading;
pub use denied::Denied;
pub use result::{PlayerResult, RATED_GAMES_A_DAY, RatedLately};
pub use snapshot::{Ending, Hints, Notice, Offer, Snapshot, Stage, Stakes, TournamentGame};
pub use state::Match;
