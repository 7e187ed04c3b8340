//! Makes the files in `assets` that are compiled into the search.

pub mod book_builder;
pub mod fairness;
pub mod training;
