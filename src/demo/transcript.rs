//! The server's people, threads and messages, within fixed bounds, and the news of their changes.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Serialize;
use tokio::sync::watch;

use super::archive::Archive;
use super::channels::{self, Channels};
use super::entry::{Attachment, Cause, Content, Entry};
use super::people::{self, Person, Roster, RosterError};
use crate::chat::{Delivery, Message, Undelivered};
use crate::locks::locked;

const MOST_MESSAGES: usize = 500;
const MOST_FILE_BYTES: usize = 32 << 20;
const PEOPLE_FILE: &str = "people.json";
const THREADS_FILE: &str = "threads.json";

pub struct Transcript {
    state: Mutex<State>,
    /// The latest revision. It is raised only while `state` is locked.
    revision: watch::Sender<u64>,
    archive: Archive,
}

struct State {
    entries: BTreeMap<u64, Entry>,
    roster: Roster,
    channels: Channels,
}

/// What brings one person's page up to date.
#[derive(Serialize)]
pub struct News {
    revision: u64,
    /// Every message that the person can see, in any channel, oldest first.
    order: Vec<u64>,
    changed: Vec<Entry>,
    people: Vec<people::Listing>,
    channels: Vec<channels::Listing>,
}

impl State {
    fn seen_by(&self, person: Person) -> impl Iterator<Item = &Entry> {
        let member = self.roster.member(person);
        self.entries.values().filter(move |entry| {
            entry.only_for.is_none_or(|only| only == person)
                && self.channels.shows(entry.channel, &member)
        })
    }
}

impl Transcript {
    pub fn new(archive: Archive) -> Transcript {
        let roster = archive.load_list(PEOPLE_FILE, Roster::is_sound);
        let channels: Channels = archive.load_list(THREADS_FILE, |_| true);
        let (entries, strays): (BTreeMap<_, _>, _) =
            archive.load().map(|it| (it.id, it)).partition(|(_, it)| channels.has(it.channel));
        strays.into_keys().for_each(|id| archive.forget(id));
        let latest = entries.values().map(|entry| entry.revision).max().unwrap_or_default();
        let state = Mutex::new(State { entries, roster, channels });
        let transcript = Transcript { state, revision: watch::Sender::new(latest), archive };
        transcript.make_room(&mut locked(&transcript.state), latest);
        transcript.next_revision();
        transcript
    }

    pub(super) fn roster(&self) -> Roster {
        locked(&self.state).roster.clone()
    }

    pub(super) fn channels(&self) -> Channels {
        locked(&self.state).channels.clone()
    }

    /// Gives the person whom `change` has added or changed.
    pub(super) fn change_roster(
        &self,
        change: impl FnOnce(&mut Roster) -> Result<Person, RosterError>,
    ) -> Result<people::Listing, RosterError> {
        let roster = &mut locked(&self.state).roster;
        let person = change(roster)?;
        self.archive.save_list(PEOPLE_FILE, roster);
        self.next_revision();
        Ok(roster.listing(person))
    }

    /// The thread's id is the message's.
    pub(super) fn start_thread(&self, channel: u64, message: u64, name: &str) -> Delivery<()> {
        let mut state = locked(&self.state);
        let entry = state.entries.get(&message).filter(|entry| entry.channel == channel);
        if entry.ok_or(Undelivered::Gone)?.only_for.is_some() || !channels::is_fixed(channel) {
            return Err(Undelivered::Refused("no thread can start from that message".into()));
        }
        state.channels.open_thread(channel, message, name);
        self.archive.save_list(THREADS_FILE, &state.channels);
        self.next_revision();
        Ok(())
    }

    /// Gives the new message's id, or the earlier one's if an unasked message is repeated. `None`
    /// if the channel is gone.
    pub(super) fn add(
        &self,
        channel: u64,
        cause: Cause,
        only_for: Option<Person>,
        message: &Message,
    ) -> Option<u64> {
        let mut state = locked(&self.state);
        if !state.channels.has(channel) {
            return None;
        }
        let is_repeated = |entry: &&Entry| entry.cause == cause && entry.channel == channel;
        if matches!(cause, Cause::Unasked { .. })
            && let Some(earlier) = state.entries.values().find(is_repeated)
        {
            return Some(earlier.id);
        }
        let (id, content) = (self.next_revision(), Content::new(message, &state.roster));
        self.keep(&mut state, Entry { id, revision: id, channel, cause, only_for, content });
        Some(id)
    }

    /// `None` if the message is gone.
    pub(super) fn replace(&self, id: u64, message: &Message) -> Option<()> {
        let mut state = locked(&self.state);
        let old = state.entries.remove(&id)?;
        let content = Content::new(message, &state.roster);
        self.keep(&mut state, Entry { revision: self.next_revision(), content, ..old });
        Some(())
    }

    /// `None` if the message is gone.
    pub(super) fn remove(&self, id: u64) -> Option<()> {
        let mut state = locked(&self.state);
        state.entries.remove(&id)?;
        self.archive.forget(id);
        self.next_revision();
        Some(())
    }

    pub(super) fn seen_by(&self, person: Person, id: u64) -> Option<Entry> {
        locked(&self.state).seen_by(person).find(|entry| entry.id == id).cloned()
    }

    /// A revision names one file for ever, so the browser may keep it.
    pub(super) fn file(&self, person: Person, revision: u64) -> Option<Attachment> {
        let state = locked(&self.state);
        state.seen_by(person).find(|entry| entry.revision == revision)?.content.file.clone()
    }

    pub(super) async fn changed_since(&self, seen: u64) {
        let _ = self.revision.subscribe().wait_for(|&latest| latest != seen).await;
    }

    pub(super) fn news(&self, person: Person, seen: u64) -> News {
        let state = locked(&self.state);
        News {
            revision: *self.revision.borrow(),
            order: state.seen_by(person).map(|entry| entry.id).collect(),
            changed: state.seen_by(person).filter(|entry| entry.revision > seen).cloned().collect(),
            people: state.roster.listings(),
            channels: state.channels.listings(&state.roster.member(person)),
        }
    }

    fn next_revision(&self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        self.revision.send_modify(|latest| *latest = (*latest + 1).max(now as u64));
        *self.revision.borrow()
    }

    fn keep(&self, state: &mut State, entry: Entry) {
        let latest = entry.revision;
        self.archive.save(&entry);
        state.entries.insert(entry.id, entry);
        self.make_room(state, latest);
    }

    /// Drops what has gone longest unchanged, sparing the `latest` change and then whatever is in
    /// play. A thread goes with the last of its messages.
    fn make_room(&self, State { entries, channels, .. }: &mut State, latest: u64) {
        let worth =
            |it: &&Entry| (it.revision == latest, it.content.concern.is_in_play, it.revision);
        while (entries.len() > MOST_MESSAGES
            || entries.values().map(|entry| entry.file_bytes().len()).sum::<usize>()
                > MOST_FILE_BYTES)
            && let Some(stalest) = entries.values().min_by_key(worth).map(|entry| entry.id)
        {
            entries.remove(&stalest);
            self.archive.forget(stalest);
        }
        let is_used = |id| entries.contains_key(&id) || entries.values().any(|it| it.channel == id);
        if channels.keep_threads(is_used) {
            self.archive.save_list(THREADS_FILE, channels);
        }
    }
}

#[cfg(test)]
mod tests;
