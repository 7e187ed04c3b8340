//! Everything that the server knows, behind one lock.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use serde_json::Value;
use tokio::sync::watch;

use super::{
    buckets::Buckets,
    faults::{Faults, Trouble},
    interactions::Interaction,
    line::Line,
    message::Message,
    model::{APPLICATION, EPOCH_MS, Id, Place, Settings, User},
    refusal::{Outcome, Refusal, UNKNOWN_MESSAGE},
    servers::Servers,
    sessions::Sessions,
};

#[derive(Default)]
pub(super) struct World {
    pub settings: Settings,
    pub users: HashMap<Id, User>,
    pub places: HashMap<Id, Place>,
    pub troubles: HashMap<Id, Trouble>,
    pub servers: Servers,
    pub thread_names: HashMap<Id, String>,
    pub buckets: Buckets,
    pub commands: Vec<Value>,
    pub messages: HashMap<Id, Message>,
    /// Every version of every message, oldest first.
    pub history: Vec<Message>,
    pub deleted: HashSet<Id>,
    pub nonces: HashMap<String, (Instant, Message)>,
    pub interactions: HashMap<Id, Interaction>,
    pub interaction_order: VecDeque<Id>,
    /// For a message, the latest click on it that was acknowledged in silence.
    pub deferred_clicks: HashMap<Id, Id>,
    pub sessions: Sessions,
    pub faults: Faults,
    pub violations: Vec<String>,
    last_id: Id,
}

impl World {
    pub fn new(settings: Settings) -> Self {
        let bot = User { name: "Mancala".into(), nickname: None, is_bot: true };
        Self { settings, users: HashMap::from([(APPLICATION, bot)]), ..Self::default() }
    }

    /// A snowflake for this moment, greater than every earlier one.
    pub fn next_id(&mut self) -> Id {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("the clock is set");
        self.last_id = ((now.as_millis() as u64 - EPOCH_MS) << 22).max(self.last_id + 1);
        self.last_id
    }

    pub fn violation(&mut self, what: String) {
        self.violations.push(what);
    }

    /// Whatever is waiting for an answer may now get it late, or never.
    pub fn excuse_unanswered(&mut self) {
        let waiting = self.interactions.values_mut();
        waiting.filter(|it| it.progress.borrow().answer.is_none()).for_each(|it| it.excused = true);
    }

    pub fn message(&self, id: Id) -> Outcome<&Message> {
        let gone =
            || Refusal::unless(self.deleted.contains(&id) || self.forgets(), UNKNOWN_MESSAGE);
        self.messages.get(&id).ok_or_else(gone)
    }

    pub fn store(&mut self, message: &mut Message) {
        message.shown_at = SystemTime::now();
        if self.settings.keep_history {
            self.history.push(message.clone());
        }
        self.messages.insert(message.id, message.clone());
    }

    pub fn delete(&mut self, id: Id) -> Outcome<()> {
        self.message(id)?;
        self.messages.remove(&id);
        if !self.forgets() {
            self.deleted.insert(id);
        }
        Ok(())
    }

    /// Whether something unknown may simply have been forgotten.
    pub fn forgets(&self) -> bool {
        self.settings.interactions_kept < usize::MAX
    }
}

/// The world, and a signal for those who wait for it to change.
pub(super) struct Shared {
    world: Mutex<World>,
    changes: watch::Sender<()>,
    pub line: Line,
    pub gateway_url: String,
    pub resume_url: String,
}

impl Shared {
    pub fn new(world: World, gateway_url: String, resume_url: String) -> Self {
        Self {
            world: Mutex::new(world),
            changes: watch::Sender::new(()),
            line: Line::default(),
            gateway_url,
            resume_url,
        }
    }

    /// Access that wakes nobody. A failed test may have poisoned the lock and still needs a report.
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.lock());
        self.changes.send_replace(());
        result
    }

    pub fn subscribe(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Looks again after every change, until `find` finds something.
    pub async fn watch<T>(&self, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let mut changes = self.subscribe();
        loop {
            if let Some(found) = find(&self.lock()) {
                return found;
            }
            changes.changed().await.expect("the sender lives as long as self");
        }
    }
}
