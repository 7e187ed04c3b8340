//! Turns what the bot sent into a new or an edited message.

use axum::body::Bytes;
use serde_json::Value;

use super::{
    faults::Trouble,
    limits,
    message::{EPHEMERAL, File, LOADING, Message, NO_EMBEDS, Origin, SILENT},
    model::{Id, Place, id_of, items, text_of},
    reading::as_shown,
    refusal::{
        AUTOMOD, EMPTY_MESSAGE, NO_PERMISSION, Outcome, Refusal, TOO_LARGE, TOO_MANY_FILES,
        UPLOADS_LIMITED, require,
    },
    servers::MENTION_EVERYONE,
    world::World,
};

pub(super) const FILE_LIMIT: usize = 10 << 20;

/// The body of a request.
#[derive(Default)]
pub(super) struct Draft {
    pub data: Value,
    pub uploads: Vec<Upload>,
}

/// The part `files[slot]`.
pub(super) struct Upload {
    pub slot: Id,
    pub name: String,
    pub bytes: Bytes,
}

impl Draft {
    pub fn flags(&self, allowed: u64) -> Outcome<u64> {
        let flags = &self.data["flags"];
        let bits = if flags.is_null() { 0 } else { flags.as_u64().unwrap_or(u64::MAX) };
        require(bits & !allowed == 0, "", "flags", "A flag is not allowed here.").map(|()| bits)
    }
}

impl World {
    /// Creates a message: a reply if it has an `origin`, and otherwise a plain channel post.
    pub fn create(
        &mut self,
        place: Place,
        origin: Option<Origin>,
        draft: &Draft,
    ) -> Outcome<Message> {
        let mut message = Message::blank(self.next_id(), place, origin);
        message.flags = draft.flags(NO_EMBEDS | SILENT | origin.map_or(0, |_| EPHEMERAL))?;
        message.flags |= self.forced_flags(place);
        self.fill(&mut message, draft)?;
        let allowed = &draft.data["allowed_mentions"];
        if origin.is_none() && allowed.is_null() {
            self.violation("a channel post without allowed_mentions can ping everyone".into());
        }
        let parses = |kind: &str| items(&allowed["parse"]).iter().any(|parsed| parsed == kind);
        let says = |words| message.content.contains(words);
        if parses("everyone") && (says("@everyone") || says("@here"))
            || parses("roles") && says("<@&")
        {
            self.violation(format!("a crowd was pinged by {message:?}"));
        }
        if message.flags & SILENT == 0 {
            let listed = |user| items(&allowed["users"]).iter().any(|id| id_of(id) == Some(user));
            let sees = |user| !message.is_private() || origin.is_some_and(|o| o.user == user);
            let mut users = mentions(&message.content);
            users.retain(|&user| {
                (allowed.is_null() || parses("users") || listed(user)) && sees(user)
            });
            if !message.is_private() {
                for id in items(&allowed["roles"]).iter().filter_map(id_of) {
                    let crowd = self.notified_by_role(id, &message);
                    users.extend(Vec::from_iter(crowd.filter(|user| !users.contains(user))));
                }
            }
            message.notified = users;
        }
        self.store(&mut message);
        Ok(message)
    }

    /// Those who hold a role that the message mentions, if the bot may mention it.
    fn notified_by_role(&self, id: Id, message: &Message) -> impl Iterator<Item = Id> {
        let role = self.servers.roles.get(&id).filter(|role| {
            Some(role.server) == message.place.server
                && message.content.contains(&format!("<@&{id}>"))
                && (role.is_mentionable || self.bot_may(MENTION_EVERYONE, message.place))
        });
        role.into_iter().flat_map(|role| role.holders.iter().copied())
    }

    pub fn forced_flags(&self, place: Place) -> u64 {
        let is_forced = self.troubles.get(&place.channel) == Some(&Trouble::NoExternalApps);
        if is_forced && !place.has_bot { EPHEMERAL } else { 0 }
    }

    pub fn edit(&mut self, id: Id, draft: &Draft) -> Outcome<Message> {
        let mut message = self.message(id)?.clone();
        // Whether a message is private is fixed when it is made; repeating the fact is harmless.
        let flags = draft.flags(NO_EMBEDS | SILENT | message.flags & EPHEMERAL)?;
        if !draft.data["flags"].is_null() {
            message.flags = message.flags & !NO_EMBEDS | flags & NO_EMBEDS;
        }
        self.fill(&mut message, draft)?;
        message.flags &= !LOADING;
        message.notified.clear();
        message.edits += 1;
        self.store(&mut message);
        Ok(message)
    }

    /// Sets the fields that the draft names. An absent field is kept and a null one is cleared.
    fn fill(&mut self, message: &mut Message, draft: &Draft) -> Outcome<()> {
        limits::check_message(&draft.data)?;
        self.moderate(message, draft)?;
        let data = &mut draft.data.clone();
        self.proofread(data);
        if let Some(content) = data.get("content") {
            message.content = text_of(content).trim().into();
        }
        if let Some(components) = data.get("components") {
            message.components = items(components).into();
        }
        if let Some(embeds) = data.get("embeds") {
            message.embeds = items(embeds).into();
        }
        message.files = self.files_after(&message.files, data, &draft.uploads)?;
        for name in message.embeds.iter().flat_map(embedded_files) {
            let is_picture =
                [".jpg", ".jpeg", ".png", ".webp", ".gif"].iter().any(|e| name.ends_with(e));
            let is_attached = message.files.iter().any(|file| file.name == name);
            require(is_picture && is_attached, "", "embeds", "No such picture is attached.")?;
        }
        let has_parts = message.embeds.len() + message.files.len() + message.components.len() > 0;
        if has_parts || !message.content.is_empty() { Ok(()) } else { Err(EMPTY_MESSAGE.into()) }
    }

    fn moderate(&mut self, message: &Message, draft: &Draft) -> Outcome<()> {
        let (has_file, text) = (!draft.uploads.is_empty(), text_of(&draft.data["content"]));
        let (code, kind) = match self.troubles.get(&message.place.channel) {
            Some(Trouble::UploadsLimited) if has_file => (UPLOADS_LIMITED, "refused uploads"),
            Some(Trouble::CannotAttachAtAll) if has_file => (NO_PERMISSION, "refused uploads"),
            Some(Trouble::Filtered(words)) if !message.is_private() && text.contains(words) => {
                (AUTOMOD, "AutoMod blocks")
            }
            _ => return Ok(()),
        };
        self.faults.count(kind);
        Err(Refusal::blameless(code))
    }

    /// With `attachments` the list is the whole final set; without it, uploads join the old files.
    fn files_after(
        &mut self,
        old: &[File],
        data: &Value,
        uploads: &[Upload],
    ) -> Outcome<Vec<File>> {
        let mut files = Vec::new();
        if data.get("attachments").is_none() {
            files.extend_from_slice(old);
            for upload in uploads {
                files.push(self.receive(upload)?);
            }
        } else {
            let listed = limits::list(data, "", "attachments", 0..=10)?;
            for (index, entry) in listed.iter().enumerate() {
                let (path, id) = (format!("attachments.{index}"), id_of(&entry["id"]));
                let mut file = match uploads.iter().find(|upload| Some(upload.slot) == id) {
                    Some(upload) => self.receive(upload)?,
                    None => (old.iter().find(|file| Some(file.id) == id).cloned())
                        .ok_or_else(|| Refusal::form(&path, "Attachment data not found."))?,
                };
                if limits::text(entry, &path, "filename", 0..=1024)? > 0 {
                    file.name = text_of(&entry["filename"]).to_owned();
                }
                if limits::text(entry, &path, "description", 0..=1024)? > 0 {
                    file.alt_text = Some(as_shown(text_of(&entry["description"])));
                }
                files.push(file);
            }
            let is_listed = |up: &Upload| listed.iter().any(|e| id_of(&e["id"]) == Some(up.slot));
            require(uploads.iter().all(is_listed), "", "attachments", "A file is not listed.")?;
        }
        if files.len() > 10 { Err(TOO_MANY_FILES.into()) } else { Ok(files) }
    }

    fn receive(&mut self, upload: &Upload) -> Outcome<File> {
        let size = upload.bytes.len();
        if size > FILE_LIMIT {
            return Err(TOO_LARGE.into());
        }
        let keeps = self.settings.keep_history && self.settings.keep_files;
        let bytes = if keeps { upload.bytes.clone() } else { Bytes::new() };
        Ok(File { id: self.next_id(), name: upload.name.clone(), bytes, size, alt_text: None })
    }
}

/// The names of the files that an embed shows.
pub(super) fn embedded_files(embed: &Value) -> impl Iterator<Item = &str> {
    let urls = [&embed["image"]["url"], &embed["thumbnail"]["url"]];
    urls.into_iter().filter_map(|url| url.as_str()?.strip_prefix("attachment://"))
}

/// The users that a text mentions, each once, in order.
fn mentions(content: &str) -> Vec<Id> {
    let mut users = Vec::new();
    for rest in content.split("<@").skip(1) {
        let user = rest.split_once('>').and_then(|(id, _)| id.trim_start_matches('!').parse().ok());
        if let Some(user) = user.filter(|user| !users.contains(user)) {
            users.push(user);
        }
    }
    users
}
