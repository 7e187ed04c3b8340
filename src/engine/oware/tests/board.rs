//! The fast board against the rules.

use super::support::{after, play_at_random, scatter, start};
use crate::engine::oware::board::{Board, pit_of};
use crate::engine::oware::path::Path;
use crate::engine::rng::SplitMix64;
use crate::rules::Side;

#[test]
fn every_move_of_random_games_does_what_the_rules_say() {
    let mut rng = SplitMix64(1);
    let (mut repetitions, mut grand_slams) = (0, 0);
    for number in 0..480 {
        let seeds = (number % 48 + 1) as u8;
        let mut game = if number % 10 == 9 { start(Side::North) } else { scatter(seeds, &mut rng) };
        while let Some((path, board)) = Path::of(&game) {
            let mover = game.position().turn().unwrap();
            let mut pits: Vec<_> = board.moves().map(|slot| pit_of(slot, mover)).collect();
            pits.sort();
            assert_eq!(pits, game.position().legal_moves().collect::<Vec<_>>());
            for slot in board.moves() {
                let (next, wanted) =
                    (board.play(slot), *after(&game, pit_of(slot, mover)).position());
                assert_eq!(path.ends_at(next), wanted.turn().is_none(), "{}", game.position());
                match wanted.turn() {
                    Some(side) => assert_eq!(next, Board::of(&wanted, side)),
                    None => assert_eq!(-next.final_margin(), i32::from(wanted.lead(mover))),
                }
                let captures = next.seeds() < board.seeds();
                assert!(board.threatens(slot) || !captures);
                grand_slams += u32::from(board.threatens(slot) && !captures);
                repetitions += u32::from(path.find(next).is_some());
            }
            play_at_random(&mut game, &mut rng);
        }
        assert_eq!(game.position().turn(), None);
    }
    assert!(repetitions > 10 && grand_slams > 10, "{repetitions} and {grand_slams}");
}
