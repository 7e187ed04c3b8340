//! Chance, which tests seed.

use std::sync::Mutex;

use crate::locks::locked;
use crate::rules::BySide;

pub struct Dice(Mutex<fastrand::Rng>);

impl Dice {
    pub fn new(seed: Option<u64>) -> Dice {
        Dice(Mutex::new(seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed)))
    }

    /// A die for each side. A tie is rolled again.
    pub fn roll(&self) -> BySide<u8> {
        let mut rng = locked(&self.0);
        loop {
            let dice = BySide::from_fn(|_| rng.u8(1..=6));
            if dice.south != dice.north {
                return dice;
            }
        }
    }

    pub fn seed(&self) -> u32 {
        locked(&self.0).u32(..)
    }
}
