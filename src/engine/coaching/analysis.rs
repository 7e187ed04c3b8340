//! What is known so far of every move in a position.

use crate::rules::Pit;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// None at first, and then one for each legal pit, in column order.
    pub values: Vec<PitValue>,
    /// The best play from here. It comes last, and begins with a best pit.
    pub line: Vec<Pit>,
    pub is_line_exact: bool,
    pub is_done: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PitValue {
    pub pit: Pit,
    /// The mover's final margin after that pit.
    pub margin: i8,
    pub exact: bool,
}
