//! The board as a page to print.

mod file;
mod leaflet;
mod outline;
mod page;

pub(crate) use leaflet::{Leaflet, printable_pdf};
