//! The courses: real boards that each teach one rule.

mod course;
mod draft;
mod kalah;
mod oware;
mod relay;
#[cfg(test)]
mod tests;

pub use course::{Lesson, course};
