//! Refusals.

#[derive(Debug)]
pub enum SetupRefusal {}
