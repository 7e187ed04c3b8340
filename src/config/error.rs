//! What can be wrong with the settings, each with its remedy.

use std::io;

pub const TOKEN_STEPS: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or set it in the environment.
To try the bot with no account, run: mancala demo";

#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error(
        ".env cannot be read ({0}): mend its permissions, or move it away and use the environment"
    )]
    Unreadable(io::Error),
    /// The value is left out, in case a token was pasted in the wrong place.
    #[error("{name} must be {wanted}: correct it in the environment or in .env, or leave it out")]
    Invalid { name: &'static str, wanted: &'static str },
    #[error(
        "{name} must be UTF-8 text: save .env as UTF-8, or correct the value in the environment"
    )]
    Undecodable { name: &'static str },
    #[error("DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")]
    NoToken,
    #[error("DISCORD_TOKEN has spaces or other characters that no token has.\n{TOKEN_STEPS}")]
    NotAToken,
}
