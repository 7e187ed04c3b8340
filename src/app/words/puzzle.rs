//! Puzzles.

use super::{Names, count, guide, lines, names, position};
use crate::engine::Difficulty;
use crate::rules::{Game, Side, Sowing};
use crate::store::{Attempt, Day, Player, PuzzleId};

pub const PUT_AWAY: &str = "That puzzle has been put away. Type `/mancala puzzle` for today's.";

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
    }
}

fn date(day: Day) -> String {
    let date = day.date();
    format!("{} {} {}", date.day(), date.month(), date.year())
}

fn heading(attempt: &Attempt) -> String {
    let level = difficulty(attempt.puzzle.difficulty);
    match attempt.id {
        PuzzleId::Daily(day) => format!("### Puzzle for {} · {level}", date(day)),
        PuzzleId::Practice { .. } => format!("### Practice puzzle · {level}"),
    }
}

/// The solver's last run and the answer to it.
fn latest_play(game: &Game) -> Option<String> {
    let runs: Vec<_> = game.sowings().chunk_by(|a, b| a.mover == b.mover).collect();
    let own = runs.iter().rposition(|run| run[0].mover == Side::South)?;
    Some(lines(runs[own..].iter().map(|run| position::run(run, &Names::for_learner()))))
}

pub fn question(
    attempt: &Attempt,
    game: &Game,
    moves: usize,
    wrong_try: Option<&Sowing>,
) -> String {
    let found = game.sowings().iter().filter(|sowing| sowing.mover == Side::South).count();
    let task = match (wrong_try, found) {
        (Some(sowing), _) => format!(
            "Not quite: after {}, the bot can stop you winning. **Try another pit.**",
            sowing.from
        ),
        (None, 0) => {
            "You have the bottom row, and you can win this game. **Only one pit wins. Which one?**"
                .to_owned()
        }
        (None, _) => "✅ That's right! **Find the next winning move.**".to_owned(),
    };
    let footnote =
        format!("-# Move {} of {moves} · {} rules", found + 1, guide::title(game.rules()));
    lines([Some(heading(attempt)), latest_play(game), Some(task), Some(footnote)])
}

fn squares(first_tries: &[bool]) -> String {
    first_tries.iter().map(|&first| if first { '🟩' } else { '🟨' }).collect()
}

const SQUARES_KEY: &str = "-# 🟩 found first time · 🟨 found after another try";

pub fn solved(attempt: &Attempt, game: &Game, first_tries: &[bool], streak: u32) -> String {
    let outcome = if game.position().turn().is_some() {
        "With good play, the bot can't stop you now."
    } else {
        "You won the game."
    };
    let tomorrow = match attempt.id {
        PuzzleId::Daily(day) => Some(format!(
            "Your streak: **{}**. The next puzzle comes {}.",
            count(streak, "day"),
            super::relative(day.next().start())
        )),
        PuzzleId::Practice { .. } => None,
    };
    lines([
        Some(heading(attempt)),
        latest_play(game),
        Some(format!("⭐ **Solved!** {outcome} {}", squares(first_tries))),
        tomorrow,
        Some(SQUARES_KEY.to_owned()),
    ])
}

pub fn shared(player: &Player, day: Day, first_tries: &[bool], streak: u32) -> String {
    format!(
        "{} solved the Mancala puzzle for {}!\n{} · streak: {}\nYour turn: `/mancala puzzle`\n{SQUARES_KEY}",
        names::bold(player),
        date(day),
        squares(first_tries),
        count(streak, "day")
    )
}
