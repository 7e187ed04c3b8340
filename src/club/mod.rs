//! Who plays whom, for what, and with what result. Pure, with no I/O.

mod level;

pub use level::Level;
