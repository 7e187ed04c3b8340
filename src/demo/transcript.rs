//! The channel's messages, within fixed bounds, and the news of their changes.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Serialize;
use tokio::sync::watch;

use super::archive::Archive;
use super::entry::{Attachment, Cause, Content, Entry};
use super::people::Person;
use crate::locks::locked;

const MOST_MESSAGES: usize = 200;
const MOST_FILE_BYTES: usize = 32 << 20;

pub struct Transcript {
    entries: Mutex<BTreeMap<u64, Entry>>,
    /// The latest revision. It is raised only while `entries` is locked.
    revision: watch::Sender<u64>,
    archive: Archive,
}

/// What brings one person's page up to date.
#[derive(Serialize)]
pub struct News {
    revision: u64,
    /// Every message that the person can see, oldest first.
    order: Vec<u64>,
    changed: Vec<Entry>,
}

impl Transcript {
    pub fn new(archive: Archive) -> Transcript {
        let transcript =
            Transcript { entries: Mutex::default(), revision: watch::Sender::new(0), archive };
        for entry in transcript.archive.load() {
            transcript.revision.send_modify(|latest| *latest = entry.revision.max(*latest));
            transcript.keep(&mut locked(&transcript.entries), entry);
        }
        transcript.next_revision();
        transcript
    }

    /// Gives the new message's id, or the earlier one's if an unasked message is repeated.
    pub(super) fn add(&self, cause: Cause, only_for: Option<Person>, content: Content) -> u64 {
        let mut entries = locked(&self.entries);
        if matches!(cause, Cause::Unasked { .. })
            && let Some(earlier) = entries.values().find(|entry| entry.cause == cause)
        {
            return earlier.id;
        }
        let id = self.next_revision();
        let entry = Entry { id, revision: id, cause, only_for, content };
        self.archive.save(&entry);
        self.keep(&mut entries, entry);
        id
    }

    /// `None` if the message is gone.
    pub(super) fn replace(&self, id: u64, content: Content) -> Option<()> {
        let mut entries = locked(&self.entries);
        let old = entries.remove(&id)?;
        let entry = Entry { revision: self.next_revision(), content, ..old };
        self.archive.save(&entry);
        self.keep(&mut entries, entry);
        Some(())
    }

    /// `None` if the message is gone.
    pub(super) fn remove(&self, id: u64) -> Option<()> {
        let mut entries = locked(&self.entries);
        entries.remove(&id)?;
        self.archive.forget(id);
        self.next_revision();
        Some(())
    }

    pub(super) fn seen_by(&self, person: Person, id: u64) -> Option<Entry> {
        locked(&self.entries).get(&id).filter(|entry| entry.is_visible_to(person)).cloned()
    }

    /// A revision names one file for ever, so the browser may keep it.
    pub(super) fn file(&self, person: Person, revision: u64) -> Option<Attachment> {
        let entries = locked(&self.entries);
        let entry = entries.values().find(|entry| entry.revision == revision)?;
        entry.content.file.clone().filter(|_| entry.is_visible_to(person))
    }

    pub(super) async fn changed_since(&self, seen: u64) {
        let _ = self.revision.subscribe().wait_for(|&latest| latest != seen).await;
    }

    pub(super) fn news(&self, person: Person, seen: u64) -> News {
        let entries = locked(&self.entries);
        let visible = || entries.values().filter(|entry| entry.is_visible_to(person));
        News {
            revision: *self.revision.borrow(),
            order: visible().map(|entry| entry.id).collect(),
            changed: visible().filter(|entry| entry.revision > seen).cloned().collect(),
        }
    }

    fn next_revision(&self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        self.revision.send_modify(|latest| *latest = (*latest + 1).max(now as u64));
        *self.revision.borrow()
    }

    /// Makes room by dropping what has gone longest unchanged, which spares a game in play.
    fn keep(&self, entries: &mut BTreeMap<u64, Entry>, entry: Entry) {
        entries.insert(entry.id, entry);
        while (entries.len() > MOST_MESSAGES
            || entries.values().map(|entry| entry.file_bytes().len()).sum::<usize>()
                > MOST_FILE_BYTES)
            && let Some(stalest) = entries.values().min_by_key(|e| e.revision).map(|e| e.id)
        {
            entries.remove(&stalest);
            self.archive.forget(stalest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{File, Message, Text};
    use crate::i18n::Locale;

    fn message(text: &str) -> Message {
        Message::public(Locale::default(), Text::code(text))
    }

    fn open(folder: &tempfile::TempDir) -> Transcript {
        Transcript::new(Archive::open(folder.path()).unwrap())
    }

    fn post(transcript: &Transcript, nonce: usize, file_size: usize) -> u64 {
        let file = File::png("board", vec![0; file_size], Text::code(""));
        let content = (&message("hello").with_file(file)).into();
        transcript.add(Cause::Unasked { nonce: nonce as u64 }, None, content)
    }

    #[test]
    fn a_full_chat_drops_the_stalest_message_from_memory_and_from_disk() {
        let folder = tempfile::tempdir().unwrap();
        let transcript = open(&folder);
        let mut ids: Vec<u64> = (0..MOST_MESSAGES).map(|n| post(&transcript, n, 1)).collect();
        transcript.replace(ids[0], (&message("a move")).into()).unwrap();
        ids.push(post(&transcript, MOST_MESSAGES, 1));
        ids.remove(1);
        assert_eq!(transcript.news(Person::Theo, 0).order, ids);
        assert_eq!(transcript.archive.load().count(), MOST_MESSAGES);
    }

    #[test]
    fn large_files_make_room_for_one_another() {
        let folder = tempfile::tempdir().unwrap();
        let transcript = open(&folder);
        let ids = [0, 1].map(|nonce| post(&transcript, nonce, MOST_FILE_BYTES / 2 + 1));
        assert_eq!(transcript.news(Person::Theo, 0).order, ids[1..]);
    }

    #[test]
    fn a_repeated_nonce_gives_the_first_message_again() {
        let folder = tempfile::tempdir().unwrap();
        let transcript = open(&folder);
        let first = post(&transcript, 7, 1);
        assert_eq!(post(&transcript, 7, 1), first);
        assert!(post(&transcript, 8, 1) > first);
    }
}
