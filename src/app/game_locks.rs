//! Who has each game in hand, and which of its changes have been shown.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::club::GameId;
use crate::locks::{Guard, Locks, locked};
use crate::store::{self, Store};

#[derive(Default)]
pub struct GameLocks {
    locks: Locks<GameId>,
    /// Revisions that have reached their message, until the store is told of them in one write.
    shown: Mutex<HashMap<GameId, u32>>,
}

impl GameLocks {
    /// Gives the lock, and any revision that has been shown without the store knowing yet.
    pub async fn lock(&self, game: GameId) -> (Guard<GameId>, Option<u32>) {
        let guard = self.locks.lock(game).await;
        (guard, locked(&self.shown).get(&game).copied())
    }

    pub fn note_shown(&self, game: GameId, revision: u32) {
        locked(&self.shown).insert(game, revision);
    }

    pub async fn store_shown(&self, store: &Store) -> store::Result<()> {
        let shown = locked(&self.shown).clone();
        if !shown.is_empty() {
            store.mark_shown(shown.iter().map(|(&game, &revision)| (game, revision))).await?;
            locked(&self.shown).retain(|game, revision| shown.get(game) != Some(revision));
        }
        Ok(())
    }
}
