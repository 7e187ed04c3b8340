//! The opening book: proven answers for the positions that take too long to prove during a game.

use std::sync::LazyLock;

use super::proof::Bounds;
use crate::rules::{MAX_PITS, MAX_STONES};

/// Starts the file. The last byte is the format's version.
const MAGIC: [u8; 8] = *b"MANBOOK\x01";
const KEY_SHIFT: u32 = 10;

/// Sorted words, each a board's key above 7 bits for the mover's gain and 3 for the best move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(Vec<u64>);

impl Book {
    pub fn bundled() -> &'static Book {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::parse(include_bytes!("../../../../assets/opening.book")).unwrap_or_default()
        });
        &BOOK
    }

    /// Reads the magic, the words and their checksum; `None` if anything is amiss.
    pub fn parse(bytes: &[u8]) -> Option<Book> {
        let (body, checksum) = bytes.strip_prefix(&MAGIC)?.split_last_chunk()?;
        let (words, []) = body.as_chunks() else { return None };
        let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
        let in_range = |&word: &u64| {
            let bounds = unpack(word);
            bounds.slot < MAX_PITS && bounds.lower <= i32::from(MAX_STONES)
        };
        let sound = crc32fast::hash(body).to_le_bytes() == *checksum
            && words.is_sorted_by(|a, b| a >> KEY_SHIFT < b >> KEY_SHIFT)
            && words.iter().all(in_range);
        sound.then_some(Book(words))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body: Vec<u8> = self.0.iter().flat_map(|word| word.to_le_bytes()).collect();
        [&MAGIC[..], &body, &crc32fast::hash(&body).to_le_bytes()].concat()
    }

    fn search(&self, key: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |word| word >> KEY_SHIFT)
    }

    pub fn find(&self, key: u64) -> Option<Bounds> {
        self.search(key).ok().map(|index| unpack(self.0[index]))
    }

    pub fn insert(&mut self, key: u64, proven: Bounds) {
        if let Err(index) = self.search(key) {
            self.0
                .insert(index, key << KEY_SHIFT | (proven.lower as u64) << 3 | proven.slot as u64);
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

fn unpack(word: u64) -> Bounds {
    let gain = (word >> 3) as i32 & 127;
    Bounds { lower: gain, upper: gain, slot: word as usize & 7 }
}
