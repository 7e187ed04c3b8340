//! Endgame tables: the mover's gain under best play, for every board with few stones.

pub mod build;
pub mod cache;
pub mod layout;
pub mod manager;
pub mod tables;
