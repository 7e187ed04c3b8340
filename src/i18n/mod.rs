//! Fluent catalogues by locale. Each folder of `locales/` is one catalogue.

mod locale;
mod pseudo;

pub use locale::Locale;
pub(crate) use locale::tr;
