//! How many bytes at the start of two blocks are the same, in each processor's own way.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;

/// How many bytes are compared at once.
pub const BLOCK: usize = 32;

/// Any of this file's functions.
pub trait Agreement: Fn(&[u8; BLOCK], &[u8; BLOCK]) -> usize + Copy {}

impl<F: Fn(&[u8; BLOCK], &[u8; BLOCK]) -> usize + Copy> Agreement for F {}

/// The best way that needs no check of the processor.
#[cfg(not(target_arch = "x86_64"))]
pub use portable as anywhere;
#[cfg(target_arch = "x86_64")]
pub use sse2 as anywhere;

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1")]
#[inline]
pub fn avx2(a: &[u8; BLOCK], b: &[u8; BLOCK]) -> usize {
    let (a, b) = (a.as_ptr().cast(), b.as_ptr().cast());
    // SAFETY: each unaligned load reads just the 32 bytes of its block.
    let (a, b) = unsafe { (x86::_mm256_loadu_si256(a), x86::_mm256_loadu_si256(b)) };
    x86::_mm256_movemask_epi8(x86::_mm256_cmpeq_epi8(a, b)).trailing_ones() as usize
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn sse2(a: &[u8; BLOCK], b: &[u8; BLOCK]) -> usize {
    use x86::{_mm_cmpeq_epi8, _mm_loadu_si128, _mm_movemask_epi8};
    let same = |half: usize| {
        let [a, b] = [a, b].map(|block| block[half..half + 16].as_ptr().cast());
        // SAFETY: every x86-64 has SSE2, and each unaligned load reads just the 16 bytes sliced above.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_loadu_si128(a), _mm_loadu_si128(b))) as u64 }
    };
    (same(0) | same(16) << 16).trailing_ones() as usize
}

#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline(always)]
pub fn portable(a: &[u8; BLOCK], b: &[u8; BLOCK]) -> usize {
    let [first, second] = [0, 1].map(|half| {
        let [a, b] = [a, b].map(|block| u128::from_le_bytes(block.as_chunks().0[half]));
        (a ^ b).trailing_zeros() as usize / 8
    });
    first + std::hint::select_unpredictable(first == 16, second, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_difference_is_found() {
        for first in 0..=BLOCK {
            let other = std::array::from_fn(|i| if i == first || i > first + 2 { 0x87 } else { 7 });
            assert_eq!(anywhere(&[7; BLOCK], &other), first);
            assert_eq!(portable(&[7; BLOCK], &other), first);
        }
    }
}
