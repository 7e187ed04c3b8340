//! What searches remember across positions and threads, and its share of the memory.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, OnceLock};

use super::endgame::Endgame;
use super::horizon::Horizon;
use super::variant::{KEY_BITS, Variant};
use crate::engine::transposition::{Buckets, Place};
use crate::locks::locked;
use crate::rules::{Family, Preset, Rules};

/// Fewer than a key has, which allows a small table. A collision there can only spoil a guess.
const ESTIMATE_KEY_BITS: u32 = 54;

pub struct HashTables {
    proofs: Buckets<KEY_BITS>,
    estimates: Buckets<ESTIMATE_KEY_BITS>,
}

impl HashTables {
    fn new(bytes: usize) -> io::Result<HashTables> {
        Ok(HashTables { proofs: Buckets::new(bytes / 4)?, estimates: Buckets::new(bytes / 32)? })
    }
}

/// Each table is made when it is first wanted. Together they take less than three quarters of
/// `bytes`, which leaves the rest to searches under way.
pub struct Tables {
    bytes: usize,
    hashes: OnceLock<HashTables>,
    endgames: Mutex<HashMap<(Family, u8), Arc<Endgame>>>,
}

impl Tables {
    pub fn new(bytes: usize) -> Tables {
        Tables { bytes, hashes: OnceLock::new(), endgames: Mutex::default() }
    }

    pub fn hashes(&self) -> &HashTables {
        self.hashes.get_or_init(|| {
            HashTables::new(self.bytes).unwrap_or_else(|error| {
                tracing::warn!(%error, "no memory for the engine's hash: lower MANCALA_MEMORY_MIB");
                HashTables::new(0).expect("the system has three mebibytes to spare")
            })
        })
    }

    pub fn endgame(&self, rules: Rules, variant: &'static Variant) -> Arc<Endgame> {
        let bytes = match rules.family() {
            Family::Avalanche if rules.pits() == Preset::Avalanche.rules().pits() => {
                self.bytes / 8 * 3
            }
            Family::Avalanche => self.bytes / 32,
            // Congkak's captures end a game quickly, and a table saves less than it costs.
            _ => 0,
        };
        let mut endgames = locked(&self.endgames);
        let entry = endgames.entry((rules.family(), rules.pits()));
        Arc::clone(entry.or_insert_with(|| Arc::new(Endgame::new(variant, bytes))))
    }
}

/// What one slice of a search may use.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub variant: &'static Variant,
    pub hashes: &'a HashTables,
    pub endgame: &'a Endgame,
}

impl<'a> Context<'a> {
    #[inline(always)]
    pub fn place(self, rank: u64, horizon: Horizon) -> Place<'a> {
        let key = self.variant.key(rank);
        match horizon {
            Horizon::End => self.hashes.proofs.place(key),
            Horizon::Turns(turns) => self.hashes.estimates.place(key ^ u64::from(turns) << 48),
        }
    }
}
