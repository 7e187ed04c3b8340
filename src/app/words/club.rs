//! Leaderboards, profiles and a person's own data.

use super::{count, lines, names, points};
use crate::store::{Board, Day, Player, PlayerStats, Preferences, Standing, Tally};

pub const NO_LEADERBOARD: &str = "Leaderboards belong to servers that have added me, so there isn't one here. `/mancala profile` shows your own record.";
pub const BOTS_HAVE_NO_PROFILE: &str =
    "Bots don't have profiles. Pick a person, or leave `player` out to see your own.";
pub const FORGET_QUESTION: &str = "### Remove everything I know about you?
- Your id, names, ratings, history, lessons, streaks and preferences go, in every server.
- You give up any games you are still playing.
- People you played keep their results, against \"A former player\".
- Messages already in a channel stay there.
**This can't be undone.**";
pub const FORGOTTEN: &str =
    "Done. I have removed everything I knew about you. You're welcome back any time.";
pub const NEARLY_FORGOTTEN: &str = "Done. I have forgotten you, and I'll wipe the last traces from my files as soon as I can. You're welcome back any time.";
pub const NOT_FORGOTTEN: &str = "OK, I haven't removed anything.";

pub fn board_name(board: Board) -> &'static str {
    match board {
        Board::Rating => "Rating",
        Board::Week => "This week",
        Board::Month => "This month",
        Board::PuzzleStreak => "Puzzle streaks",
    }
}

fn tally(tally: Tally) -> String {
    format!("{} won, {} lost, {} drawn", tally.wins, tally.losses, tally.draws)
}

fn rating(standing: &Standing) -> String {
    format!("{}{}", standing.score.round(), if standing.is_provisional() { "?" } else { "" })
}

fn score(board: Board, standing: &Standing) -> String {
    let Tally { wins, draws, .. } = standing.tally;
    match board {
        Board::Rating => format!("**{}** · {}", rating(standing), tally(standing.tally)),
        Board::Week | Board::Month => {
            let halves = 2 * wins + draws;
            format!(
                "**{} point{}** · {}",
                points(halves),
                if matches!(halves, 1 | 2) { "" } else { "s" },
                tally(standing.tally)
            )
        }
        Board::PuzzleStreak => format!("**{}**", count(standing.score as i64, "day")),
    }
}

pub fn leaderboard(
    board: Board,
    rows: &[Standing],
    caller: &Player,
    own: Option<&Standing>,
) -> String {
    let row = |standing: &Standing| {
        Some(format!(
            "`#{}` {} · {}",
            standing.rank,
            names::stored(&standing.name),
            score(board, standing)
        ))
    };
    let way_in = match board {
        Board::PuzzleStreak => "Solve today's `/mancala puzzle` to join in.",
        _ => "Finish a rated game to join in: `/mancala challenge`.",
    };
    let own_line = match own {
        Some(own) => {
            format!("{} is number {}: {}", names::bold(caller), own.rank, score(board, own))
        }
        None if rows.is_empty() => format!("Nobody is here yet. {way_in}"),
        None => format!("{} isn't here yet. {way_in}", names::bold(caller)),
    };
    let footnote = match board {
        Board::Rating => rows
            .iter()
            .chain(own)
            .any(Standing::is_provisional)
            .then_some("-# ? means provisional: the rating settles after more games."),
        Board::Week | Board::Month => Some("-# Rated games: 1 point for a win, ½ for a draw."),
        Board::PuzzleStreak => Some("-# Daily puzzles solved without missing a day."),
    };
    let title = Some(format!("### Leaderboard: {}", board_name(board)));
    let gap = (!rows.is_empty()).then(String::new);
    lines([title].into_iter().chain(rows.iter().map(row)).chain([
        gap,
        Some(own_line),
        footnote.map(str::to_owned),
    ]))
}

pub fn profile(
    player: &Player,
    standing: Option<&Standing>,
    stats: &PlayerStats,
    today: Day,
    head_to_head: Option<Tally>,
) -> String {
    let rating = standing.map_or("none here yet".to_owned(), |standing| {
        let provisional = if standing.is_provisional() { " (provisional)" } else { "" };
        format!(
            "**{}**{provisional}, number {} in this server",
            standing.score.round(),
            standing.rank
        )
    });
    let head_to_head = head_to_head.map(|met| match met.games() {
        0 => "You two haven't played each other yet.".to_owned(),
        _ => format!("You against {}: {}", names::bold(player), tally(met)),
    });
    lines([
        Some(format!("### {}", names::bold(player))),
        Some(format!("Rating: {rating}")),
        standing.map(|standing| format!("Rated games here: {}", tally(standing.tally))),
        Some(format!("All games against people: {}", tally(stats.tally))),
        Some(format!("Wins in a row: {} (best {})", stats.win_streak, stats.best_win_streak)),
        Some(format!(
            "Puzzle streak: {} (best {})",
            count(stats.puzzle_streak(today), "day"),
            stats.best_puzzle_streak
        )),
        Some(format!(
            "Best bot beaten: {}",
            stats.best_level().map_or("none yet", names::level_title)
        )),
        head_to_head,
    ])
}

pub fn rating_alt_text(ratings: &[f64]) -> String {
    let at = |rating: Option<&f64>| rating.copied().unwrap_or_default().round();
    format!(
        "A chart of the rating, game by game, from {} to {}.",
        at(ratings.first()),
        at(ratings.last())
    )
}

pub fn preferences(chosen: Preferences) -> String {
    let switch = |on| if on { "on" } else { "off" };
    format!(
        "### Your preferences
Reminders: **{}**. I mention you once if it's your turn and you seem to be away.
Theme: **{}**.
Text board: **{}**. It spells out every pit, for screen readers.
-# A game uses high contrast or the text board if either player wants it, from the next move.",
        switch(chosen.reminders),
        if chosen.high_contrast { "high contrast" } else { "wooden" },
        switch(chosen.text_board)
    )
}
