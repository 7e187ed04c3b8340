//! The real binary, played against a strict Discord on the loopback interface.

mod loopback;
mod stories;
mod story;
mod strictness;
