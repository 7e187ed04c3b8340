//! Locks that exist only while somebody holds or awaits them, so memory follows the work in hand.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::OwnedMutexGuard;
use tokio_util::sync::CancellationToken;

/// Locks a mutex whose contents stay sound even if a holder panicked.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

type Table<K> = Arc<Mutex<HashMap<K, Arc<tokio::sync::Mutex<()>>>>>;

pub struct Locks<K>(Table<K>);

pub struct Guard<K: Hash + Eq> {
    table: Table<K>,
    key: K,
    held: Option<OwnedMutexGuard<()>>,
}

impl<K> Default for Locks<K> {
    fn default() -> Self {
        Locks(Table::default())
    }
}

impl<K: Hash + Eq + Clone> Locks<K> {
    /// Waits in line for `key`.
    pub async fn lock(&self, key: K) -> Guard<K> {
        let mut guard = Guard { table: Arc::clone(&self.0), key: key.clone(), held: None };
        let lock = Arc::clone(locked(&self.0).entry(key).or_default());
        guard.held = Some(lock.lock_owned().await);
        guard
    }

    pub fn try_lock(&self, key: K) -> Option<Guard<K>> {
        let held =
            Arc::clone(locked(&self.0).entry(key.clone()).or_default()).try_lock_owned().ok()?;
        Some(Guard { table: Arc::clone(&self.0), key, held: Some(held) })
    }
}

impl<K: Hash + Eq> Drop for Guard<K> {
    fn drop(&mut self) {
        let mut table = locked(&self.table);
        self.held = None;
        if table.get(&self.key).is_some_and(|lock| Arc::strong_count(lock) == 1) {
            table.remove(&self.key);
        }
    }
}

/// Locks whose holder is asked to let go as soon as somebody else waits.
pub struct YieldingLocks<K> {
    locks: Locks<K>,
    latest: Mutex<HashMap<K, Weak<CancellationToken>>>,
}

impl<K> Default for YieldingLocks<K> {
    fn default() -> Self {
        YieldingLocks { locks: Locks::default(), latest: Mutex::default() }
    }
}

impl<K: Hash + Eq + Clone> YieldingLocks<K> {
    /// Waits in line for `key`. The token is cancelled when the next in line arrives.
    pub async fn lock(&self, key: K) -> (Guard<K>, Arc<CancellationToken>) {
        let wanted = Arc::new(CancellationToken::new());
        {
            let mut latest = locked(&self.latest);
            latest.retain(|_, token| token.strong_count() > 0);
            let earlier = latest.insert(key.clone(), Arc::downgrade(&wanted));
            earlier.and_then(|token| token.upgrade()).inspect(|token| token.cancel());
        }
        (self.locks.lock(key).await, wanted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_key_is_held_by_one_at_a_time_and_then_forgotten() {
        let locks = Locks::default();
        let first = locks.lock(1).await;
        assert!(locks.try_lock(1).is_none());
        assert!(locks.try_lock(2).is_some());
        drop(first);
        assert!(locked(&locks.0).is_empty());
    }

    #[tokio::test]
    async fn a_holder_is_asked_to_let_go_only_by_somebody_who_wants_the_same_key() {
        let locks = YieldingLocks::default();
        let (first, wanted) = locks.lock(1).await;
        drop(locks.lock(2).await);
        assert!(!wanted.is_cancelled());
        let let_go = async {
            wanted.cancelled().await;
            drop(first);
        };
        let ((), (_, second)) = tokio::join!(let_go, locks.lock(1));
        assert!(!second.is_cancelled());
    }
}
