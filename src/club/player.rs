//! People, and the seats that they take.

use super::ids::UserId;
use super::level::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    /// The name shown in this server.
    pub name: String,
    pub username: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub reminders: bool,
    pub high_contrast: bool,
    pub text_board: bool,
    /// Whether a game's board shows the last turn being sown.
    pub animation: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Preferences { reminders: true, high_contrast: false, text_board: false, animation: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Player, Preferences),
    Bot(Level),
    /// Somebody who shares South's device and account.
    Guest,
    /// Anyone may take it.
    Open,
    /// It was a person's, who has since asked to be forgotten.
    Forgotten,
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        if let Seat::Person(player, _) = self { Some(player) } else { None }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player().map(|player| player.id)
    }

    pub fn bot(&self) -> Option<Level> {
        if let Seat::Bot(level) = self { Some(*level) } else { None }
    }

    pub fn preferences(&self) -> Preferences {
        if let Seat::Person(_, chosen) = self { *chosen } else { Preferences::default() }
    }
}
