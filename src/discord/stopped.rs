//! Why the bot cannot serve Discord.

use super::failure::Failure;

#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error("Discord refused the token.")]
    TokenRefused,
    #[error(
        "Discord could not be reached ({0}). Check the network and DISCORD_API_URL. The bot needs a direct connection: proxies, such as HTTPS_PROXY, are not used"
    )]
    Unreachable(String),
    #[error(
        "{0}. Wait until then, and stop any other program here that sends Discord bad requests"
    )]
    Banned(String),
    #[error("Discord closed the gateway with code {code}: {meaning}")]
    Closed { code: u16, meaning: &'static str },
    #[error(
        "one of this system's root certificates is malformed: remove it, or point SSL_CERT_FILE at a sound bundle"
    )]
    BadCertificate,
    #[error("a connection's task failed: {0}")]
    Task(#[from] tokio::task::JoinError),
}

impl From<Failure> for Stopped {
    fn from(failure: Failure) -> Stopped {
        match failure {
            Failure::Refused(refusal) if refusal.status == reqwest::StatusCode::UNAUTHORIZED => {
                Stopped::TokenRefused
            }
            other => Stopped::Unreachable(other.to_string()),
        }
    }
}
