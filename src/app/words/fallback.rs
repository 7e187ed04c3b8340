//! What is said when Discord will not take a message as it is.

use crate::store::Look;

pub const NO_FILES: &str = "**The picture is missing**, because Discord won't let me send pictures or files here. A moderator may be able to help.";
pub const ONLY_FOR_YOU: &str =
    "-# Only you can see this, because Discord wouldn't let me post it here.";
pub const REFUSED: &str = "Discord wouldn't let me show that here. Please ask a moderator for help: this server may be blocking my messages.";
pub const BOARD_REFUSED: &str = "Every move is saved, but Discord wouldn't let me show the board here. The clock waits until I can. Please ask a moderator for help: this server may be blocking my messages.";

/// Why a game's message has this look.
pub fn why(look: Look) -> Option<&'static str> {
    match look {
        Look::Full => None,
        Look::NoFiles => Some(
            "-# Discord won't let me send pictures here, so the board is in words. A moderator may be able to help.",
        ),
        Look::Plain => Some(
            "-# Discord wouldn't take my usual message, so this is a simpler one. This server's word filter may not like a name.",
        ),
    }
}
