//! What a feature may use. Of the platform there is only its directory, so a feature can only answer.
//! It cannot stop the clocks or start work in the background.

use std::sync::Arc;
use std::time::Instant;

use tokio_util::sync::CancellationToken;

use super::clock::Clock;
use super::dice::Dice;
use super::game_locks::GameLocks;
use super::uptime::UptimeClock;
use crate::chat::Directory;
use crate::club::{
    AnalysisId, ChannelId, ClockReading, Moment, Preferences, Timestamp, TournamentId, Uptime,
    UserId,
};
use crate::engine::Pool;
use crate::locks::{Guard, Locks, YieldingLocks};
use crate::metrics::Metrics;
use crate::store::{self, Store};

/// What a platform needs to start the app.
pub struct Parts {
    pub store: Store,
    pub engine: Pool,
    pub clock: Clock,
    pub dice_seed: Option<u64>,
    /// A person's clicks and commands a second; 0 for no limit.
    pub clicks_per_second: u32,
    /// Safe to put in a link as it is.
    pub privacy_url: Option<String>,
}

pub struct Context {
    directory: Arc<dyn Directory>,
    store: Store,
    engine: Pool,
    clock: Clock,
    uptime: Arc<UptimeClock>,
    dice: Dice,
    metrics: Metrics,
    games: GameLocks,
    people: Locks<UserId>,
    channels: Locks<ChannelId>,
    tournaments: Locks<TournamentId>,
    analyses: YieldingLocks<(UserId, AnalysisId)>,
    privacy_url: Option<String>,
    shutdown: CancellationToken,
}

impl Context {
    pub fn new(
        parts: Parts,
        directory: Arc<dyn Directory>,
        uptime: Arc<UptimeClock>,
        shutdown: CancellationToken,
    ) -> Context {
        Context {
            directory,
            store: parts.store,
            engine: parts.engine,
            clock: parts.clock,
            uptime,
            dice: Dice::new(parts.dice_seed),
            metrics: Metrics::default(),
            games: GameLocks::default(),
            people: Locks::default(),
            channels: Locks::default(),
            tournaments: Locks::default(),
            analyses: YieldingLocks::default(),
            privacy_url: parts.privacy_url,
            shutdown,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn directory(&self) -> &dyn Directory {
        &*self.directory
    }

    pub fn engine(&self) -> &Pool {
        &self.engine
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// For `LockedGame` and the scheduler.
    pub fn game_locks(&self) -> &GameLocks {
        &self.games
    }

    /// Held while an analysis board's message is kept up to date, which its next click cuts short.
    pub fn analysis_locks(&self) -> &YieldingLocks<(UserId, AnalysisId)> {
        &self.analyses
    }

    pub fn privacy_url(&self) -> Option<&str> {
        self.privacy_url.as_deref()
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub fn uptime(&self) -> Uptime {
        self.uptime.now()
    }

    /// The uptime at an instant that has just gone by.
    pub fn uptime_at(&self, instant: Instant) -> Uptime {
        self.uptime() + -Clock::ticks_since(instant)
    }

    pub fn moment(&self) -> Moment {
        Moment { now: self.now(), uptime: self.uptime() }
    }

    pub fn game_clock(&self) -> ClockReading {
        self.uptime.read()
    }

    /// Held while a person's own progress or their count of games changes. Taken before any game.
    pub async fn lock_person(&self, user: UserId) -> Guard<UserId> {
        self.people.lock(user).await
    }

    /// Held while an open challenge looks for its match. Taken after a person, and before any game.
    pub async fn lock_channel(&self, channel: ChannelId) -> Guard<ChannelId> {
        self.channels.lock(channel).await
    }

    /// Held while a tournament's message is sent. A change to the tournament needs no lock.
    pub fn tournament_locks(&self) -> &Locks<TournamentId> {
        &self.tournaments
    }

    pub async fn preferences(&self, user: UserId) -> store::Result<Preferences> {
        Ok(self.store.player(user).await?.preferences)
    }

    /// `None` if a shutdown began first.
    pub async fn until_shutdown<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.shutdown.run_until_cancelled(work).await
    }
}
