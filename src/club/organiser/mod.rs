//! What an organiser does to results.

mod deed;

pub use deed::Deed;
