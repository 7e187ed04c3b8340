//! GIF's compression, for frames that are nearly all [`UNUSED`].
//!
//! A general encoder looks up every pixel. This one remembers the code of each length of blank
//! run, and so crosses a blank stretch with one look-up.

use super::bits::Bits;
use super::palette::UNUSED;

const INDEX_BITS: u8 = 8;
const CLEAR: u16 = 256;
const END: u16 = 257;
const CODES: u16 = 4096;
const SLOT_BITS: u32 = 14;

/// A frame's data as a GIF file holds it, before it is cut into blocks.
pub fn compress(pixels: &[u8]) -> Vec<u8> {
    let mut bits = Bits::new();
    let mut table = Table::new();
    bits.write(INDEX_BITS.into(), 8);
    bits.write(CLEAR.into(), table.width());
    let mut rest = pixels;
    while let Some(&first) = rest.first() {
        let blanks = leading_blanks(&rest[..rest.len().min(table.blank_runs.len())]);
        let mut code = blanks.checked_sub(1).map_or(first.into(), |run| table.blank_runs[run]);
        let mut length = blanks.max(1);
        while let Some(longer) = rest.get(length).and_then(|&next| table.find(code, next)) {
            (code, length) = (longer, length + 1);
        }
        bits.write(code.into(), table.width());
        rest = &rest[length..];
        if table.next == CODES {
            bits.write(CLEAR.into(), table.width());
            table = Table::new();
        } else if let Some(&next) = rest.first() {
            table.add(code, next, length == blanks && next == UNUSED);
        } else {
            // The decoder counts an entry for the last code too, which may widen the closing one.
            table.next += 1;
        }
    }
    bits.write(END.into(), table.width());
    bits.finish()
}

fn leading_blanks(pixels: &[u8]) -> usize {
    let blocks = pixels.as_chunks().0.iter().take_while(|&&block| block == [UNUSED; 16]).count();
    16 * blocks + pixels[16 * blocks..].iter().take_while(|&&pixel| pixel == UNUSED).count()
}

struct Table {
    /// An open hash table. An entry is a code and a pixel, then in 12 bits the code of the two.
    slots: Vec<u32>,
    /// The codes of one blank, two blanks, and so on.
    blank_runs: Vec<u16>,
    next: u16,
}

impl Table {
    fn new() -> Table {
        Table { slots: vec![0; 1 << SLOT_BITS], blank_runs: vec![UNUSED.into()], next: END + 1 }
    }

    /// Enough bits for the highest code so far.
    fn width(&self) -> u8 {
        (self.next - 1).ilog2() as u8 + 1
    }

    /// The slot that holds this pair or would, and the pair as a key.
    fn slot(&self, code: u16, pixel: u8) -> (usize, u32) {
        let key = u32::from(code) << 8 | u32::from(pixel);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize;
        while self.slots[slot] != 0 && self.slots[slot] >> 12 != key {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        (slot, key)
    }

    fn find(&self, code: u16, pixel: u8) -> Option<u16> {
        let entry = self.slots[self.slot(code, pixel).0];
        (entry != 0).then_some(entry as u16 % CODES)
    }

    fn add(&mut self, code: u16, pixel: u8, all_blank: bool) {
        let (slot, key) = self.slot(code, pixel);
        self.slots[slot] = key << 12 | u32::from(self.next);
        self.blank_runs.extend(all_blank.then_some(self.next));
        self.next += 1;
    }
}
