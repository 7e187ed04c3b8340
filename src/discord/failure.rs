//! How a REST call fails, and what that means for the message that it carried.

use std::fmt;

use reqwest::StatusCode;
use serde_json::Value;

use crate::chat::Undelivered;

const UNKNOWN_CHANNEL: u64 = 10003;
const UNKNOWN_GUILD: u64 = 10004;
const UNKNOWN_MEMBER: u64 = 10007;
const UNKNOWN_MESSAGE: u64 = 10008;
const UNKNOWN_WEBHOOK: u64 = 10015;
const UNKNOWN_INTERACTION: u64 = 10062;
const REQUEST_TOO_LARGE: u64 = 40005;
const ALREADY_ANSWERED: u64 = 40060;
const BLOCKED_BY_CLOUDFLARE: u64 = 40333;
const MISSING_ACCESS: u64 = 50001;
const MISSING_PERMISSIONS: u64 = 50013;
const INVALID_TOKEN: u64 = 50027;
pub const INVALID_BODY: u64 = 50035;
const FILE_TOO_LARGE: u64 = 50045;
pub const THREAD_EXISTS: u64 = 160_004;
const UPLOADS_LIMITED: u64 = 400_001;

/// No variant holds an address, since the path of an interaction contains its token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Refused(Box<Refusal>),
    /// Discord is well, but asks for a longer wait than the call has.
    #[error("rate limited")]
    RateLimited,
    /// Discord did not answer, and the call may or may not have taken effect.
    #[error("{0}")]
    Unanswered(String),
}

#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    /// Discord's `{code, message, errors}`, or null if the answer was something else.
    pub body: Value,
    pub had_file: bool,
    pub after_a_lost_attempt: bool,
}

impl Refusal {
    pub fn code(&self) -> u64 {
        self.body["code"].as_u64().unwrap_or(0)
    }

    /// False if something between the bot and Discord answered in its place.
    pub fn is_discords(&self) -> bool {
        self.status == StatusCode::PAYLOAD_TOO_LARGE
            || self.body.is_object() && self.code() != BLOCKED_BY_CLOUDFLARE
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = self.body["message"].as_str().unwrap_or_default();
        write!(f, "HTTP {}, code {}: {message:.200}", self.status, self.code())?;
        match &self.body["errors"] {
            Value::Null => Ok(()),
            errors => write!(f, "; errors: {:.2000}", errors.to_string()),
        }
    }
}

impl Failure {
    /// Whether a question about a server was refused because the bot is not in it.
    pub fn is_for_members_only(&self) -> bool {
        matches!(self, Failure::Refused(refusal)
            if matches!(refusal.code(), UNKNOWN_GUILD | UNKNOWN_MEMBER | MISSING_ACCESS))
    }

    /// The refusal of a first response that came second.
    pub fn already_answered(&self) -> Option<&Refusal> {
        match self {
            Failure::Refused(refusal) if refusal.code() == ALREADY_ANSWERED => Some(refusal),
            _ => None,
        }
    }
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Undelivered {
        let cause = failure.to_string();
        let Failure::Refused(refusal) = failure else { return Undelivered::Unsure(cause) };
        match refusal.code() {
            UNKNOWN_CHANNEL | UNKNOWN_MESSAGE => Undelivered::Gone,
            UNKNOWN_INTERACTION | ALREADY_ANSWERED if refusal.after_a_lost_attempt => {
                Undelivered::Unsure(cause)
            }
            UNKNOWN_INTERACTION | ALREADY_ANSWERED | UNKNOWN_WEBHOOK | INVALID_TOKEN => {
                Undelivered::Expired(cause)
            }
            UPLOADS_LIMITED | MISSING_PERMISSIONS | REQUEST_TOO_LARGE | FILE_TOO_LARGE
                if refusal.had_file =>
            {
                Undelivered::NoFiles(cause)
            }
            _ => Undelivered::Refused(cause),
        }
    }
}
