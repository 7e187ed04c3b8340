//! A puzzle's message. Its three rows of buttons stay in their places from the first move to the last.

use super::board::with_board;
use super::names::{Names, name_of};
use super::narration::turns;
use super::pits::with_pits;
use super::rules;
use super::units::date;
use crate::app::action::Action;
use crate::app::fault::Result;
use crate::chat::{Body, Button, Message, Request, Style, Text, body, say};
use crate::club::Day;
use crate::engine::Difficulty;
use crate::rules::{Game, Move, Position, Rules, Side};
use crate::store::{Attempt, PlayerStats, PuzzleId};

pub struct PuzzlePage<'a> {
    pub request: &'a Request,
    pub attempt: &'a Attempt,
    pub stats: PlayerStats,
    pub today: Day,
    /// Yesterday's puzzle, if it was begun and can still be solved.
    pub unfinished: Option<PuzzleId>,
}

impl PuzzlePage<'_> {
    /// A `wrong_try` is the puzzle played on from that try, and is shown in its place.
    pub fn message(&self, wrong_try: Option<Game>) -> Result<Message> {
        let (attempt, names) = (self.attempt, Names::you_and_the_bot(self.request.locale));
        let (progress, is_wrong) = (usize::from(attempt.progress), wrong_try.is_some());
        let game = wrong_try.map_or_else(|| attempt.puzzle.after(progress), Ok)?;
        let moves = game.history();
        let text = match moves.get(progress..) {
            Some(since @ [tried, ..]) => body![why_not(tried), turns(&game, since, &names)],
            _ if attempt.is_solved() => {
                body![turns(&game, latest_play(&moves), &names), self.solved(&game)?]
            }
            _ => body![turns(&game, latest_play(&moves), &names), self.task(game.rules(), &moves)?],
        };
        let is_paused = is_wrong || attempt.is_solved();
        let scene = if is_paused { names.scene(&game).paused() } else { names.scene(&game) };
        let message = self.request.private(body![self.heading(), text]);
        let message = with_board(message, scene, &names, self.stats.preferences);
        let action = |pit| Action::PuzzleTry(attempt.id, attempt.progress, pit);
        let message = with_pits(message, game.position(), Side::South, action);
        Ok(if is_paused { message.disabled() } else { message }
            .with_buttons(self.buttons(is_wrong)))
    }

    fn heading(&self) -> Body {
        let difficulty = self.attempt.puzzle.difficulty.name();
        match self.attempt.id {
            PuzzleId::Daily(day) => {
                say!("puzzle-daily-title", date = date(day), difficulty = difficulty).heading()
            }
            PuzzleId::Practice { .. } => {
                say!("puzzle-practice-title", difficulty = difficulty).heading()
            }
        }
    }

    fn task(&self, rules: Rules, moves: &[Move]) -> Result<Body> {
        let (choices, progress) = (choices(self.attempt)?, u32::from(self.attempt.progress));
        let found = choices.iter().filter(|&&at| at < progress).count();
        let (task, number) = match (choices.contains(&progress), found) {
            (false, _) => (say!("puzzle-forced"), found),
            (true, 0) => (say!("puzzle-task"), 1),
            (true, _) => (say!("puzzle-next"), found + 1),
        };
        // A forced move earns no praise.
        let last_move = moves.iter().rposition(|played| played.mover == Side::South);
        let was_found = last_move.is_some_and(|last| choices.iter().any(|&at| at as usize == last));
        let task = if was_found { Text::joined([say!("puzzle-right"), task], " ") } else { task };
        let rules = rules::title(rules);
        let progress =
            say!("puzzle-progress", number = number, total = choices.len(), rules = rules);
        Ok(body![task, progress.small()])
    }

    fn solved(&self, game: &Game) -> Result<Body> {
        let (over, streak) =
            (game.position().turn().is_none(), self.stats.puzzle_streak(self.today));
        let day = self.day().map(|day| {
            let (now, time) = (day < self.today, self.today.next().start());
            say!("puzzle-streak", count = streak, now = now, time = time)
        });
        Ok(body![
            say!("puzzle-solved", over = over, squares = squares(self.attempt)?),
            day,
            say!("puzzle-squares").small(),
        ])
    }

    fn day(&self) -> Option<Day> {
        if let PuzzleId::Daily(day) = self.attempt.id { Some(day) } else { None }
    }

    fn buttons(&self, is_wrong: bool) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.attempt.is_solved() {
            let is_shared = self.attempt.shared_in == Some(self.request.place.channel);
            buttons.extend(self.day().map(|day| {
                let share = Action::Share(day).button(say!("button-share"));
                share.styled(Style::Success).enabled(!is_shared)
            }));
            buttons.extend(Difficulty::ALL.map(|it| {
                Action::Practice(self.attempt.puzzle.rules.family(), it)
                    .button(say!("button-practice", difficulty = it.name()))
            }));
        } else {
            let again = Action::Puzzle(self.attempt.id).button(say!("button-try-again"));
            let style = if is_wrong { Style::Primary } else { Style::Plain };
            buttons.push(again.styled(style).enabled(is_wrong));
        }
        buttons.extend(match self.day() {
            Some(day) if day < self.today => Some(
                Action::Puzzle(PuzzleId::Daily(self.today)).button(say!("button-todays-puzzle")),
            ),
            Some(_) => self
                .unfinished
                .map(|id| Action::Puzzle(id).button(say!("button-yesterdays-puzzle"))),
            None => None,
        });
        buttons
    }
}

fn why_not(tried: &Move) -> Text {
    let next = match tried.after.turn() {
        Some(Side::North) => "bot",
        Some(Side::South) => "again",
        None => "over",
    };
    say!("puzzle-wrong", pit = tried.pit, next = next)
}

/// The places in the line where the solver has more than one pit to choose from.
fn choices(attempt: &Attempt) -> Result<Vec<u32>> {
    let game = attempt.puzzle.after(usize::MAX)?;
    let is_choice = |it: &Position| it.turn() == Some(Side::South) && it.legal_moves().count() > 1;
    let places = (0..).zip(&game.positions()[..game.moves().len()]);
    Ok(places.filter(|(_, position)| is_choice(position)).map(|(at, _)| at).collect())
}

/// A square for each choice, which is green if it was found at the first try.
fn squares(attempt: &Attempt) -> Result<Text> {
    let square = |at| if attempt.missed.unbounded_shr(at) & 1 == 0 { '🟩' } else { '🟨' };
    Ok(Text::symbols(String::from_iter(choices(attempt)?.into_iter().map(square))))
}

/// The solver's last turn and the answer to it.
fn latest_play(moves: &[Move]) -> &[Move] {
    let starts_own_turn = |&at: &usize| {
        moves[at].mover == Side::South && (at == 0 || moves[at - 1].mover == Side::North)
    };
    (0..moves.len()).rfind(starts_own_turn).map_or(&[], |at| &moves[at..])
}

pub fn shared_puzzle(
    request: &Request,
    day: Day,
    attempt: &Attempt,
    streak: u32,
) -> Result<Message> {
    let (name, squares) = (name_of(&request.actor, request.place.locale), squares(attempt)?);
    let text =
        say!("puzzle-shared", name = name, date = date(day), squares = squares, count = streak);
    Ok(request.public(text).and(say!("puzzle-squares").small()))
}
