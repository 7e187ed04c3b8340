//! The value of one position: from the book, by proof, or as an estimate.

pub mod analysis;
pub mod book;
mod busy_nodes;
pub mod estimate;
pub mod evaluation;
pub mod proof;
pub mod transposition;
