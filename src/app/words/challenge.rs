//! Challenges and rematches.

use super::{Names, duration, game, guide, lines, names, relative};
use crate::rules::Side;
use crate::store::{Ending, Player, RATED_GAMES_A_DAY, Reach, Record, Stage, Stakes, Timestamp};

pub const YOURSELF: &str =
    "You can't challenge yourself. Pick a friend, or play me with `/mancala play`.";
pub const OTHER_BOT: &str = "That's another bot, and it can't play Mancala. Pick a friend, or play me with `/mancala play`.";
pub const OWN_CHALLENGE: &str = "This is your own challenge, so someone else has to accept it. Press Withdraw if you've changed your mind.";
pub const NOT_YOURS: &str =
    "This challenge is for someone else. Start your own with `/mancala challenge`.";
pub const STAYS_OPEN: &str =
    "No problem! This challenge is open to anyone, so it stays up for the others.";
pub const NOT_THE_CHALLENGER: &str =
    "Only the person who made this challenge can withdraw it. If it is for you, press Decline.";
pub const TAKEN: &str =
    "Someone else has already accepted this challenge. Start your own with `/mancala challenge`.";
pub const OPPONENT_GONE: &str = "That player has left, so there can't be a rematch. Find someone new with `/mancala challenge`.";
pub const HIDDEN: &str = "This server hides my messages from other people, so your friend can't see the game. Play in a DM, or ask for me to be added to the server.";
pub const NOBODY_HERE: &str = "Only you and I are in this chat, so nobody could accept. Play me with `/mancala play`, or challenge a friend in a server.";
pub const GONE: &str = "That button doesn't work here, because the challenge is over. Start a new one with `/mancala challenge`.";
const NO_REMINDERS: &str =
    "-# I can't send reminders here, so check `/mancala games` to see when it's your turn.";

pub fn shut_out(player: &Player) -> String {
    format!(
        "{} can't see this channel, so they couldn't accept. Challenge them in a channel that you can both see.",
        names::bold(player)
    )
}

pub fn too_many_games(limit: usize) -> String {
    format!(
        "You already have {limit} games open, which is the most I allow. Finish one first: `/mancala games` lists them."
    )
}

pub fn too_many_challenges(limit: usize) -> String {
    format!(
        "You already have {limit} challenges waiting, which is the most I allow. Withdraw one first: `/mancala games` lists them."
    )
}

pub fn rematch_exists(rematch: &Record, link: &str) -> String {
    match rematch.stage {
        Stage::Challenge => {
            format!("You have already asked for a rematch. [Go to the challenge]({link})")
        }
        Stage::Playing => format!("The rematch has already begun. [Go to the board]({link})"),
        Stage::Over(_) => {
            format!("That rematch has been played. [Go to it]({link}) and press Rematch there.")
        }
    }
}

pub(super) fn stakes(stakes: Stakes) -> String {
    match stakes {
        Stakes::Rated => "Rated".to_owned(),
        Stakes::Friendly | Stakes::Bot => "Not rated".to_owned(),
        Stakes::ChangedRules => "Not rated, because the rules are changed".to_owned(),
        Stakes::NoServer => "Not rated, because there is no leaderboard here".to_owned(),
        Stakes::DailyLimit => format!(
            "Not rated, because you two have had your {RATED_GAMES_A_DAY} rated games for the day"
        ),
    }
}

pub fn text(record: &Record, names: &Names, deadline: Timestamp) -> String {
    let (challenger, invited) = (names.bold(Side::South), record.seats.north.user());
    let kind = if record.previous.is_some() { "a rematch" } else { "a game of Mancala" };
    match record.stage {
        Stage::Over(Ending::Declined) => {
            format!("{} said no thanks to {challenger}'s challenge.", names.bold(Side::North))
        }
        Stage::Over(Ending::Withdrawn) => format!("{challenger} withdrew the challenge."),
        Stage::Over(_) => {
            format!("{challenger}'s challenge expired. Start a new one with `/mancala challenge`.")
        }
        Stage::Challenge | Stage::Playing => lines([
            Some(match invited {
                Some(user) => format!("<@{user}>, {challenger} challenges you to {kind}!"),
                None => format!("{challenger} wants {kind}. Anyone may accept!"),
            }),
            Some(guide::in_brief(record.game.rules())),
            game::series(record, names)
                .map(|series| format!("{series} {} starts.", names.bold(record.first_mover()))),
            Some(format!(
                "-# {} · {} a move · expires {}",
                stakes(record.stakes),
                duration(record.clock),
                relative(deadline)
            )),
            (record.home.reach < Reach::Posts).then(|| NO_REMINDERS.to_owned()),
        ]),
    }
}
