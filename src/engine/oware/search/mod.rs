//! Estimates, which choose nearly every move, and proofs, which alone may be called exact.

pub mod analysis;
pub mod claims;
pub mod deepening;
pub mod estimate;
mod proof;
pub mod prover;
mod score;
pub mod transposition;
