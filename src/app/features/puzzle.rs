//! `/mancala puzzle`: the daily one, and practice. The solver is South, and one move alone wins at
//! each step.

use super::shared::Command;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{Body, Kind, Message, Request, Style, Text, body, say};
use crate::club::Day;
use crate::engine::{Difficulty, Puzzle, PuzzleKind};
use crate::rules::{Game, Move, Pit, Side};
use crate::store::{Attempt, PuzzleId};

pub fn command() -> Command {
    let difficulties = Kind::one_of(&Difficulty::ALL, Difficulty::name, |it| {
        say!("difficulty", difficulty = it.name())
    });
    Command::private("puzzle", say!("command-puzzle"), |app, request| {
        match request.text("practice").and_then(Difficulty::from_name) {
            Some(difficulty) => Box::pin(practice(app, request, difficulty)),
            None => Box::pin(daily(app, request)),
        }
    })
    .options([difficulties.named("practice", say!("option-practice"))])
}

async fn daily(app: &Context, request: &Request) -> Result<Reply> {
    let (user, today) = (request.actor.id, app.now().day());
    let _person = app.lock_person(user).await;
    let attempt = match app.store().attempt(user, PuzzleId::Daily(today)).await? {
        Some(attempt) => attempt,
        None => {
            begin(app, request, PuzzleId::Daily(today), puzzle_of(app, request, today).await?)
                .await?
        }
    };
    Ok(Reply::Say(message(app, request, &attempt, None).await?))
}

async fn puzzle_of(app: &Context, request: &Request, day: Day) -> Result<Puzzle> {
    if let Some(puzzle) = app.store().daily_puzzle(day).await? {
        return Ok(puzzle);
    }
    let puzzle =
        app.engine().puzzle(request.actor.id.into(), PuzzleKind::Daily { day: day.0 }).await?;
    app.store().set_daily_puzzle(day, &puzzle).await?;
    Ok(puzzle)
}

pub async fn practice(app: &Context, request: &Request, difficulty: Difficulty) -> Result<Reply> {
    let (person, seed) = (app.lock_person(request.actor.id).await, app.dice().seed());
    let kind = PuzzleKind::Practice { difficulty, seed: seed.into() };
    let puzzle = app.engine().puzzle(request.actor.id.into(), kind).await?;
    let attempt = begin(app, request, PuzzleId::Practice { seed }, puzzle).await?;
    Ok(Reply::page(request, message(app, request, &attempt, None).await?).holding(person))
}

async fn begin(app: &Context, request: &Request, id: PuzzleId, puzzle: Puzzle) -> Result<Attempt> {
    let attempt = Attempt { id, puzzle, progress: 0, missed: 0 };
    save(app, request, &attempt).await?;
    Ok(attempt)
}

async fn save(app: &Context, request: &Request, attempt: &Attempt) -> Result<()> {
    let guild = request.place.ranked_guild();
    Ok(app.store().save_attempt(request.actor.clone(), guild, attempt.clone()).await?)
}

/// The puzzle after the first `moves` of its line.
fn game_after(puzzle: &Puzzle, moves: usize) -> Result<Game> {
    let mut game = Game::from_position(puzzle.rules, puzzle.start)?;
    for &pit in puzzle.line.iter().take(moves) {
        game.play(pit)?;
    }
    Ok(game)
}

pub async fn attempt(
    app: &Context,
    request: &Request,
    id: PuzzleId,
    progress: u8,
    pit: Pit,
) -> Result<Reply> {
    let person = app.lock_person(request.actor.id).await;
    // A puzzle begun before midnight may be finished after it.
    let current = !matches!(id, PuzzleId::Daily(day) if day.next() < app.now().day());
    let attempt = app.store().attempt(request.actor.id, id).await?;
    let mut attempt = attempt.filter(|_| current).ok_or(Refusal::PuzzlePutAway)?;
    let mut wrong_try = None;
    if progress == attempt.progress && !attempt.is_solved() {
        let mut game = game_after(&attempt.puzzle, progress.into())?;
        game.play(pit).map_err(|_| Refusal::BadButton)?;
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
            wrong_try = Some(pit);
        }
        save(app, request, &attempt).await?;
    }
    Ok(Reply::Update(message(app, request, &attempt, wrong_try).await?).holding(person))
}

/// A square for each of the solver's moves, which is green if it was found at the first try.
fn squares(attempt: &Attempt) -> Result<Vec<char>> {
    let whole = game_after(&attempt.puzzle, usize::MAX)?.history();
    let own = (0..).zip(whole).filter(|(_, played)| played.mover == Side::South);
    Ok(own
        .map(|(index, _)| if attempt.missed.unbounded_shr(index) & 1 == 0 { '🟩' } else { '🟨' })
        .collect())
}

async fn message(
    app: &Context,
    request: &Request,
    attempt: &Attempt,
    wrong_try: Option<Pit>,
) -> Result<Message> {
    let (stats, names) =
        (app.store().player(request.actor.id).await?, Names::you_and_the_bot(request.locale));
    let (game, squares) =
        (game_after(&attempt.puzzle, attempt.progress.into())?, squares(attempt)?);
    let moves = game.history();
    let top = request.private(heading(attempt)).and(views::turns(latest_play(&moves), &names));
    let pictured = |message| {
        views::with_board(message, game.position(), names.scene(&game), &names, stats.preferences)
    };
    if !attempt.is_solved() {
        let found = moves.iter().filter(|played| played.mover == Side::South).count();
        let task = match (wrong_try, found) {
            (Some(pit), _) => say!("puzzle-wrong", pit = pit),
            (None, 0) => say!("puzzle-task"),
            (None, _) => say!("puzzle-right"),
        };
        let rules = views::rules::title(game.rules());
        let progress =
            say!("puzzle-progress", number = found + 1, total = squares.len(), rules = rules);
        let action = |pit| Action::PuzzleTry(attempt.id, attempt.progress, pit);
        return Ok(views::with_pits(
            pictured(top.and(task).and(progress.small())),
            game.position(),
            Side::South,
            action,
        ));
    }
    let day = if let PuzzleId::Daily(day) = attempt.id { Some(day) } else { None };
    let (streak, squares) =
        (stats.puzzle_streak(app.now().day()), Text::symbols(String::from_iter(squares)));
    let solved = body![
        say!("puzzle-solved", over = game.position().turn().is_none(), squares = squares),
        day.map(|day| say!("puzzle-streak", count = streak, time = day.next().start())),
        say!("puzzle-squares").small(),
    ];
    let share =
        day.map(|day| Action::Share(day).button(say!("button-share")).styled(Style::Success));
    let more = Difficulty::ALL
        .map(|it| Action::Practice(it).button(say!("button-practice", difficulty = it.name())));
    Ok(pictured(top.and(solved)).with_buttons(share).with_buttons(more))
}

fn heading(attempt: &Attempt) -> Body {
    let difficulty = attempt.puzzle.difficulty.name();
    match attempt.id {
        PuzzleId::Daily(day) => {
            say!("puzzle-daily-title", date = views::date(day), difficulty = difficulty).heading()
        }
        PuzzleId::Practice { .. } => {
            say!("puzzle-practice-title", difficulty = difficulty).heading()
        }
    }
}

/// The solver's last turn and the answer to it.
fn latest_play(moves: &[Move]) -> &[Move] {
    let starts_own_turn = |&at: &usize| {
        moves[at].mover == Side::South && (at == 0 || moves[at - 1].mover == Side::North)
    };
    (0..moves.len()).rfind(starts_own_turn).map_or(&[], |at| &moves[at..])
}

pub async fn share(app: &Context, request: &Request, day: Day) -> Result<Reply> {
    let attempt = app.store().attempt(request.actor.id, PuzzleId::Daily(day)).await?;
    let attempt = attempt.filter(Attempt::is_solved).ok_or(Refusal::PuzzlePutAway)?;
    let streak = app.store().player(request.actor.id).await?.puzzle_streak(app.now().day());
    let name = views::name_of(&request.actor, request.place.locale);
    let squares = Text::symbols(String::from_iter(squares(&attempt)?));
    let shared = say!(
        "puzzle-shared",
        name = name,
        date = views::date(day),
        squares = squares,
        count = streak
    );
    Ok(Reply::Say(request.public(shared).and(say!("puzzle-squares").small())))
}
