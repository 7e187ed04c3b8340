//! Sowing and numbering the boards of one relay game, by tables.

use std::sync::OnceLock;

use super::board::{Board, Child, EVERY_BYTE, sum};
use crate::rules::{Family, MOST_COLUMNS, MOST_STONES, Rules};

/// A key has no more bits than this.
pub const KEY_BITS: u32 = 58;

/// In the sixteen bytes of both rows, the mover's store is the last of the mover's eight.
const STORE: usize = 7;
/// A power of two, so that a mask spares the bounds check.
const COUNTS: usize = (MOST_STONES as usize + 1).next_power_of_two();
/// Each game with each number of pits, and its reach.
const VARIANTS: [(Family, u8, u8); 6] = [
    (Family::Avalanche, 4, 72),
    (Family::Avalanche, 5, 60),
    (Family::Avalanche, 6, 48),
    (Family::Congkak, 5, 98),
    (Family::Congkak, 6, 98),
    (Family::Congkak, 7, 98),
];

/// One game on one width of board.
pub struct Variant {
    is_congkak: bool,
    pits: usize,
    reach: u8,
    /// By stones and hole: what lifting and sowing them adds to both rows.
    changes: Box<[[u128; 16]; COUNTS]>,
    /// By stones and hole: where the last one falls.
    landings: Box<[[u8; 16]; COUNTS]>,
    /// By hole and the stones up to it: that hole's term of a board's rank.
    ranks: Box<[[u64; COUNTS]; 16]>,
    /// The number of boards in the variants before this one.
    first_key: u64,
}

impl Variant {
    /// `None` unless the rules are of a relay game.
    pub fn of(rules: Rules) -> Option<&'static Variant> {
        static MADE: [OnceLock<Variant>; VARIANTS.len()] = [const { OnceLock::new() }; _];
        let number =
            VARIANTS.iter().position(|it| (it.0, it.1) == (rules.family(), rules.pits()))?;
        Some(MADE[number].get_or_init(|| Variant::new(number)))
    }

    fn new(number: usize) -> Variant {
        let (family, pits, reach) = VARIANTS[number];
        let pits = usize::from(pits);
        let ring: Vec<usize> = (0..pits).chain([STORE]).chain(8..8 + pits).collect();
        let (mut changes, mut landings) = (Box::new([[0; _]; _]), Box::new([[0; _]; _]));
        for (at, &hole) in ring.iter().enumerate() {
            let mut change = 0_u128;
            for stones in 1..COUNTS {
                let last = ring[(at + stones) % ring.len()];
                change = change.wrapping_add(1 << (8 * last)).wrapping_sub(1 << (8 * hole));
                (changes[stones][hole], landings[stones][hole]) = (change, last as u8);
            }
        }
        let mut ranks = Box::new([[0; _]; _]);
        for (holes, &hole) in (1..).zip(ring.iter().filter(|&&hole| hole != STORE)) {
            for stones in 1..=MOST_STONES {
                ranks[hole][usize::from(stones)] = boards(holes, stones - 1);
            }
        }
        let earlier = VARIANTS[..number].iter().map(|&(_, pits, _)| boards(2 * pits, MOST_STONES));
        let is_congkak = family == Family::Congkak;
        Variant { is_congkak, pits, reach, changes, landings, ranks, first_key: earlier.sum() }
    }

    /// The most stones for which a proof stands a chance within a second or two.
    pub fn reach(&self) -> u8 {
        self.reach
    }

    /// What the player to move tends to gain of `stones`, since a turn takes many at once.
    #[inline(always)]
    pub fn likely_gain(&self, stones: u8) -> u8 {
        let eighths = if self.is_congkak { 6 } else { 5 };
        ((u16::from(stones) * eighths + 3) / 8) as u8
    }

    /// How many boards have up to `stones`. They have the lowest ranks.
    pub fn boards_up_to(&self, stones: u8) -> u64 {
        boards(2 * self.pits as u8, stones)
    }

    /// A number that no other board of any variant has, given a board's rank.
    #[inline(always)]
    pub fn key(&self, rank: u64) -> u64 {
        self.first_key + rank
    }

    /// The board's number among the boards of this variant, with no gaps.
    #[inline(always)]
    pub fn rank(&self, board: Board) -> u64 {
        let own = board.own.wrapping_mul(EVERY_BYTE);
        let theirs = (board.theirs + (own >> 56)).wrapping_mul(EVERY_BYTE);
        let term = |hole: usize, sums: u64, slot: usize| {
            self.ranks[hole][(sums >> (8 * slot)) as usize % COUNTS]
        };
        let terms = (0..MOST_COLUMNS).map(|at| term(at, own, at) + term(8 + at, theirs, at));
        terms.sum()
    }

    /// One move on a board of `stones`, with all of its relays.
    #[inline(always)]
    pub fn sow(&self, board: Board, stones: u8, slot: u8) -> Child {
        let mut holes = u128::from(board.own) | u128::from(board.theirs) << 64;
        let mut hole = usize::from(slot) % 16;
        let mut lifted = holes.to_le_bytes()[hole];
        loop {
            let count = usize::from(lifted) % COUNTS;
            holes = holes.wrapping_add(self.changes[count][hole]);
            hole = usize::from(self.landings[count][hole]) % 16;
            lifted = holes.to_le_bytes()[hole];
            if (hole == STORE) | (lifted == 1) {
                break;
            }
        }
        let (mut own, mut theirs) = (holes as u64 & u64::MAX >> 8, (holes >> 64) as u64);
        let mut score = holes.to_le_bytes()[STORE];
        if self.is_congkak && hole < STORE {
            let shift = 8 * (self.pits - 1 - hole);
            let opposite = (theirs >> shift) as u8;
            let landed = u8::from(opposite > 0);
            theirs -= u64::from(opposite) << shift;
            own -= u64::from(landed) << (8 * hole);
            score += opposite + landed;
        }
        if !self.is_congkak && (own == 0 || theirs == 0) {
            return Child { score: score + sum(own), slot, ..Child::default() };
        }
        let again = (hole == STORE || theirs == 0) && own != 0;
        let board = if again { Board { own, theirs } } else { Board { own: theirs, theirs: own } };
        Child { board, score, left: stones - score, again, slot }
    }
}

/// In how many ways up to `stones` can lie in so many holes.
fn boards(holes: u8, stones: u8) -> u64 {
    let ways = |ways, hole| ways * (u128::from(stones) + hole) / hole;
    (1..=u128::from(holes)).fold(1, ways) as u64
}
