//! Finds what repeats in an indexed picture, for [`deflate`](super::deflate).
//!
//! A pixel most often repeats the one before it, the one above it, or a stone or letter seen
//! shortly before. Nothing else is tried.

use std::hint::select_unpredictable;
use std::mem;

use super::agreement::{self, Agreement, BLOCK};

pub const WINDOW: usize = 32_768;
pub const SHORTEST_COPY: usize = 3;
pub const LONGEST_COPY: usize = 258;
const HASH_BITS: u32 = 13;

/// A literal, a copy, or a literal and then a copy at distance 1. Having every token pass through
/// the same steps keeps unpredictable branches out of the loops.
#[derive(Clone, Copy, PartialEq, Eq)]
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

/// Tokens for `data`, whose rows are `stride` bytes long.
pub fn find(data: &[u8], stride: usize) -> Vec<Token> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") {
        #[target_feature(enable = "avx2,bmi1")]
        fn with_avx2(data: &[u8], stride: usize) -> Vec<Token> {
            search(data, stride, |a, b| agreement::avx2(a, b))
        }
        // SAFETY: the processor has both features.
        return unsafe { with_avx2(data, stride) };
    }
    search(data, stride, agreement::anywhere)
}

#[inline(always)]
fn search(data: &[u8], stride: usize, agreement: impl Agreement) -> Vec<Token> {
    let stride = stride.clamp(1, WINDOW);
    let middle = data.len() / 2;
    let (mut upper_seen, mut lower_seen) = ([0; _], [0; _]);
    let mut upper = Search::new(&data[..middle], 0, stride, &mut upper_seen, agreement);
    let mut lower = Search::new(data, middle, stride, &mut lower_seen, agreement);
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
struct Search<'a, A> {
    /// Everything up to the end of the half.
    data: &'a [u8],
    at: usize,
    stride: usize,
    /// Where each hash of a few pixels last began a token. Places wrap round, so a stale one is
    /// merely a poor guess.
    seen: &'a mut [u16; 1 << HASH_BITS],
    agreement: A,
    tokens: Vec<Token>,
}

impl<'a, A: Agreement> Search<'a, A> {
    fn new(
        data: &'a [u8],
        at: usize,
        stride: usize,
        seen: &'a mut [u16; 1 << HASH_BITS],
        agreement: A,
    ) -> Self {
        let tokens = Vec::with_capacity((data.len() - at) / 8);
        Search { data, at, stride, seen, agreement, tokens }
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
        let far = self.copy(past, here, at.wrapping_sub(earlier.into()) % WINDOW);
        let near = self.copy(past, here, self.stride);
        let run = (self.agreement)(here, &[here[0]; BLOCK]);
        let run = Choice::new(select_unpredictable(run > SHORTEST_COPY, run, 1), Choice::RUN);
        let near = select_unpredictable(near.span() > run.span().max(SHORTEST_COPY - 1), near, run);
        // A far copy takes more bits, so it has to be clearly longer.
        select_unpredictable(far.span() > near.span() + 1, far, near)
    }

    /// How much of `here`, which ends a byte after `past`, can be copied from this far back.
    #[inline(always)]
    fn copy(&self, past: &[u8], here: &[u8; BLOCK], distance: usize) -> Choice {
        let earlier = block(past, (past.len() + 1 - BLOCK).wrapping_sub(distance));
        Choice::new(earlier.map_or(0, |earlier| (self.agreement)(earlier, here)), distance)
    }

    #[inline(always)]
    fn take(&mut self, pixel: u8, choice: Choice) {
        let run = choice.distance() == Choice::RUN;
        let distance = select_unpredictable(run, 1, choice.distance());
        let mut span = choice.span();
        if span == BLOCK {
            span += further(self.data, self.at + BLOCK, distance, self.agreement);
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
fn further(data: &[u8], at: usize, distance: usize, agreement: impl Agreement) -> usize {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_processor_finds_the_same_tokens() {
        let mut dice = fastrand::Rng::with_seed(1);
        let runs = (0..2000).flat_map(|_| vec![dice.u8(..4); 1 << dice.u8(..10)]);
        let data: Vec<u8> = runs.collect();
        assert!(find(&data, 961) == search(&data, 961, agreement::anywhere));
    }
}
