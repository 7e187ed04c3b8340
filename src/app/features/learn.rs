//! `/mancala learn`: six real boards, each teaching one rule, and then a first game.

use super::shared::{Command, starting};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{Body, Message, Request, Style, Text, body, say};
use crate::club::{Level, Reach, Seat, Venue};
use crate::rules::{Game, Hole, Move, Pit, Preset, Rules, Side};

const LESSONS: u8 = 6;

pub fn command() -> Command {
    Command::private("learn", say!("command-learn"), |app, request| Box::pin(resume(app, request)))
}

struct Lesson {
    game: Game,
    /// Whether a move does what the lesson asks.
    goal: fn(&Move) -> bool,
    title: Text,
    task: Text,
    /// Said after a wrong try.
    nudge: Text,
    praise: Text,
}

fn lesson(number: u8) -> Result<Lesson> {
    let (position, goal, [title, task, nudge, praise]): (_, fn(&Move) -> bool, _) = match number {
        0 => (
            "1,3,1,1,1,1/0/2,2,2,2,2,2/0/south",
            |played| played.drops().count() == 3,
            [
                say!("lesson-sowing-title"),
                say!("lesson-sowing"),
                say!("lesson-sowing-nudge"),
                say!("lesson-sowing-praise"),
            ],
        ),
        1 => (
            "2,1,1,1,4,0/0/2,2,2,2,2,2/0/south",
            |played| played.after.store(Side::South) > 0,
            [
                say!("lesson-store-title"),
                say!("lesson-store"),
                say!("lesson-store-nudge"),
                say!("lesson-store-praise"),
            ],
        ),
        2 => (
            "1,1,2,1,1,9/3/1,1,1,1,1,1/3/south",
            |played| played.drops().count() > 7,
            [
                say!("lesson-skipping-title"),
                say!("lesson-skipping"),
                say!("lesson-skipping-nudge"),
                say!("lesson-skipping-praise"),
            ],
        ),
        3 => (
            "2,2,1,3,4,3/2/2,2,2,2,2,2/2/south",
            |played| played.landed() == Hole::Store(Side::South),
            [
                say!("lesson-extra-turn-title"),
                say!("lesson-extra-turn"),
                say!("lesson-extra-turn-nudge"),
                say!("lesson-extra-turn-praise"),
            ],
        ),
        4 => (
            "1,2,3,0,3,2/4/1,2,1,6,2,1/4/south",
            |played| played.captures().next().is_some(),
            [
                say!("lesson-capture-title"),
                say!("lesson-capture"),
                say!("lesson-capture-nudge"),
                say!("lesson-capture-praise"),
            ],
        ),
        5 => (
            "0,0,0,0,0,2/13/0,2,0,1,0,0/6/south",
            |played| played.after.turn().is_none(),
            [
                say!("lesson-end-title"),
                say!("lesson-end"),
                say!("lesson-end-nudge"),
                say!("lesson-end-praise"),
            ],
        ),
        LESSONS.. => return refuse(Refusal::BadButton),
    };
    let game = Game::from_position(Rules::default(), position.parse()?)?;
    let title = say!("lesson-heading", number = number + 1, total = LESSONS, title = title);
    Ok(Lesson { game, goal, title, task, nudge, praise })
}

/// Plays a pit, if it can be played.
fn try_pit(game: &mut Game, pit: Pit) -> Option<Move> {
    game.play(pit).ok().and_then(|_| game.history().pop())
}

async fn resume(app: &Context, request: &Request) -> Result<Reply> {
    match app.store().player(request.actor.id).await?.lessons_done {
        LESSONS.. => Ok(Reply::Say(graduated(request.private(say!("lesson-finished"))))),
        done => ask(app, request, done, None).await,
    }
}

fn graduated(message: Message) -> Message {
    message.with_buttons([
        Action::LessonGame.button(say!("button-first-game")).styled(Style::Success),
        Action::Lesson(0).button(say!("button-start-over")),
    ])
}

async fn pictured(app: &Context, request: &Request, text: Body, game: &Game) -> Result<Message> {
    let (names, preferences) =
        (Names::you_and_the_bot(request.locale), app.preferences(request.actor.id).await?);
    Ok(views::with_board(
        request.private(text),
        game.position(),
        names.scene(game),
        &names,
        preferences,
    ))
}

pub async fn ask(
    app: &Context,
    request: &Request,
    number: u8,
    wrong_try: Option<Move>,
) -> Result<Reply> {
    let Lesson { game, title, task, nudge, .. } = lesson(number)?;
    let correction = wrong_try.map(|tried| {
        let (place, landed) = match tried.landed() {
            Hole::Store(_) => ("store", tried.pit),
            Hole::Pit(side, pit) => (side.name(), pit),
        };
        let count = tried.drops().count();
        let text = say!(
            "lesson-wrong-try",
            pit = tried.pit,
            count = count,
            place = place,
            landed = landed,
            nudge = nudge
        );
        body![Body::blank_line(), text]
    });
    let message = pictured(app, request, body![title.heading(), task, correction], &game).await?;
    let action = |pit| Action::LessonTry(number, pit);
    Ok(Reply::page(request, views::with_pits(message, game.position(), Side::South, action)))
}

pub async fn attempt(app: &Context, request: &Request, number: u8, pit: Pit) -> Result<Reply> {
    let Lesson { mut game, goal, title, praise, .. } = lesson(number)?;
    let tried = try_pit(&mut game, pit).ok_or(Refusal::BadButton)?;
    if !goal(&tried) {
        return ask(app, request, number, Some(tried)).await;
    }
    let next = number + 1;
    app.store().set_lessons_done(request.actor.id, next).await?;
    let message = pictured(app, request, body![title.heading(), praise], &game).await?;
    let onward = Action::Lesson(next).button(say!("button-next-lesson")).styled(Style::Success);
    Ok(Reply::Update(if next < LESSONS {
        message.with_buttons([onward])
    } else {
        graduated(message)
    }))
}

/// The course's own private message becomes the board.
pub async fn first_game(app: &Context, request: &Request) -> Result<Reply> {
    let _person = app.lock_person(request.actor.id).await;
    let open = app.store().open_games(request.actor.id).await?;
    if let Some(begun) = open.iter().find(|game| game.message.location.message == request.clicked())
    {
        return Ok(Reply::Board(LockedGame::clicked(app, request, begun.id()).await?));
    }
    let (bot, venue) =
        (Seat::Bot(Level::Beginner), Venue { locale: request.locale, ..starting::venue(request) });
    let game = starting::new_match(app, request, bot, Preset::Quick.rules(), venue).await?;
    let mut game = starting::place(app, request, game).await?;
    let location = &mut game.message.location;
    (location.message, location.key, location.reach) =
        (request.clicked(), request.key.clone(), Reach::Answers);
    game.commit(app).await?;
    Ok(Reply::Board(game))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_has_one_right_pit_and_no_try_shows_a_rule_before_it_is_taught() {
        for number in 0..LESSONS {
            let Lesson { game, goal, .. } = lesson(number).unwrap();
            let tries: Vec<_> =
                Pit::ALL.into_iter().filter_map(|pit| try_pit(&mut game.clone(), pit)).collect();
            let right: Vec<_> = tries.iter().filter(|tried| goal(tried)).collect();
            assert_eq!(right.len(), 1, "lesson {number}");
            assert!(number >= 3 || !right[0].moves_again(), "lesson {number}");
            assert!(
                number >= 4 || tries.iter().all(|tried| tried.captures().count() == 0),
                "lesson {number}"
            );
        }
    }
}
