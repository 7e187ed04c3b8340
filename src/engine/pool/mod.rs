//! Thinking off the async runtime: a few low-priority threads serve bounded jobs in short slices.

mod analysis_job;
mod handle;
mod jobs;
mod line;
mod priority;
mod queue;
mod refutation_job;
mod review_job;
mod workers;

pub use handle::Pool;
