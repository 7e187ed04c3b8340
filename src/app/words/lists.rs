//! A person's open and finished games.

use super::{Names, count, game, guide, lines, relative};
use crate::rules::{Side, format_moves};
use crate::store::{Ending, Outcome, Record, Seat, Stage, Timestamp, UserId};

pub const NO_GAME_HERE: &str = "You have no game going in this channel. `/mancala games` lists your games everywhere, and `/mancala challenge` starts one.";
pub const NO_FINISHED_GAME: &str =
    "You haven't finished a game yet. Start one with `/mancala challenge` or `/mancala play`.";
pub const CHOOSE_A_GAME: &str = "Choose a game";
pub const OPEN_A_GAME: &str = "Open a game: replay, review and moves";
pub const ONE_REPLAY_AT_A_TIME: &str =
    "Your replay is on its way. You can ask for another once it is here.";
const ANYONE: &str = "anyone";

fn own_side(game: &Record, user: UserId) -> Side {
    game.side_of(user).unwrap_or(Side::South)
}

fn is_open_to_anyone(game: &Record) -> bool {
    game.stage == Stage::Challenge && game.seats.north == Seat::Empty
}

pub fn open_games(games: impl Iterator<Item = String>) -> String {
    let games: Vec<String> = games.collect();
    if games.is_empty() {
        return "You have no open games. Start one with `/mancala challenge` or `/mancala play`."
            .to_owned();
    }
    format!("### Your games\n{}", games.join("\n"))
}

pub fn open_game(
    game: &Record,
    user: UserId,
    waits_for_user: bool,
    link: &str,
    deadline: Timestamp,
) -> String {
    let opponent = if is_open_to_anyone(game) {
        ANYONE.to_owned()
    } else {
        Names::of(game).bold(own_side(game, user).opponent())
    };
    let (what, when) = match (game.stage, waits_for_user) {
        (Stage::Challenge, true) => (format!("👉 [A challenge for you]({link}) from"), "expires"),
        (Stage::Challenge, false) => (format!("[Your challenge]({link}) to"), "expires"),
        (_, true) => (format!("👉 [Your turn]({link}) against"), "time runs out"),
        (_, false) => (format!("[Waiting]({link}) for"), "time runs out"),
    };
    format!(
        "- {what} {opponent} · {} · {when} {}",
        guide::title(game.game.rules()),
        relative(deadline)
    )
}

/// A menu's label for an open game.
pub fn versus(game: &Record, user: UserId) -> String {
    let names = Names::of(game);
    format!(
        "Against {}",
        if is_open_to_anyone(game) { ANYONE } else { names.plain(own_side(game, user).opponent()) }
    )
}

/// A menu's second line, which tells two games against one person apart.
pub fn progress(game: &Record, user: UserId) -> String {
    let (side, position, rules) =
        (own_side(game, user), game.game.position(), guide::title(game.game.rules()));
    if game.stage == Stage::Challenge {
        return format!("{rules} · not started");
    }
    let moves = count(i64::try_from(game.game.sowings().len()).unwrap_or(0), "move");
    format!(
        "{rules} · {moves} · stores {} to {}",
        position.store(side),
        position.store(side.opponent())
    )
}

fn verdict(game: &Record, side: Side) -> &'static str {
    match game.outcome() {
        Some(Outcome::Won(winner)) if winner == side => "Won against",
        Some(Outcome::Won(_)) => "Lost to",
        Some(Outcome::Draw) | None => "Drew with",
    }
}

pub fn history(games: impl Iterator<Item = String>) -> String {
    let games: Vec<String> = games.collect();
    if games.is_empty() {
        NO_FINISHED_GAME.to_owned()
    } else {
        format!("### Your finished games\n{}", games.join("\n"))
    }
}

pub fn finished_game(number: u32, game: &Record, user: UserId) -> String {
    let (side, position) = (own_side(game, user), game.game.position());
    let how = match game.stage {
        Stage::Over(Ending::Resigned(_)) => "by resignation".to_owned(),
        Stage::Over(Ending::OutOfTime(_)) => "on time".to_owned(),
        Stage::Over(Ending::DrawAgreed) => "by agreement".to_owned(),
        _ => format!("{} to {}", position.store(side), position.store(side.opponent())),
    };
    let (opponent, when) =
        (Names::of(game).bold(side.opponent()), game.finished_at.map(relative).unwrap_or_default());
    format!(
        "`{number}` {} {opponent}, {how} · {} · {when}",
        verdict(game, side),
        guide::title(game.game.rules())
    )
}

pub fn finished_label(number: u32, game: &Record, user: UserId) -> String {
    let side = own_side(game, user);
    format!("{number}. {} {}", verdict(game, side), Names::of(game).plain(side.opponent()))
}

pub fn details(record: &Record, names: &Names) -> String {
    let game = &record.game;
    lines([
        Some(format!(
            "{} vs {} · {}",
            names.bold(Side::South),
            names.bold(Side::North),
            guide::title(game.rules())
        )),
        Some(format!("### {}", game::result(record, names))),
        game::ratings(record, names),
        Some(format!(
            "{} went first. The moves, as a command that plays them again:",
            names.bold(record.first_mover())
        )),
        Some(format!(
            "`mancala sow --rules {} --from {} {}`",
            game.rules(),
            game.start(),
            format_moves(game.moves())
        )),
    ])
}

pub fn replay(record: &Record, names: &Names) -> String {
    format!(
        "Replay of {} vs {}. {}",
        names.bold(Side::South),
        names.bold(Side::North),
        game::result(record, names)
    )
}

pub fn replay_alt_text(record: &Record, names: &Names) -> String {
    format!(
        "The game as an animation, stone by stone. {}",
        game::result_with(record, |side| names.plain(side).to_owned())
    )
}
