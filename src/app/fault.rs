//! The two ways in which a request can fail.

use super::words;
use crate::engine::Declined;
use crate::rules::{IllegalMove, PositionError, RulesError};
use crate::store::StoreError;

#[derive(Debug)]
pub enum Fault {
    /// The person asked for something that cannot be, and is told so in private.
    Refusal(String),
    /// Another process changed the game first, so the request starts again.
    Conflict,
    /// The bot's own trouble, which earns an apology and a log line.
    Internal(anyhow::Error),
}

pub type Result<T> = std::result::Result<T, Fault>;

pub fn refuse<T>(why: impl Into<String>) -> Result<T> {
    Err(Fault::Refusal(why.into()))
}

/// For work that has nobody to apologise to.
pub fn log_failure(result: Result<()>) {
    if let Err(Fault::Internal(error)) = result {
        tracing::error!(cause = %error, "background work failed");
    }
}

pub trait OrRefuse<T> {
    fn or_refuse(self, why: impl Into<String>) -> Result<T>;
}

impl<T> OrRefuse<T> for Option<T> {
    fn or_refuse(self, why: impl Into<String>) -> Result<T> {
        self.map_or_else(|| refuse(why), Ok)
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Fault {
        match error {
            StoreError::Conflict => Fault::Conflict,
            other => Fault::Internal(other.into()),
        }
    }
}

impl From<Declined> for Fault {
    fn from(_: Declined) -> Fault {
        Fault::Refusal(words::BUSY.into())
    }
}

macro_rules! internal {
    ($($error:ty),*) => {$(
        impl From<$error> for Fault {
            fn from(error: $error) -> Fault {
                Fault::Internal(error.into())
            }
        }
    )*};
}

// What people choose is checked before the rules see it, so an error from them is a bug.
internal!(
    IllegalMove,
    PositionError,
    RulesError,
    crate::rules::NotationError,
    tokio::task::JoinError
);
