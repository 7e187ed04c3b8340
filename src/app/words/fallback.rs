//! What is said when Discord will not take a message as it is.

use crate::store::Look;

pub const NO_FILES: &str =
    "-# Discord won't let me send pictures or files here. A moderator may be able to allow them.";
pub const ONLY_FOR_YOU: &str =
    "-# Only you can see this, because Discord wouldn't let me post it here.";
pub const REFUSED: &str = "Discord wouldn't let me show that here. Please ask a moderator to check my permissions and this server's word filter (AutoMod). Your games are safe, and a turn's clock waits until its board can be shown.";

/// Why a game's message has this look.
pub fn why(look: Look) -> Option<&'static str> {
    match look {
        Look::Full => None,
        Look::NoFiles => Some(
            "-# Discord won't let me send pictures here, so the board is in words. A moderator may be able to allow them.",
        ),
        Look::Plain => Some(
            "-# Discord wouldn't take my usual message, so this is a simpler one. This server's word filter may not like a name.",
        ),
    }
}
