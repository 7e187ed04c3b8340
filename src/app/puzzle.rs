//! The daily puzzle and practice puzzles. The solver is South, and one move alone wins at each step.

use super::action::Action;
use super::fault::{OrRefuse, Result, refuse};
use super::protocol::{Message, Request, Style};
use super::reply::Reply;
use super::words::{self, Names, labels, puzzle as say};
use super::{App, board};
use crate::engine::{Difficulty, Puzzle, PuzzleKind};
use crate::rules::{Game, Pit, Side, Sowing};
use crate::store::{Attempt, Day, PuzzleId};

pub async fn daily(app: &App, request: &Request) -> Result<Reply> {
    let (user, today) = (request.actor.id, app.clock.now().day());
    let _person = app.people.lock(user).await;
    let attempt = match app.store.attempt(user, PuzzleId::Daily(today)).await? {
        Some(attempt) => attempt,
        None => {
            begin(app, request, PuzzleId::Daily(today), puzzle_of(app, request, today).await?)
                .await?
        }
    };
    Ok(Reply::Say(message(app, request, &attempt, None).await?))
}

async fn puzzle_of(app: &App, request: &Request, day: Day) -> Result<Puzzle> {
    if let Some(puzzle) = app.store.daily_puzzle(day).await? {
        return Ok(puzzle);
    }
    let puzzle =
        app.engine.puzzle(request.actor.id.into(), PuzzleKind::Daily { day: day.0 }).await?;
    app.store.set_daily_puzzle(day, &puzzle).await?;
    Ok(puzzle)
}

pub async fn practice(app: &App, request: &Request, difficulty: Difficulty) -> Result<Reply> {
    let (person, seed) = (app.people.lock(request.actor.id).await, app.dice.seed());
    let puzzle = app
        .engine
        .puzzle(request.actor.id.into(), PuzzleKind::Practice { difficulty, seed: seed.into() })
        .await?;
    let attempt = begin(app, request, PuzzleId::Practice { seed }, puzzle).await?;
    Ok(Reply::page(request, message(app, request, &attempt, None).await?).holding(person))
}

async fn begin(app: &App, request: &Request, id: PuzzleId, puzzle: Puzzle) -> Result<Attempt> {
    let attempt = Attempt { id, puzzle, progress: 0, missed: 0 };
    save(app, request, &attempt).await?;
    Ok(attempt)
}

async fn save(app: &App, request: &Request, attempt: &Attempt) -> Result<()> {
    let guild = request.place.ranked_guild();
    Ok(app.store.save_attempt(request.actor.clone(), guild, attempt.clone()).await?)
}

/// The puzzle after the first `sowings` of its line.
fn game_after(puzzle: &Puzzle, sowings: usize) -> Result<Game> {
    let mut game = Game::from_position(puzzle.rules, puzzle.start)?;
    for &pit in puzzle.line.iter().take(sowings) {
        game.play(pit)?;
    }
    Ok(game)
}

pub async fn attempt(
    app: &App,
    request: &Request,
    id: PuzzleId,
    progress: u8,
    pit: Pit,
) -> Result<Reply> {
    let person = app.people.lock(request.actor.id).await;
    // A puzzle begun before midnight may be finished after it.
    let current = !matches!(id, PuzzleId::Daily(day) if day.next() < app.clock.now().day());
    let mut attempt = app
        .store
        .attempt(request.actor.id, id)
        .await?
        .filter(|_| current)
        .or_refuse(say::PUT_AWAY)?;
    let mut wrong_try = None;
    if progress == attempt.progress && !attempt.is_solved() {
        let mut game = game_after(&attempt.puzzle, progress.into())?;
        let Ok(sowing) = game.play(pit) else { return refuse(words::BAD_BUTTON) };
        if attempt.puzzle.line.get(usize::from(progress)) == Some(&pit) {
            attempt.progress += 1;
            while let (Some(Side::North), Some(&answer)) =
                (game.position().turn(), attempt.puzzle.line.get(usize::from(attempt.progress)))
            {
                game.play(answer)?;
                attempt.progress += 1;
            }
        } else {
            attempt.missed |= 1u32.unbounded_shl(progress.into());
            wrong_try = Some(sowing);
        }
        save(app, request, &attempt).await?;
    }
    Ok(Reply::Update(message(app, request, &attempt, wrong_try).await?).holding(person))
}

/// For each of the solver's moves, whether it was found at the first try.
fn first_tries(attempt: &Attempt) -> Result<Vec<bool>> {
    let whole = game_after(&attempt.puzzle, usize::MAX)?;
    let own = (0..).zip(whole.sowings()).filter(|(_, sowing)| sowing.mover == Side::South);
    Ok(own.map(|(index, _)| attempt.missed.unbounded_shr(index) & 1 == 0).collect())
}

async fn message(
    app: &App,
    request: &Request,
    attempt: &Attempt,
    wrong_try: Option<Sowing>,
) -> Result<Message> {
    let (stats, names) = (app.store.player(request.actor.id).await?, Names::for_learner());
    let (game, tries) =
        (game_after(&attempt.puzzle, attempt.progress.into())?, first_tries(attempt)?);
    let pictured = |text| {
        board::with_board(
            Message::private(text),
            &game,
            names.scene(&game),
            &names,
            stats.preferences,
        )
    };
    if !attempt.is_solved() {
        let message = pictured(say::question(attempt, &game, tries.len(), wrong_try.as_ref()));
        return Ok(board::with_pits(message, game.position(), Side::South, true, |pit| {
            Action::PuzzleTry(attempt.id, attempt.progress, pit)
        }));
    }
    let share = match attempt.id {
        PuzzleId::Daily(day) => {
            Some(Action::Share(day).button(labels::SHARE).styled(Style::Success))
        }
        PuzzleId::Practice { .. } => None,
    };
    let more = Difficulty::ALL
        .map(|difficulty| Action::Practice(difficulty).button(labels::practice(difficulty)));
    let streak = stats.puzzle_streak(app.clock.now().day());
    Ok(pictured(say::solved(attempt, &game, &tries, streak)).with_buttons(share).with_buttons(more))
}

pub async fn share(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let attempt = app.store.attempt(request.actor.id, PuzzleId::Daily(day)).await?;
    let attempt = attempt.filter(Attempt::is_solved).or_refuse(say::PUT_AWAY)?;
    let streak = app.store.player(request.actor.id).await?.puzzle_streak(app.clock.now().day());
    Ok(Reply::Say(Message::public(say::shared(
        &request.actor,
        day,
        &first_tries(&attempt)?,
        streak,
    ))))
}
