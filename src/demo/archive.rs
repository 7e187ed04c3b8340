//! The chat on disk, so that it outlives a restart. Each message is one file: a line of JSON, then
//! the bytes of its attachment. A move therefore rewrites one board, not the whole chat. The people
//! and the threads have a JSON file each.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};

use super::entry::Entry;

const EXTENSION: &str = "message";

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error(
        "the demo is already running in this folder: use its page, or stop it with Ctrl-C and try again"
    )]
    InUse,
    #[error("the demo cannot keep its chat in {0} ({1}): run it in a folder that may be written")]
    Unusable(PathBuf, io::Error),
}

pub struct Archive {
    folder: PathBuf,
    /// Two demos on one database would each think that the other's boards had been deleted.
    _lock: File,
}

impl Archive {
    pub fn open(folder: &Path) -> Result<Archive, ArchiveError> {
        let unusable = |error| ArchiveError::Unusable(folder.into(), error);
        fs::create_dir_all(folder).map_err(unusable)?;
        let lock = File::create(folder.join("lock")).map_err(unusable)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ArchiveError::InUse),
            // A file system that has no locks can still hold a demo.
            Ok(()) | Err(TryLockError::Error(_)) => {
                Ok(Archive { folder: folder.into(), _lock: lock })
            }
        }
    }

    pub fn clear(&self) {
        self.files().for_each(|path| remove(&path));
    }

    /// The messages, in no order. A damaged one is removed: the games themselves are in the database.
    pub(super) fn load(&self) -> impl Iterator<Item = Entry> {
        self.files().filter_map(|path| {
            let entry = fs::read(&path).ok().and_then(|bytes| decode(bytes.into()));
            let entry = entry.filter(|entry| self.path(entry.id) == path);
            if entry.is_none() {
                tracing::warn!(path = %path.display(), "dropping a damaged chat message");
                remove(&path);
            }
            entry
        })
    }

    /// A failure costs only the message's place in the chat after a restart, so play goes on.
    pub(super) fn save(&self, entry: &Entry) {
        self.write(&self.path(entry.id), encode(entry));
    }

    /// The default, if the file is missing or damaged.
    pub(super) fn load_list<T: DeserializeOwned + Default>(
        &self,
        file: &str,
        is_sound: impl Fn(&T) -> bool,
    ) -> T {
        let Ok(bytes) = fs::read(self.folder.join(file)) else { return T::default() };
        serde_json::from_slice(&bytes).ok().filter(is_sound).unwrap_or_else(|| {
            tracing::warn!(file, "ignoring a damaged file of the chat");
            T::default()
        })
    }

    pub(super) fn save_list(&self, file: &str, list: &impl Serialize) {
        self.write(&self.folder.join(file), serde_json::to_vec(list).map_err(io::Error::from));
    }

    fn write(&self, path: &Path, bytes: io::Result<Vec<u8>>) {
        let draft = self.folder.join("draft");
        let saved = bytes
            .and_then(|bytes| fs::write(&draft, bytes))
            .and_then(|()| fs::rename(&draft, path));
        if let Err(error) = saved {
            tracing::warn!(%error, path = %path.display(), "a file of the chat was not saved");
        }
    }

    pub(super) fn forget(&self, id: u64) {
        remove(&self.path(id));
    }

    fn path(&self, id: u64) -> PathBuf {
        self.folder.join(format!("{id}.{EXTENSION}"))
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|f| f.path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
    }
}

fn remove(path: &Path) {
    if let Err(error) = fs::remove_file(path) {
        tracing::warn!(%error, path = %path.display(), "a chat message was not removed");
    }
}

fn encode(entry: &Entry) -> io::Result<Vec<u8>> {
    Ok([&serde_json::to_vec(entry)?, &b"\n"[..], entry.file_bytes()].concat())
}

fn decode(bytes: Bytes) -> Option<Entry> {
    /// JavaScript's largest exact integer.
    const LATEST: u64 = (1 << 53) - 1;
    let line_end = bytes.iter().position(|&byte| byte == b'\n')?;
    let mut entry: Entry = serde_json::from_slice(&bytes[..line_end]).ok()?;
    entry.content.upgrade();
    if let Some(file) = &mut entry.content.file {
        file.bytes = bytes.slice(line_end + 1..);
    }
    (entry.id <= entry.revision && entry.revision < LATEST).then_some(entry)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::{File, Message, Text};
    use crate::demo::entry::{Cause, Content};
    use crate::demo::people::Roster;
    use crate::i18n::Locale;

    #[test]
    fn a_message_that_was_archived_as_markup_alone_still_has_its_lines() {
        let released = r#"{"id":1,"revision":2,"cause":{"kind":"unasked","nonce":3},"only_for":null,"content":{"text":"-# **A\\_b** <@2> [Go](#message-7)","file":null,"rows":[],"ping":"Theo"}}"#;
        let entry = decode(format!("{released}\n").into()).unwrap();
        let spans = serde_json::json!([
            {"bold": [{"words": "A_b"}]}, {"words": " "}, {"mention": "2"}, {"words": " "},
            {"jump": {"message": 7, "spans": [{"words": "Go"}]}},
        ]);
        let lines = &serde_json::json!(entry)["content"]["lines"];
        assert_eq!(*lines, serde_json::json!([{"style": "small", "spans": spans}]));
        assert_eq!(serde_json::json!(entry.content.concern.pings), serde_json::json!(["Theo"]));
        assert_eq!(entry.channel, 1);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_message_comes_back_whole_and_a_cut_header_is_refused(
            text in "(\\PC|\n){0,40}", picture: Vec<u8>, nonce: u64, cut: prop::sample::Index,
        ) {
            let length = picture.len();
            let text = Text::code(text);
            let message = Message::public(Locale::default(), text.clone()).with_file(File::png("board", picture, text));
            let (cause, content) = (Cause::Unasked { nonce }, Content::new(&message, &Roster::default()));
            let entry = Entry { id: 1, revision: 2, channel: 3, cause, only_for: None, content };
            let bytes = Bytes::from(encode(&entry).unwrap());
            prop_assert_eq!(decode(bytes.slice(..cut.index(bytes.len() - length))), None);
            prop_assert_eq!(decode(bytes), Some(entry));
        }
    }
}
