//! A zlib compressor for indexed pictures. The benchmark sets it beside a general one.

use super::bits::{Bits, canonical_codes, code_lengths};
use super::repeats::{LONGEST_COPY, SHORTEST_COPY, Token, WINDOW};

const END_OF_BLOCK: usize = 256;
const LENGTH_SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;
/// One token in this many is counted, which gives nearly the same codes as counting all.
const SAMPLE: usize = 5;

/// Each distance's symbol. Distance zero, for no copy, has the one after the last.
static DISTANCE_SYMBOL: [u8; WINDOW + 1] = {
    let mut symbols = [DISTANCE_SYMBOLS as u8; _];
    let mut distance = 1;
    while distance <= WINDOW {
        symbols[distance] = ranged(distance - 1, 1).0 as u8;
        distance += 1;
    }
    symbols
};

/// Compresses `data`, which `tokens` spell out.
pub fn zlib(data: &[u8], tokens: &[Token]) -> Vec<u8> {
    let lengths = fit_code_lengths(tokens.iter().step_by(SAMPLE));
    let codes = Codes::new(&lengths);
    let mut bits = Bits::new();
    write_header(&mut bits, &lengths);
    // In batches, because each makes room for its worst case.
    for batch in tokens.chunks(1024) {
        bits.write_all(batch.iter().map(|&token| codes.of(token)));
    }
    bits.write(codes.end.0.into(), codes.end.1);
    let mut stream = bits.finish();
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

/// The symbol for a value and how many plain bits follow it. Deflate gives each doubling of the
/// value `1 << precision` symbols.
const fn ranged(value: usize, precision: u32) -> (usize, u8) {
    let extra_bits = (value | 1 << precision).ilog2() - precision;
    (((extra_bits as usize) << precision) + (value >> extra_bits), extra_bits as u8)
}

fn length_symbol(length: usize) -> (usize, u8) {
    let (symbol, extra_bits) = ranged(length - SHORTEST_COPY, 2);
    match length {
        LONGEST_COPY => (LENGTH_SYMBOLS - 1, 0),
        _ => (END_OF_BLOCK + 1 + symbol, extra_bits),
    }
}

/// The lengths of the codes for literals and lengths, and then of those for distances.
fn fit_code_lengths<'a>(sample: impl Iterator<Item = &'a Token>) -> Vec<u8> {
    let mut symbols = [0; LENGTH_SYMBOLS];
    let mut lengths = [0; LONGEST_COPY + 1];
    let mut distances = [0; DISTANCE_SYMBOLS + 1];
    sample.for_each(|token| {
        symbols[usize::from(token.literal)] += 1;
        lengths[usize::from(token.length)] += 1;
        distances[usize::from(DISTANCE_SYMBOL[usize::from(token.distance)])] += 1;
    });
    // That is where the tokens with no literal were counted.
    symbols[END_OF_BLOCK] = 0;
    for length in SHORTEST_COPY..=LONGEST_COPY {
        symbols[length_symbol(length).0] += lengths[length];
    }
    [code_lengths(&symbols), code_lengths(&distances[..DISTANCE_SYMBOLS])].concat()
}

/// The bits for each value of a token's fields, and their number. A missing field has none.
struct Codes {
    literals: [(u32, u8); END_OF_BLOCK + 1],
    lengths: [(u32, u8); LONGEST_COPY + 1],
    distances: [DistanceCode; DISTANCE_SYMBOLS + 1],
    end: (u32, u8),
}

#[derive(Clone, Copy, Default)]
struct DistanceCode {
    code: u32,
    /// The symbol's shortest distance. The rest follows the code as plain bits.
    least: u16,
    code_bits: u8,
    all_bits: u8,
}

impl Codes {
    fn new(lengths: &[u8]) -> Codes {
        let symbols = canonical_codes(&lengths[..LENGTH_SYMBOLS]);
        let mut codes = Codes {
            literals: [(0, 0); _],
            lengths: [(0, 0); _],
            distances: Default::default(),
            end: symbols[END_OF_BLOCK],
        };
        codes.literals[..END_OF_BLOCK].copy_from_slice(&symbols[..END_OF_BLOCK]);
        for length in SHORTEST_COPY..=LONGEST_COPY {
            let (symbol, extra_bits) = length_symbol(length);
            let (code, code_bits) = symbols[symbol];
            let extra = (length - SHORTEST_COPY) as u32 % (1 << extra_bits);
            codes.lengths[length] = (code | extra << code_bits, code_bits + extra_bits);
        }
        let mut least = 1;
        let distances = canonical_codes(&lengths[LENGTH_SYMBOLS..]);
        for (slot, (code, code_bits)) in codes.distances.iter_mut().zip(distances) {
            let extra_bits = ranged(usize::from(least - 1), 1).1;
            *slot = DistanceCode { code, least, code_bits, all_bits: code_bits + extra_bits };
            least += 1 << extra_bits;
        }
        codes
    }

    /// A token's bits and their number, which is 50 at most.
    #[inline(always)]
    fn of(&self, token: Token) -> (u64, u8) {
        let (literal, literal_bits) = self.literals[usize::from(token.literal)];
        let (length, length_bits) = self.lengths[usize::from(token.length)];
        let far = self.distances[usize::from(DISTANCE_SYMBOL[usize::from(token.distance)])];
        let distance = u64::from(far.code) | u64::from(token.distance - far.least) << far.code_bits;
        let copy = u64::from(length) | distance << length_bits;
        (u64::from(literal) | copy << literal_bits, literal_bits + length_bits + far.all_bits)
    }
}

/// Opens the stream and its only block, and sends every code length as four plain bits.
fn write_header(bits: &mut Bits, lengths: &[u8]) {
    bits.write(0x0178, 16);
    let (last_dynamic_block, literals, distances, length_codes) =
        (0b101, 286 - 257, 30 - 1, 19 - 4);
    bits.write(last_dynamic_block | literals << 3 | distances << 8 | length_codes << 13, 17);
    // The three codes for repeats are listed first, and go unused.
    (0..19).for_each(|code| bits.write(if code < 3 { 0 } else { 4 }, 3));
    bits.write_all(lengths.iter().map(|length| ((length.reverse_bits() >> 4).into(), 4)));
}
