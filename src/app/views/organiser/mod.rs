//! Views.

pub fn refusal(why: crate::app::refusal::OrganiserRefusal) -> crate::chat::Text {
    match why {}
}
