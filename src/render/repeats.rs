//! Finds what repeats in an indexed picture, for [`deflate`](super::deflate).
//!
//! A pixel most often repeats the one before it, the one above it, the neighbouring pit, or a stone
//! or letter seen shortly before. Nothing else is tried.

use std::hint::select_unpredictable;
use std::mem;

pub const WINDOW: usize = 32_768;
pub const SHORTEST_COPY: usize = 3;
pub const LONGEST_COPY: usize = 258;
/// How many bytes are compared at once.
const BLOCK: usize = 32;
const HASH_BITS: u32 = 13;

/// A literal, a copy, or a literal and then a copy at distance 1. Having every token pass through
/// the same steps keeps unpredictable branches out of the loops.
#[derive(Clone, Copy)]
pub struct Token {
    /// A byte, or [`Token::NO_LITERAL`].
    pub literal: u16,
    /// Zero for no copy.
    pub length: u16,
    /// How far back the copy starts, or zero for no copy.
    pub distance: u16,
}

impl Token {
    pub const NO_LITERAL: u16 = 256;
}

/// Tokens for `data`, whose rows are `stride` bytes long and tend to repeat after `period` bytes.
pub fn find(data: &[u8], stride: usize, period: usize) -> Vec<Token> {
    let likely = [stride, period].map(|distance| distance.clamp(1, WINDOW));
    let middle = data.len() / 2;
    let (mut upper_seen, mut lower_seen) = ([0; _], [0; _]);
    let mut upper = Search::new(&data[..middle], 0, likely, &mut upper_seen);
    let mut lower = Search::new(data, middle, likely, &mut lower_seen);
    // Each choice waits on a chain of loads, so the processor is given two to overlap.
    while let Some((above, below)) = upper.here().zip(lower.here()) {
        let choices = (upper.choose(above), lower.choose(below));
        upper.take(above[0], choices.0);
        lower.take(below[0], choices.1);
    }
    let mut tokens = upper.finish();
    tokens.extend(lower.finish());
    tokens
}

/// A length and a distance in one number, so that the greater is the longer, or else the nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice(usize);

impl Choice {
    /// In place of a distance: a literal, repeated to fill the span.
    const RUN: usize = 0xffff;

    fn new(span: usize, distance: usize) -> Choice {
        Choice(span << 16 | distance ^ 0xffff)
    }

    fn span(self) -> usize {
        self.0 >> 16
    }

    fn distance(self) -> usize {
        !self.0 & 0xffff
    }
}

/// The search of one half of the picture.
struct Search<'a> {
    /// Everything up to the end of the half.
    data: &'a [u8],
    at: usize,
    /// Distances that are always tried.
    likely: [usize; 2],
    /// Where each hash of a few pixels last began a token. Places wrap round, so a stale one is
    /// merely a poor guess.
    seen: &'a mut [u16; 1 << HASH_BITS],
    tokens: Vec<Token>,
}

impl<'a> Search<'a> {
    fn new(
        data: &'a [u8],
        at: usize,
        likely: [usize; 2],
        seen: &'a mut [u16; 1 << HASH_BITS],
    ) -> Self {
        Search { data, at, likely, seen, tokens: Vec::with_capacity((data.len() - at) / 8) }
    }

    #[inline(always)]
    fn here(&self) -> Option<&'a [u8; BLOCK]> {
        block(self.data, self.at)
    }

    #[inline(always)]
    fn choose(&mut self, here: &[u8; BLOCK]) -> Choice {
        let at = self.at;
        let earlier = mem::replace(&mut self.seen[hash(here)], at as u16);
        // One byte short, so that distance zero finds no block.
        let past = &self.data[..at + BLOCK - 1];
        let far = Search::copy(past, here, at.wrapping_sub(earlier.into()) % WINDOW);
        let near =
            Search::copy(past, here, self.likely[0]).max(Search::copy(past, here, self.likely[1]));
        let run = agreement(here, &[here[0]; BLOCK]);
        let run = Choice::new(select_unpredictable(run > SHORTEST_COPY, run, 1), Choice::RUN);
        let near = select_unpredictable(near.span() > run.span().max(SHORTEST_COPY - 1), near, run);
        // A far copy takes more bits, so it has to be clearly longer.
        select_unpredictable(far.span() > near.span() + 1, far, near)
    }

    /// How much of `here`, which ends a byte after `past`, can be copied from this far back.
    #[inline(always)]
    fn copy(past: &[u8], here: &[u8; BLOCK], distance: usize) -> Choice {
        let earlier = block(past, (past.len() + 1 - BLOCK).wrapping_sub(distance));
        Choice::new(earlier.map_or(0, |earlier| agreement(earlier, here)), distance)
    }

    #[inline(always)]
    fn take(&mut self, pixel: u8, choice: Choice) {
        let run = choice.distance() == Choice::RUN;
        let distance = select_unpredictable(run, 1, choice.distance());
        let mut span = choice.span();
        if span == BLOCK {
            span += further(self.data, self.at + BLOCK, distance);
            span = span.min(LONGEST_COPY + usize::from(run));
        }
        self.at += span;
        self.tokens.push(Token {
            literal: select_unpredictable(run, pixel.into(), Token::NO_LITERAL),
            length: (span - usize::from(run)) as u16,
            distance: select_unpredictable(span > 1, distance as u16, 0),
        });
    }

    #[inline(always)]
    fn finish(mut self) -> Vec<Token> {
        while let Some(here) = self.here() {
            let choice = self.choose(here);
            self.take(here[0], choice);
        }
        let literal = |&byte: &u8| Token { literal: byte.into(), length: 0, distance: 0 };
        self.tokens.extend(self.data[self.at..].iter().map(literal));
        self.tokens
    }
}

/// A hash of the first five bytes.
#[inline(always)]
fn hash(block: &[u8; BLOCK]) -> usize {
    let key = u64::from_le_bytes(block.as_chunks().0[0]);
    (key.wrapping_mul(0x7f4a_7c15_9e37_79b9 << 24) >> (64 - HASH_BITS)) as usize
}

#[inline(always)]
fn block(data: &[u8], at: usize) -> Option<&[u8; BLOCK]> {
    data.get(at..)?.first_chunk()
}

/// How far a copy goes on from `at`, until it is long enough.
#[inline(always)]
fn further(data: &[u8], at: usize, distance: usize) -> usize {
    let pairs = data[at - distance..].as_chunks().0.iter().zip(data[at..].as_chunks().0);
    let mut length = 0;
    for (earlier, here) in pairs.take(LONGEST_COPY / BLOCK) {
        let same = agreement(earlier, here);
        length += same;
        if same < BLOCK {
            break;
        }
    }
    length
}

/// How many bytes at the start of two blocks are the same.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[inline(always)]
fn agreement(a: &[u8; BLOCK], b: &[u8; BLOCK]) -> usize {
    use std::arch::x86_64::{_mm_cmpeq_epi8, _mm_loadu_si128, _mm_movemask_epi8};
    let same = |half: usize| {
        let [a, b] = [a, b].map(|block| block[half..half + 16].as_ptr().cast());
        // SAFETY: SSE2 is enabled, and each unaligned load reads just the 16 bytes sliced above.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_loadu_si128(a), _mm_loadu_si128(b))) as u64 }
    };
    (same(0) | same(16) << 16).trailing_ones() as usize
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use portable_agreement as agreement;

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
#[inline(always)]
fn portable_agreement(a: &[u8; BLOCK], b: &[u8; BLOCK]) -> usize {
    let [first, second] = [0, 1].map(|half| {
        let [a, b] = [a, b].map(|block| u128::from_le_bytes(block.as_chunks().0[half]));
        (a ^ b).trailing_zeros() as usize / 8
    });
    first + select_unpredictable(first == 16, second, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_comparing_find_the_first_difference() {
        for first in 0..=BLOCK {
            let other = std::array::from_fn(|i| if i == first || i > first + 2 { 0x87 } else { 7 });
            assert_eq!(agreement(&[7; BLOCK], &other), first);
            assert_eq!(portable_agreement(&[7; BLOCK], &other), first);
        }
    }
}
