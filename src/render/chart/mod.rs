//! Line charts of a game's margin and of a player's rating.

mod margin;
mod plot;
mod rating;

pub(crate) use margin::{MarginPoint, margin_chart};
pub(crate) use rating::rating_chart;
