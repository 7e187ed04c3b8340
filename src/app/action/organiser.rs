//! Buttons.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrganiserAction {}

impl OrganiserAction {
    pub(super) fn parse(_: &[&str]) -> Option<OrganiserAction> {
        None
    }
}

impl std::fmt::Display for OrganiserAction {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {}
    }
}
