mod board;
mod play;
mod proofs;
mod puzzles;
mod support;
mod tables;
