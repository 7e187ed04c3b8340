//! Thinking off the async runtime: a few low-priority threads serve bounded jobs in short slices.

mod handle;
mod jobs;
mod priority;
mod queue;
mod review_job;
mod workers;

pub use handle::{Pool, ReviewTicket};
