//! The settings as text, before they are parsed.

use std::collections::HashMap;
use std::str::FromStr;

use super::dotenv::UNDECODED;
use super::error::SettingError;

pub struct Values(HashMap<String, String>);

impl Values {
    /// A later value wins, and an empty one counts as none.
    pub fn new(values: impl IntoIterator<Item = (String, String)>) -> Values {
        Values(values.into_iter().filter(|(_, value)| !value.is_empty()).collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Refuses a value that did not decode. Nothing else in the file needs to.
    pub fn text(&self, name: &'static str) -> Result<Option<&str>, SettingError> {
        match self.0.get(name) {
            Some(text) if text.contains(UNDECODED) => Err(SettingError::Undecodable { name }),
            text => Ok(text.map(String::as_str)),
        }
    }

    pub fn read<T>(
        &self,
        name: &'static str,
        wanted: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingError> {
        self.text(name)?
            .map(|text| parse(text).ok_or(SettingError::Invalid { name, wanted }))
            .transpose()
    }

    pub fn parsed<T: FromStr>(
        &self,
        name: &'static str,
        wanted: &'static str,
    ) -> Result<Option<T>, SettingError> {
        self.read(name, wanted, |text| text.parse().ok())
    }
}
