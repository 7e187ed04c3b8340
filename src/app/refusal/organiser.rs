//! Refusals.

#[derive(Debug)]
pub enum OrganiserRefusal {}
