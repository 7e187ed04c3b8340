//! The fair starts that `start=shuffled` draws from. `mancala tables starts` writes their file.

use super::position::Position;
use super::rule_set::Rules;
use super::side::Side;

const FILE: &str = include_str!("../../assets/fair-starts.txt");

/// Every fair start of the rules' preset, in the file's order.
pub(super) fn fair_starts(rules: Rules, first: Side) -> impl Iterator<Item = Position> {
    let name = rules.preset().name();
    let rows = FILE.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '));
    rows.map(move |row| {
        let row: Vec<u8> = row.split(',').flat_map(str::parse).collect();
        Position::from_row(rules, &row, first)
    })
}
