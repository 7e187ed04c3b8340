//! The clock and the dice, which the app is given so that tests control both.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::locked;
use crate::rules::BySide;
use crate::store::{GameId, Timestamp};

#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// A file that holds a number of seconds to add.
    skip_file: Option<PathBuf>,
}

impl Clock {
    pub fn new(skip_file: Option<PathBuf>) -> Clock {
        Clock { skip_file }
    }

    pub fn now(&self) -> Timestamp {
        let skipped = self
            .skip_file
            .as_ref()
            .and_then(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
        Clock::real() + skipped.unwrap_or(0)
    }

    /// The time with nothing skipped.
    pub fn real() -> Timestamp {
        Timestamp(since_epoch().as_secs().cast_signed())
    }
}

fn since_epoch() -> std::time::Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// Milliseconds since 1970 and 16 random bits. A clash is a conflict, and the request starts again.
pub fn new_game_id() -> GameId {
    (u64::try_from(since_epoch().as_millis()).unwrap_or(0) << 16 | u64::from(fastrand::u16(..)))
        .into()
}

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
