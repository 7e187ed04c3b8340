//! Reading Discord's JSON, with errors that are safe to log.

use serde::de::DeserializeOwned;

/// Where reading failed. serde's own words may quote a value, such as a token or a name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the field `{0}` is missing or cannot be read")]
pub struct Unreadable(pub String);

pub fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Unreadable> {
    let reader = &mut serde_json::Deserializer::from_slice(json);
    serde_path_to_error::deserialize(reader).map_err(|error| {
        let (path, cause) = (error.path().to_string(), error.inner().to_string());
        let missing = cause.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
        // A key of digits is somebody's id, and logs hold none.
        let steps = path.split('.').chain(missing).filter(|step| !step.is_empty());
        let steps = steps.map(|step| if step.starts_with(char::is_numeric) { "ID" } else { step });
        Unreadable(steps.collect::<Vec<_>>().join("."))
    })
}
