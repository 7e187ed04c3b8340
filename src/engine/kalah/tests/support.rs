use crate::engine::kalah::board::Variant;
use crate::engine::kalah::endgame::tables::Endgame;
use crate::rules::Rules;

pub fn tables(rules: Rules, stones: u8) -> Endgame {
    let mut endgame = Endgame::empty(Variant::of(rules));
    while endgame.stones() < stones {
        endgame.build_next(2, &|_| true).unwrap();
    }
    endgame
}
