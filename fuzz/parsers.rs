//! Hands libFuzzer's inputs to the checks in `src/fuzz.rs`.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

static TARGET: LazyLock<String> =
    LazyLock::new(|| std::env::var("FUZZ_TARGET").expect("fuzz/run names the target"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    mancala_bot::fuzz::check(&TARGET, bytes, Path::new("scratch"));
});
