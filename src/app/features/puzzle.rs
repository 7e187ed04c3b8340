//! `/mancala puzzle`: the daily one, and practice. The solver is South, and one move alone wins at
//! each step.

use std::time::{Duration, Instant};

use super::shared::{Command, options};
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, PuzzlePage};
use crate::chat::{Kind, Message, Request, say};
use crate::club::{Day, Level};
use crate::engine::{Difficulty, Puzzle, PuzzleKind};
use crate::rules::{Family, Game, Pit, Preset, Rules, Side};
use crate::store::{Attempt, PuzzleId};

/// For the whole answer to a wrong try. So few stones are proven in far less.
const ANSWER_TIME: Duration = Duration::from_millis(1400);

pub fn command() -> Command {
    let difficulties = Kind::one_of(&Difficulty::ALL, Difficulty::name, |it| {
        say!("difficulty", difficulty = it.name())
    });
    Command::private("puzzle", say!("command-puzzle"), |app, request| {
        let family = options::family(request).unwrap_or_default();
        match request.text("practice").and_then(Difficulty::from_name) {
            Some(difficulty) => Box::pin(practice(app, request, family, difficulty)),
            // The daily puzzle is Kalah's.
            None if family != Family::Kalah => {
                Box::pin(practice(app, request, family, Difficulty::Easy))
            }
            None => Box::pin(open(app, request, PuzzleId::Daily(app.now().day()))),
        }
    })
    .options([
        difficulties.named("practice", say!("option-practice")),
        options::for_family(&[Family::Kalah, Family::Oware], say!("option-game")),
    ])
}

/// Shows a puzzle as it was left, and begins today's.
pub async fn open(app: &Context, request: &Request, id: PuzzleId) -> Result<Reply> {
    let (person, today) = (app.lock_person(request.actor.id).await, app.now().day());
    let attempt = if id == PuzzleId::Daily(today) {
        todays_attempt(app, request, today).await?
    } else {
        current_attempt(app, request, id).await?.ok_or(put_away(id))?
    };
    Ok(Reply::page(request, page(app, request, &attempt, None).await?).holding(person))
}

/// A daily puzzle may be finished until the end of the day after its own.
async fn current_attempt(
    app: &Context,
    request: &Request,
    id: PuzzleId,
) -> Result<Option<Attempt>> {
    let is_current = !matches!(id, PuzzleId::Daily(day) if day.next() < app.now().day());
    Ok(app.store().attempt(request.actor.id, id).await?.filter(|_| is_current))
}

fn put_away(id: PuzzleId) -> Refusal {
    match id {
        PuzzleId::Daily(_) => Refusal::PuzzlePutAway,
        PuzzleId::Practice { .. } => Refusal::PracticePutAway,
    }
}

/// `owner` is whom the engine charges for the work, if the puzzle has yet to be made.
pub async fn puzzle_of(app: &Context, owner: u64, day: Day) -> Result<Puzzle> {
    if let Some(puzzle) = app.store().daily_puzzle(day).await? {
        return Ok(puzzle);
    }
    let puzzle =
        app.engine().puzzle(owner, Rules::default(), PuzzleKind::Daily { day: day.0 }).await?;
    app.store().set_daily_puzzle(day, &puzzle).await?;
    Ok(puzzle)
}

pub async fn practice(
    app: &Context,
    request: &Request,
    family: Family,
    difficulty: Difficulty,
) -> Result<Reply> {
    let rules = match family {
        Family::Kalah => Rules::default(),
        Family::Oware => Preset::Oware.rules(),
        Family::Avalanche | Family::Congkak => return refuse(Refusal::BadButton),
    };
    let (person, seed) = (app.lock_person(request.actor.id).await, app.dice().seed());
    let kind = PuzzleKind::Practice { difficulty, seed: seed.into() };
    let puzzle = app.engine().puzzle(request.actor.id.into(), rules, kind).await?;
    let attempt = begin(app, request, PuzzleId::Practice { seed }, puzzle).await?;
    Ok(Reply::page(request, page(app, request, &attempt, None).await?).holding(person))
}

async fn begin(app: &Context, request: &Request, id: PuzzleId, puzzle: Puzzle) -> Result<Attempt> {
    let attempt = Attempt { id, puzzle, progress: 0, missed: 0, shared_in: None };
    save(app, request, &attempt).await?;
    Ok(attempt)
}

async fn save(app: &Context, request: &Request, attempt: &Attempt) -> Result<()> {
    let guild = request.place.ranked_guild();
    Ok(app.store().save_attempt(request.actor.clone(), guild, attempt.clone()).await?)
}

pub async fn attempt(
    app: &Context,
    request: &Request,
    id: PuzzleId,
    progress: u8,
    pit: Pit,
) -> Result<Reply> {
    let person = app.lock_person(request.actor.id).await;
    let mut attempt = current_attempt(app, request, id).await?.ok_or(put_away(id))?;
    let mut answered = None;
    if progress == attempt.progress && !attempt.is_solved() {
        let mut game = attempt.puzzle.after(progress.into())?;
        game.make_move(pit).map_err(|_| Refusal::BadButton)?;
        if attempt.puzzle.line.get(usize::from(progress)) == Some(&pit) {
            attempt.progress += 1;
            while let (Some(Side::North), Some(&answer)) =
                (game.position().turn(), attempt.puzzle.line.get(usize::from(attempt.progress)))
            {
                game.make_move(answer)?;
                attempt.progress += 1;
            }
        } else {
            attempt.missed |= 1u32.unbounded_shl(progress.into());
            answered = Some(answer(app, request, game).await?);
        }
        save(app, request, &attempt).await?;
    }
    Ok(Reply::page(request, page(app, request, &attempt, answered).await?).holding(person))
}

/// Plays on from a wrong try, as well as both sides can, to the end of the bot's turn.
async fn answer(app: &Context, request: &Request, mut game: Game) -> Result<Game> {
    let (owner, deadline) = (request.actor.id.into(), Instant::now() + ANSWER_TIME);
    for side in Side::BOTH {
        while game.position().turn() == Some(side)
            && let Some(chosen) =
                app.engine().choose(owner, &game, Level::Master, 0, deadline).await?
        {
            game.make_move(chosen.pit)?;
        }
    }
    Ok(game)
}

async fn page(
    app: &Context,
    request: &Request,
    attempt: &Attempt,
    wrong_try: Option<Game>,
) -> Result<Message> {
    let (user, today) = (request.actor.id, app.now().day());
    let yesterday = PuzzleId::Daily(Day(today.0.saturating_sub(1)));
    let unfinished = app.store().attempt(user, yesterday).await?.filter(|it| !it.is_solved());
    let page = PuzzlePage {
        request,
        attempt,
        stats: app.store().player(user).await?,
        today,
        unfinished: unfinished.map(|it| it.id),
    };
    page.message(wrong_try)
}

pub async fn share(app: &Context, request: &Request, day: Day) -> Result<Reply> {
    let _person = app.lock_person(request.actor.id).await;
    let attempt = app.store().attempt(request.actor.id, PuzzleId::Daily(day)).await?;
    let mut attempt = attempt.filter(Attempt::is_solved).ok_or(Refusal::PuzzlePutAway)?;
    if attempt.shared_in.replace(request.place.channel) == Some(request.place.channel) {
        return refuse(Refusal::AlreadyShared);
    }
    save(app, request, &attempt).await?;
    let streak = app.store().player(request.actor.id).await?.puzzle_streak(app.now().day());
    Ok(Reply::Say(views::shared_puzzle(request, day, &attempt, streak)?))
}

/// The button of a server's post, which stays as it is for the others. An old post's gives today's
/// puzzle, unless its own was begun and can still be finished.
pub async fn try_daily(app: &Context, request: &Request, day: Day) -> Result<Reply> {
    let (person, today) = (app.lock_person(request.actor.id).await, app.now().day());
    let begun = current_attempt(app, request, PuzzleId::Daily(day)).await?;
    let attempt = match begun.filter(|attempt| !attempt.is_solved()) {
        Some(attempt) => attempt,
        None => todays_attempt(app, request, today).await?,
    };
    let is_another = attempt.id != PuzzleId::Daily(day);
    let message = page(app, request, &attempt, None).await?;
    Ok(Reply::Say(message.and(is_another.then(|| say!("puzzle-post-old").small()))).holding(person))
}

async fn todays_attempt(app: &Context, request: &Request, today: Day) -> Result<Attempt> {
    let id = PuzzleId::Daily(today);
    match app.store().attempt(request.actor.id, id).await? {
        Some(attempt) => Ok(attempt),
        None => {
            begin(app, request, id, puzzle_of(app, request.actor.id.into(), today).await?).await
        }
    }
}
