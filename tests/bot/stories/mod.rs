//! Each feature, told as what people type, press and see.

mod against_the_bot;
mod anywhere;
mod around_a_game;
mod challenges;
mod clocks;
mod coach;
mod families;
mod games;
mod installs;
mod languages;
mod leaderboards;
mod learning;
mod looking_back;
mod names;
mod people;
mod presses;
mod privacy;
mod puzzles;
mod starting;
mod upgrades;
mod words;
