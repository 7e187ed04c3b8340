mod families;
mod pool;
mod review;
pub mod support;
