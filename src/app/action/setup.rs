//! Buttons.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupAction {}

impl SetupAction {
    pub(super) fn parse(_: &[&str]) -> Option<SetupAction> {
        None
    }
}

impl std::fmt::Display for SetupAction {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {}
    }
}
