//! Each feature, told as what people type, press and see.

mod against_the_bot;
mod anywhere;
mod around_a_game;
mod challenges;
mod clocks;
mod games;
mod installs;
mod languages;
mod leaderboards;
mod learning;
mod looking_back;
mod people;
mod privacy;
mod starting;
mod upgrades;
