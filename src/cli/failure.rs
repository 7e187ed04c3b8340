//! Why a command stopped.

use std::io;

use crate::config::SettingError;
use crate::rules::{RulesError, TextError};

/// The variant decides the exit status.
pub enum Failure {
    BadInput(String),
    Fault(anyhow::Error),
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Fault(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Fault(error.into())
    }
}

macro_rules! bad_input {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Failure {
                Failure::BadInput(error.to_string())
            }
        }
    )*};
}

bad_input!(SettingError, RulesError, TextError);
