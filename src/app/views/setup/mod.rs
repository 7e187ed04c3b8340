//! Views.

pub fn refusal(why: crate::app::refusal::SetupRefusal) -> crate::chat::Text {
    match why {}
}
