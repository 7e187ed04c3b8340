//! Discord's error answers, and whether the bot is to blame for one.

use serde_json::{Value, json};

pub(super) type Outcome<T> = Result<T, Refusal>;

#[derive(Debug)]
pub(super) struct Refusal {
    pub status: u16,
    pub body: Value,
    /// False when the bot could not have known better.
    pub is_violation: bool,
}

/// A status, a JSON error code and its message.
pub(super) type Code = (u16, u32, &'static str);

pub(super) const UNAUTHORIZED: Code = (401, 0, "401: Unauthorized");
pub(super) const NO_ROUTE: Code = (404, 0, "404: Not Found");
pub(super) const UNKNOWN_CHANNEL: Code = (404, 10003, "Unknown Channel");
pub(super) const UNKNOWN_GUILD: Code = (404, 10004, "Unknown Guild");
pub(super) const UNKNOWN_MEMBER: Code = (404, 10007, "Unknown Member");
pub(super) const UNKNOWN_MESSAGE: Code = (404, 10008, "Unknown Message");
pub(super) const UNKNOWN_WEBHOOK: Code = (404, 10015, "Unknown Webhook");
pub(super) const UNKNOWN_INTERACTION: Code = (404, 10062, "Unknown interaction");
pub(super) const TOO_MANY_FILES: Code = (400, 30015, "Maximum number of attachments reached (10)");
pub(super) const TOO_LARGE: Code = (413, 40005, "Request entity too large");
pub(super) const ACKNOWLEDGED: Code = (400, 40060, "Interaction has already been acknowledged.");
pub(super) const FOLLOW_UP_CAP: Code = (400, 40094, "Maximum number of follow-ups reached");
pub(super) const BLOCKED_AGENT: Code = (403, 40333, "internal network error");
pub(super) const NO_ACCESS: Code = (403, 50001, "Missing Access");
pub(super) const EMPTY_MESSAGE: Code = (400, 50006, "Cannot send an empty message");
pub(super) const NO_PERMISSION: Code = (403, 50013, "Missing Permissions");
pub(super) const WRONG_CHANNEL: Code = (400, 50024, "Cannot execute action on this channel type");
pub(super) const EXPIRED_TOKEN: Code = (401, 50027, "Invalid Webhook Token");
pub(super) const ARCHIVED: Code = (400, 50083, "Thread is archived");
pub(super) const BAD_JSON: Code = (400, 50109, "The request body contains invalid JSON.");
pub(super) const ENTRY_POINT: Code = (400, 50240, "The Entry Point command cannot be removed here");
pub(super) const AUTOMOD: Code = (400, 200_000, "Message was blocked by automatic moderation");
pub(super) const UPLOADS_LIMITED: Code = (403, 400_001, "File uploads are limited in this guild");
pub(super) const THREAD_EXISTS: Code = (400, 160004, "This message already has a thread");
pub(super) const LOCKED: Code = (403, 160005, "Thread is locked");

impl From<Code> for Refusal {
    fn from((status, code, message): Code) -> Self {
        Self { status, body: json!({"code": code, "message": message}), is_violation: true }
    }
}

impl Refusal {
    /// A refusal that is a violation unless `excused`.
    pub fn unless(excused: bool, code: Code) -> Self {
        Self { is_violation: !excused, ..code.into() }
    }

    pub fn blameless(code: Code) -> Self {
        Self::unless(true, code)
    }

    /// A validation error at a dotted `path`, which `errors` mirrors.
    pub fn form(path: &str, message: &str) -> Self {
        let leaf = json!({"_errors": [{"code": "BASE_TYPE_INVALID", "message": message}]});
        let keys = path.rsplit('.').filter(|key| !key.is_empty());
        let mut refusal = Self::from((400, 50035, "Invalid Form Body"));
        refusal.body["errors"] = keys.fold(leaf, |inner, key| json!({key: inner}));
        refusal
    }
}

/// Refuses with a validation error unless the rule `holds`.
pub(super) fn require(holds: bool, path: &str, field: &str, rule: &str) -> Outcome<()> {
    if holds { Ok(()) } else { Err(Refusal::form(&format!("{path}.{field}"), rule)) }
}
