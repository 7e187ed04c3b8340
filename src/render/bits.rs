//! Streams of bits, and the Huffman codes that go into them.

/// Packs bits from the low end of each byte, as deflate and GIF both do.
pub struct Bits {
    /// The bytes so far, the unfinished one, and spare room.
    bytes: Vec<u8>,
    /// How many bits have been written.
    count: usize,
}

impl Bits {
    pub fn new() -> Bits {
        Bits { bytes: Vec::new(), count: 0 }
    }

    /// Appends a value of `width` bits, 56 at most.
    pub fn write(&mut self, value: u64, width: u8) {
        self.write_all([(value, width)].into_iter());
    }

    #[inline]
    pub fn write_all(&mut self, values: impl ExactSizeIterator<Item = (u64, u8)>) {
        let room = self.count / 8 + 7 * values.len() + 8;
        if self.bytes.len() < room {
            self.bytes.resize(room + 1024, 0);
        }
        let (bytes, mut count) = (&mut self.bytes[..], self.count);
        let mut pending = u64::from(bytes[count / 8]);
        for (value, width) in values {
            // Storing eight bytes every time, finished or not, spares a branch.
            pending |= value << (count % 8);
            bytes[count / 8..][..8].copy_from_slice(&pending.to_le_bytes());
            pending >>= (count % 8 + usize::from(width)) & !7;
            count += usize::from(width);
        }
        self.count = count;
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.count.div_ceil(8));
        self.bytes
    }
}

/// Huffman's code lengths for two or more symbols, flattened until none is over deflate's 15 bits.
/// A symbol that was never counted gets a code too.
pub fn code_lengths(counts: &[u32]) -> Vec<u8> {
    let leaves = counts.len();
    let mut by_count: Vec<u64> =
        (0..).zip(counts).map(|(symbol, &count)| u64::from(count) << 16 | symbol).collect();
    by_count.sort_unstable();
    let mut floor = 1;
    loop {
        // The leaves are in order of weight, and so are the joints that are added after them.
        let mut weights: Vec<u64> = by_count.iter().map(|it| (4 * (it >> 16)).max(floor)).collect();
        let mut parents = vec![0; 2 * leaves - 2];
        let (mut leaf, mut joint) = (0, leaves);
        for parent in leaves..2 * leaves - 1 {
            weights.push(0);
            for _ in 0..2 {
                let take_leaf =
                    leaf < leaves && (joint == parent || weights[leaf] <= weights[joint]);
                let child = if take_leaf { &mut leaf } else { &mut joint };
                weights[parent] += weights[*child];
                parents[*child] = parent;
                *child += 1;
            }
        }
        let mut depths = vec![0u8; weights.len()];
        for (node, &parent) in parents.iter().enumerate().rev() {
            depths[node] = depths[parent] + 1;
        }
        if depths[0] <= 15 {
            let mut lengths = vec![0; leaves];
            by_count
                .iter()
                .zip(depths)
                .for_each(|(&it, depth)| lengths[usize::from(it as u16)] = depth);
            return lengths;
        }
        floor *= 4;
    }
}

/// Each symbol's code, in the order that its bits are sent, and its length.
pub fn canonical_codes(lengths: &[u8]) -> Vec<(u32, u8)> {
    let mut per_length = [0u32; 16];
    lengths.iter().for_each(|&length| per_length[usize::from(length)] += 1);
    let mut next = [0; 16];
    for length in 1..16 {
        next[length] = (next[length - 1] + per_length[length - 1]) << 1;
    }
    let assign = |&length: &u8| {
        let code = &mut next[usize::from(length)];
        *code += 1;
        ((*code - 1).reverse_bits() >> (32 - length), length)
    };
    lengths.iter().map(assign).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lopsided_counts_still_give_a_complete_code_of_15_bits() {
        let counts: Vec<u32> = (0..40).map(|i| if i < 28 { 1 << i } else { 0 }).collect();
        let lengths = code_lengths(&counts);
        assert!(lengths.iter().all(|length| (1..=15).contains(length)), "{lengths:?}");
        assert_eq!(lengths.iter().map(|length| 1 << (15 - length)).sum::<u32>(), 1 << 15);
        assert_eq!(lengths[27], 1);
    }
}
