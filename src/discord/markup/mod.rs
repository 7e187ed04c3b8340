//! Discord's markup. No other module knows its signs or how to escape them.

mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub use reader::read;
pub use writer::{CommandIds, Writer};
