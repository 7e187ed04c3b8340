//! The real binary, played against a strict Discord on the loopback interface.

mod database_file;
mod evening;
mod faults;
mod loopback;
mod operation;
mod stories;
mod story;
mod strictness;
