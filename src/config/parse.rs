//! The forms that values take. Each parser gives `None` for text that is not of its form.

use std::net::{Ipv4Addr, SocketAddr};

use reqwest::Url;

use super::dotenv;
use crate::discord::Token;

pub fn token(text: &str) -> Option<Token> {
    let secret = match dotenv::bare(text).split_whitespace().collect::<Vec<_>>()[..] {
        [secret] => secret,
        [prefix, secret] if prefix.eq_ignore_ascii_case("bot") => dotenv::bare(secret),
        _ => return None,
    };
    secret.bytes().all(|byte| byte.is_ascii_graphic()).then(|| Token::new(secret.to_owned()))
}

/// Brackets are encoded, since one would end the link that the address is put in.
pub fn link(text: &str) -> Option<String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    Some(url.as_str().replace('(', "%28").replace(')', "%29")).filter(|url| url.len() <= 500)
}

pub fn origin(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| {
        matches!(url.scheme(), "http" | "https")
            && url.as_str() == format!("{}/", url.origin().ascii_serialization())
    })
}

pub fn address(text: &str) -> Option<SocketAddr> {
    let port = text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>();
    port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or(text.parse()).ok()
}

pub fn is_json(text: &str) -> Option<bool> {
    ["text", "json"]
        .into_iter()
        .find(|format| format.eq_ignore_ascii_case(text))
        .map(|format| format == "json")
}
