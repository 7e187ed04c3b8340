//! Arbitrary bytes as each of the engine's files.

use std::fs;
use std::path::Path;

use super::board::Variant;
use super::endgame::cache::{Cache, check_cache};
use super::endgame::tables::Endgame;
use super::search::book::Book;
use crate::engine::config::EngineConfig;
use crate::rules::Rules;

pub fn book(bytes: &[u8]) {
    // With a true checksum the bytes get past the first check.
    let magic = &Book::default().to_bytes()[..8];
    let sealed = [magic, bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    for file in [bytes, &sealed] {
        if let Some(book) = Book::parse(file) {
            assert_eq!(book.to_bytes(), file);
        }
    }
}

/// Tries the bytes as a table, then as flips of a sound one's bits. `folder` is scratch space.
pub fn table(bytes: &[u8], folder: &Path) {
    let config = EngineConfig { cache_dir: folder.to_owned(), memory_mib: 128 };
    let (cache, empty) = (Cache::new(&config), Endgame::empty(Variant::of(Rules::default())));
    cache.grow(&mut empty.clone(), 1, &|_| true).expect("the smallest table can be built");
    let path = folder.join("endgame-6-extra-always-02.table");
    let sound = fs::read(&path).expect("it was saved");
    let mut flipped = sound.clone();
    flipped.iter_mut().zip(bytes).for_each(|(byte, flips)| *byte ^= flips);
    for file in [bytes, &flipped, &sound] {
        fs::write(&path, file).expect("the folder is writable");
        assert_eq!(cache.load_next(&mut empty.clone()), file == sound);
        assert_eq!(check_cache(&config).damaged.is_empty(), file == sound);
    }
}
