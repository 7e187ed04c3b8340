//! A zlib compressor for indexed pictures.
//!
//! It knows that a pixel most often repeats the one before it, the one above it, or a pit or stone
//! seen shortly before, and tries nothing else. The benchmark sets it beside a general compressor.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const WINDOW: usize = 32_768;
const LONGEST_MATCH: usize = 258;
const HASH_BITS: u32 = 13;
const END_OF_BLOCK: usize = 256;
/// Literals and lengths come first in a table of symbols, then distances, then "no distance".
const FIRST_DISTANCE: usize = 286;
const NO_DISTANCE: usize = FIRST_DISTANCE + 30;

/// Compresses `data`, whose rows are `stride` bytes long.
pub fn zlib(data: &[u8], stride: usize) -> Vec<u8> {
    let tokens = tokenise(data, stride);
    let mut counts = [0; NO_DISTANCE + 1];
    for token in &tokens {
        counts[usize::from(token.first.symbol)] += 1;
        counts[usize::from(token.second.symbol)] += 1;
    }
    let mut lengths = code_lengths(&counts[..FIRST_DISTANCE]);
    lengths.extend(code_lengths(&counts[FIRST_DISTANCE..NO_DISTANCE]));
    let mut codes = canonical_codes(&lengths[..FIRST_DISTANCE]);
    codes.extend(canonical_codes(&lengths[FIRST_DISTANCE..]));
    codes.push((0, 0));

    let mut bits = Bits::with_room(256 + 6 * tokens.len());
    write_header(&mut bits, &lengths);
    for token in &tokens {
        let [(first, shift), (second, rest)] = [token.first, token.second].map(|part| {
            let (code, length) = codes[usize::from(part.symbol)];
            (u64::from(code) | u64::from(part.extra) << length, length + part.extra_bits)
        });
        bits.write(first | second << shift, shift + rest);
    }
    let mut stream = bits.finish();
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

/// A Huffman symbol and the plain bits that follow it.
#[derive(Clone, Copy)]
struct Part {
    symbol: u16,
    extra: u16,
    extra_bits: u8,
}

impl Part {
    const fn plain(symbol: usize) -> Part {
        Part { symbol: symbol as u16, extra: 0, extra_bits: 0 }
    }

    /// Deflate gives each doubling of `value` `1 << precision` symbols, counting from `first`.
    #[inline]
    fn ranged(first: usize, value: usize, precision: u32) -> Part {
        let extra_bits = (value | 1 << precision).ilog2() - precision;
        let symbol = first + ((extra_bits as usize) << precision) + (value >> extra_bits);
        let extra = value & ((1 << extra_bits) - 1);
        Part { symbol: symbol as u16, extra: extra as u16, extra_bits: extra_bits as u8 }
    }
}

/// A literal with no distance, or a length and a distance.
struct Token {
    first: Part,
    second: Part,
}

impl Token {
    fn literal(symbol: usize) -> Token {
        Token { first: Part::plain(symbol), second: Part::plain(NO_DISTANCE) }
    }

    #[inline]
    fn copy(length: usize, distance: usize) -> Token {
        let first = match length {
            LONGEST_MATCH => Part::plain(FIRST_DISTANCE - 1),
            _ => Part::ranged(END_OF_BLOCK + 1, length - 3, 2),
        };
        Token { first, second: Part::ranged(FIRST_DISTANCE, distance - 1, 1) }
    }
}

fn tokenise(data: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 16);
    let mut seen = vec![0u32; 1 << HASH_BITS];
    let mut at = 0;
    while at < data.len() {
        let (mut length, mut distance) = (0, 0);
        if let Some(next) = data[at..].first_chunk().filter(|_| at > 0) {
            let key = (u64::from_le_bytes(*next) << 24).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let slot = &mut seen[(key >> (64 - HASH_BITS)) as usize];
            let far = at - *slot as usize;
            *slot = at as u32;
            // The handicap is about how many pixels a candidate's extra bits are worth.
            let mut best = 2;
            for (back, handicap) in [(1, 0), (stride, 1), (far, 2)] {
                if back <= at.min(WINDOW) {
                    let found = common_prefix(&data[at - back..], &data[at..]);
                    if found > best + handicap {
                        (best, length, distance) = (found - handicap, found, back);
                    }
                }
            }
        }
        tokens.push(match length {
            0 => Token::literal(data[at].into()),
            _ => Token::copy(length, distance),
        });
        at += length.max(1);
    }
    tokens.push(Token::literal(END_OF_BLOCK));
    tokens
}

/// How many bytes agree, up to the longest match. It may miss the last few of the data.
#[inline]
fn common_prefix(earlier: &[u8], here: &[u8]) -> usize {
    let mut length = 0;
    for (a, b) in earlier.as_chunks().0.iter().zip(here.as_chunks().0) {
        let difference = u128::from_le_bytes(*a) ^ u128::from_le_bytes(*b);
        length += difference.trailing_zeros() as usize / 8;
        if difference != 0 || length >= LONGEST_MATCH {
            break;
        }
    }
    length.min(LONGEST_MATCH)
}

/// Huffman's code lengths, flattened until none is over deflate's 15 bits.
fn code_lengths(counts: &[u32]) -> Vec<u8> {
    let mut floor = 1;
    loop {
        // The first two symbols always get a code, because a complete tree has two leaves.
        let used = counts.iter().enumerate().filter(|&(symbol, &count)| count > 0 || symbol < 2);
        let mut trees: BinaryHeap<_> =
            used.map(|(symbol, &count)| Reverse((count.max(floor), symbol))).collect();
        let mut parents = vec![None; counts.len()];
        while let (Some(Reverse(a)), Some(Reverse(b))) = (trees.pop(), trees.pop()) {
            let joint = parents.len();
            (parents[a.1], parents[b.1]) = (Some(joint), Some(joint));
            parents.push(None);
            trees.push(Reverse((a.0 + b.0, joint)));
        }
        let mut depths = vec![0u8; parents.len()];
        for (node, parent) in parents.into_iter().enumerate().rev() {
            depths[node] = parent.map_or(0, |parent| depths[parent] + 1);
        }
        depths.truncate(counts.len());
        if depths.iter().all(|&depth| depth <= 15) {
            return depths;
        }
        floor *= 4;
    }
}

/// Each symbol's code, in the order that its bits are sent, and its length.
fn canonical_codes(lengths: &[u8]) -> Vec<(u16, u8)> {
    let mut codes = vec![(0, 0); lengths.len()];
    let mut next = 0u32;
    for length in 1..=15 {
        for (code, _) in codes.iter_mut().zip(lengths).filter(|&(_, &it)| it == length) {
            *code = ((next.reverse_bits() >> (32 - length)) as u16, length);
            next += 1;
        }
        next <<= 1;
    }
    codes
}

/// Opens the stream and its only block, and sends every code length as four plain bits.
fn write_header(bits: &mut Bits, lengths: &[u8]) {
    bits.write(0x0178, 16);
    let (last_dynamic_block, literals, distances, length_codes) =
        (0b101, 286 - 257, 30 - 1, 19 - 4);
    bits.write(last_dynamic_block | literals << 3 | distances << 8 | length_codes << 13, 17);
    // The three codes for repeats are listed first, and go unused.
    (0..19).for_each(|code| bits.write(if code < 3 { 0 } else { 4 }, 3));
    lengths.iter().for_each(|length| bits.write((length.reverse_bits() >> 4).into(), 4));
}

/// Packs bits from the low end of each byte, as deflate and GIF both do.
pub struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u8,
}

impl Bits {
    pub fn with_room(bytes: usize) -> Bits {
        Bits { bytes: Vec::with_capacity(bytes), pending: 0, pending_bits: 0 }
    }

    /// Appends the low `count` bits of `value`, 56 at most.
    #[inline]
    pub fn write(&mut self, value: u64, count: u8) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += count;
        // Writing all eight bytes and taking back the unfinished ones spares a branch.
        let whole = self.bytes.len() + usize::from(self.pending_bits / 8);
        self.bytes.extend_from_slice(&self.pending.to_le_bytes());
        self.bytes.truncate(whole);
        self.pending >>= self.pending_bits & !7;
        self.pending_bits &= 7;
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write(0, 7);
        self.bytes
    }
}
