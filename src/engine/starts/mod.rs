//! Finds the fair starts that `start=shuffled` draws from, and writes their file.

mod file;
mod rows;
#[cfg(test)]
mod tests;

pub use file::write_starts;
