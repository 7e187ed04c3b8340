//! The game's message, and what is said to its players.

use super::{Names, challenge, guide, lines, points, position, relative};
use crate::rules::Side;
use crate::store::{
    Ending, Notice, Offer, Outcome, Reach, Record, Stage, Stakes, Timestamp, UserId,
};

pub const ONLOOKER: &str = "This is someone else's game, but you're welcome to watch. Start your own with `/mancala challenge` or `/mancala play`.";
pub const ALREADY_OVER: &str =
    "That game is already over. `/mancala history` has your finished games.";
pub const PLAYING_ON: &str = "Good, the game goes on!";
pub const WHICH_TO_RESIGN: &str =
    "You have more than one game here. Which one do you want to give up?";
pub const WHICH_TO_SHOW: &str = "You have more than one game here. Which one do you want to see?";
pub const DRAW_TOO_EARLY: &str = "You can offer a draw once you have both moved. To call the game off now, press Resign: it won't count.";
pub const NO_TAKE_BACK_WHEN_RATED: &str = "Moves can't be taken back in a rated game. For a game where they can, challenge with `rated` set to False.";
pub const NOTHING_TO_TAKE_BACK: &str = "You haven't moved yet, so there is nothing to take back.";
pub const ANSWER_FIRST: &str =
    "The other player has asked you something. Answer with the buttons under the board first.";
pub const ALREADY_ASKED: &str = "You have asked, and now it's up to the other player.";
pub const ASKED_LATELY: &str =
    "You asked only a moment ago. Play a few more moves before you ask again.";

pub fn not_your_turn(names: &Names, mover: Side) -> String {
    format!("It's not your turn yet. {} is choosing a move.", names.bold(mover))
}

pub fn moved(link: &str) -> String {
    format!("-# This game has moved down the channel. [Go to the board]({link})")
}

pub fn north_view(names: &Names) -> String {
    format!(
        "Here is the board from {}'s side. Each pit keeps its letter, so press the same letter under the game.",
        names.bold(Side::North)
    )
}

pub fn resign_question(record: &Record, names: &Names, side: Side) -> String {
    let opponent = names.bold(side.opponent());
    let effect = match record.stakes {
        _ if !record.both_have_moved() => {
            "You haven't both moved yet, so it won't count.".to_owned()
        }
        Stakes::Rated => format!("{opponent} will win, and your rating will go down."),
        _ => format!("{opponent} will win."),
    };
    format!("Give up your game against {opponent}? {effect}")
}

pub fn resigned(record: &Record) -> &'static str {
    if record.outcome().is_some() {
        "You resigned. Better luck next time!"
    } else {
        "The game is called off, and doesn't count."
    }
}

pub fn reminder(
    names: &Names,
    side: Side,
    user: UserId,
    link: Option<&str>,
    deadline: Timestamp,
) -> String {
    let way = link.map_or("Type `/mancala board` to see it.".to_owned(), |link| {
        format!("[Go to the board]({link})")
    });
    let opponent = names.bold(side.opponent());
    format!(
        "<@{user}>, it's your turn against {opponent}. Your time runs out {}. {way}",
        relative(deadline)
    )
}

pub fn text(record: &Record, names: &Names, deadline: Timestamp) -> String {
    let (south, north) = (names.bold(Side::South), names.bold(Side::North));
    let status = match record.turn() {
        Some(side) if record.is_bots_turn() => format!("### {} is thinking…", names.text(side)),
        Some(side) => format!("### {}'s turn ({})", names.text(side), position::row_name(side)),
        None => format!("### {}", result(record, names)),
    };
    let clock = record
        .turn()
        .filter(|_| !record.is_bots_turn())
        .map(|_| format!(" · time runs out {}", relative(deadline)));
    let lacks_reminders =
        record.turn().is_some() && record.bot().is_none() && record.home.reach < Reach::Posts;
    lines([
        Some(format!("{south} vs {north}")),
        latest_play(record, names),
        Some(status),
        record
            .notice
            .map(|(side, notice)| told(notice, &names.bold(side), &names.bold(side.opponent()))),
        stopped_score(record, names),
        ratings(record, names),
        series(record, names),
        Some(format!(
            "-# {} · {}{}{}",
            guide::title(record.game.rules()),
            challenge::stakes(record.stakes),
            clock.unwrap_or_default(),
            if lacks_reminders { " · no reminders here" } else { "" }
        )),
    ])
}

/// The dice, or the last run. The bot answers quickly, so the run that it answered is kept too.
fn latest_play(record: &Record, names: &Names) -> Option<String> {
    let runs: Vec<_> = record.game.sowings().chunk_by(|a, b| a.mover == b.mover).collect();
    let shown = match runs.last() {
        Some(run) if record.bot().is_some() && run[0].mover == Side::North => 2,
        _ => 1,
    };
    let first = names.bold(record.first_mover());
    let opening = (runs.len() < shown).then(|| match record.dice {
        Some(dice) => format!(
            "🎲 {} rolled {} and {} rolled {}, so {first} goes first.",
            names.bold(Side::South),
            dice.south,
            names.bold(Side::North),
            dice.north
        ),
        None => format!("{first} goes first this time."),
    });
    let told = runs[runs.len().saturating_sub(shown)..].iter().map(|run| position::run(run, names));
    Some(lines([opening].into_iter().chain(told)))
}

fn told(notice: Notice, asker: &str, other: &str) -> String {
    match notice {
        Notice::Offered(Offer::Draw) => format!("🤝 {asker} offers a draw. {other}, do you agree?"),
        Notice::Offered(Offer::TakeBack) => {
            format!("↩️ {asker} asks to take back a move. {other}, is that OK?")
        }
        Notice::Refused(Offer::Draw) => format!("{other} said no to a draw."),
        Notice::Refused(Offer::TakeBack) => format!("{other} said no to taking back a move."),
        Notice::TookBack => format!("↩️ {asker} took back a move."),
    }
}

/// How a finished game ended, with each name as `name` gives it.
pub(super) fn result_with(record: &Record, name: impl Fn(Side) -> String) -> String {
    let store = |side| record.game.position().store(side);
    match (record.stage, record.outcome()) {
        (Stage::Over(Ending::Resigned(side)), Some(_)) => {
            format!("{} wins! {} resigned.", name(side.opponent()), name(side))
        }
        (Stage::Over(Ending::OutOfTime(side)), Some(_)) => {
            format!("{} wins! {} ran out of time.", name(side.opponent()), name(side))
        }
        (Stage::Over(Ending::DrawAgreed), Some(_)) => "It's a draw, by agreement.".to_owned(),
        (_, Some(Outcome::Won(side))) => {
            format!("{} wins, {} to {}!", name(side), store(side), store(side.opponent()))
        }
        (_, Some(Outcome::Draw)) => {
            format!("It's a draw, {} to {}!", store(Side::South), store(Side::North))
        }
        (Stage::Over(Ending::OutOfTime(side)), None) => format!(
            "{} ran out of time before both had moved, so this game doesn't count.",
            name(side)
        ),
        (Stage::Over(Ending::Unseen), None) => {
            "Called off, because I couldn't show the board. This game doesn't count.".to_owned()
        }
        (_, None) => "Called off before both had moved, so this game doesn't count.".to_owned(),
    }
}

pub(super) fn result(record: &Record, names: &Names) -> String {
    result_with(record, |side| names.text(side))
}

fn stopped_score(record: &Record, names: &Names) -> Option<String> {
    record.outcome().filter(|_| record.stage != Stage::Over(Ending::PlayedOut))?;
    let [south, north] = Side::BOTH
        .map(|side| format!("{} {}", names.bold(side), record.game.position().store(side)));
    Some(format!("Stones in the stores: {south}, {north}."))
}

pub(super) fn ratings(record: &Record, names: &Names) -> Option<String> {
    let changes = record.ratings?;
    let [south, north] = Side::BOTH.map(|side| {
        let (before, after) = (changes[side].before.round(), changes[side].after.round());
        format!("{} {before} → {after} ({:+})", names.bold(side), after - before)
    });
    Some(format!("Ratings: {south}, {north}"))
}

pub(super) fn series(record: &Record, names: &Names) -> Option<String> {
    record.previous?;
    let [south, north] = Side::BOTH
        .map(|side| format!("{} {}", names.bold(side), points(record.series_score()[side])));
    Some(format!("Series: {south}, {north}."))
}
