//! Seeded chance that is the same on every machine and with every version of every dependency,
//! because the daily puzzle is.

/// The SplitMix64 generator.
pub(super) struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 to `most`.
    pub fn up_to(&mut self, most: u32) -> i32 {
        (self.roll() % (u64::from(most) + 1)) as i32
    }
}
