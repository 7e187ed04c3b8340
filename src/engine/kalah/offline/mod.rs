//! Makes the files in `assets` that are compiled into the search.

pub mod book_builder;
pub mod effort_training;
pub mod fairness;
mod learner;
mod margin_training;
pub mod training;
