//! The course: six real boards, each teaching one rule, and then a first game.

use super::action::Action;
use super::commands::DEFAULT_CLOCK;
use super::fault::{OrRefuse, Result, refuse};
use super::protocol::{Input, Message, Request, Style};
use super::reply::Reply;
use super::words::{self, Names, labels, learn as say};
use super::{App, board, bot};
use crate::club::Level;
use crate::rules::{Game, Hole, Pit, Preset, Rules, Side, Sowing};
use crate::store::Preferences;
use crate::store::Reach;

struct Lesson {
    position: &'static str,
    /// Whether a sowing does what the lesson asks.
    goal: fn(&Sowing) -> bool,
    text: &'static say::Lesson,
}

const LESSONS: [Lesson; 6] = [
    Lesson {
        position: "1,3,1,1,1,1/0/2,2,2,2,2,2/0/south",
        goal: |sowing| sowing.stones == 3,
        text: &say::SOWING,
    },
    Lesson {
        position: "2,1,1,1,4,0/0/2,2,2,2,2,2/0/south",
        goal: |sowing| sowing.after.store(Side::South) > 0,
        text: &say::STORE,
    },
    Lesson {
        position: "1,1,2,1,1,9/3/1,1,1,1,1,1/3/south",
        goal: |sowing| sowing.stones > 7,
        text: &say::SKIPPING,
    },
    Lesson {
        position: "2,2,1,3,4,3/2/2,2,2,2,2,2/2/south",
        goal: |sowing| sowing.landed == Hole::Store(Side::South),
        text: &say::EXTRA_TURN,
    },
    Lesson {
        position: "1,2,3,0,3,2/4/1,2,1,6,2,1/4/south",
        goal: |sowing| sowing.capture.is_some(),
        text: &say::CAPTURE,
    },
    Lesson {
        position: "0,0,0,0,0,2/13/0,2,0,1,0,0/6/south",
        goal: |sowing| sowing.sweep.is_some(),
        text: &say::THE_END,
    },
];

impl Lesson {
    fn game(&self) -> Result<Game> {
        Ok(Game::from_position(Rules::default(), self.position.parse()?)?)
    }
}

pub async fn resume(app: &App, request: &Request) -> Result<Reply> {
    let done = app.store.player(request.actor.id).await?.lessons_done;
    if usize::from(done) < LESSONS.len() {
        return show(app, request, done).await;
    }
    Ok(Reply::Say(graduated(Message::private(say::FINISHED))))
}

fn graduated(message: Message) -> Message {
    message.with_buttons([
        Action::LessonGame.button(labels::FIRST_GAME).styled(Style::Success),
        Action::Lesson(0).button(labels::START_OVER),
    ])
}

fn lesson(number: u8) -> Result<&'static Lesson> {
    LESSONS.get(usize::from(number)).or_refuse(words::BAD_BUTTON)
}

fn pictured(text: String, game: &Game, preferences: Preferences) -> Message {
    let names = Names::for_learner();
    board::with_board(Message::private(text), game, names.scene(game), &names, preferences)
}

async fn ask(app: &App, request: &Request, number: u8, wrong_try: Option<Sowing>) -> Result<Reply> {
    let (lesson, preferences) =
        (lesson(number)?, app.store.player(request.actor.id).await?.preferences);
    let game = lesson.game()?;
    let message = pictured(
        lesson.text.question(number, LESSONS.len(), wrong_try.as_ref()),
        &game,
        preferences,
    );
    Ok(Reply::page(
        request,
        board::with_pits(message, game.position(), Side::South, true, |pit| {
            Action::LessonTry(number, pit)
        }),
    ))
}

pub async fn show(app: &App, request: &Request, number: u8) -> Result<Reply> {
    ask(app, request, number, None).await
}

pub async fn attempt(app: &App, request: &Request, number: u8, pit: Pit) -> Result<Reply> {
    let lesson = lesson(number)?;
    let mut game = lesson.game()?;
    let Ok(sowing) = game.play(pit) else { return refuse(words::BAD_BUTTON) };
    if !(lesson.goal)(&sowing) {
        return ask(app, request, number, Some(sowing)).await;
    }
    let next = number + 1;
    app.store.set_lessons_done(request.actor.id, next).await?;
    let preferences = app.store.player(request.actor.id).await?.preferences;
    let message = pictured(lesson.text.praise(number, LESSONS.len()), &game, preferences);
    Ok(Reply::Update(if usize::from(next) < LESSONS.len() {
        message
            .with_buttons([Action::Lesson(next).button(labels::NEXT_LESSON).styled(Style::Success)])
    } else {
        graduated(message)
    }))
}

/// The course's own private message becomes the board.
pub async fn first_game(app: &App, request: &Request) -> Result<Reply> {
    let Input::Click { message, .. } = request.input else { return refuse(words::BAD_BUTTON) };
    let _person = app.people.lock(request.actor.id).await;
    let open = app.store.open_games(request.actor.id).await?;
    if let Some(begun) = open.iter().find(|game| game.home.message == Some(message)) {
        return Ok(Reply::Board(super::table::Table::clicked(app, request, begun.id).await?));
    }
    let mut table =
        bot::new_game(app, request, Level::Beginner, Preset::Quick.rules(), DEFAULT_CLOCK).await?;
    table.record.home.message = Some(message);
    table.record.home.key.clone_from(&request.key);
    table.record.home.reach = Reach::Answers;
    table.commit_and_show(app).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_has_one_right_pit_and_no_try_shows_a_rule_before_it_is_taught() {
        for (number, lesson) in LESSONS.iter().enumerate() {
            let position = *lesson.game().unwrap().position();
            let tries: Vec<_> = position
                .legal_moves()
                .map(|pit| position.sow(Rules::default(), pit).unwrap())
                .collect();
            let right: Vec<_> = tries.iter().filter(|sowing| (lesson.goal)(sowing)).collect();
            assert_eq!(right.len(), 1, "lesson {number}");
            assert!(number >= 3 || !right[0].extra_turn(), "lesson {number}");
            assert!(
                number >= 4 || tries.iter().all(|sowing| sowing.capture.is_none()),
                "lesson {number}"
            );
        }
    }
}
