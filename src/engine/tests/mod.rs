mod analysis;
mod families;
mod pool;
mod refutation;
mod review;
pub mod support;
