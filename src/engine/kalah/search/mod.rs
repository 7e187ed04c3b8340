//! The value of one position: from the book, by proof, or as an estimate.

pub mod analysis;
pub mod book;
mod busy_nodes;
pub mod claim;
pub mod effort;
pub mod estimate;
pub mod evaluation;
pub mod network;
pub mod ordering;
pub mod proof;
pub mod slots;
pub mod transposition;
