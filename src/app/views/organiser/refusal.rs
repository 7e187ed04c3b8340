//! The words of each refusal of an organiser's.

use crate::app::refusal::OrganiserRefusal;
use crate::chat::{Text, say};

pub fn refusal(why: OrganiserRefusal) -> Text {
    match why {
        OrganiserRefusal::NotAPerson => say!("refusal-member-is-a-bot"),
        OrganiserRefusal::NoSuchGame => say!("refusal-no-such-rated-game"),
        OrganiserRefusal::AlreadyVoided => say!("refusal-already-voided"),
        OrganiserRefusal::NothingToVoid => say!("refusal-nothing-to-void"),
        OrganiserRefusal::NoSuchSeason => say!("refusal-no-such-season"),
        OrganiserRefusal::AlreadyClosed(number) => say!("refusal-season-closed", number = number),
    }
}
