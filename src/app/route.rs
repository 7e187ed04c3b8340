//! From a request to the feature that answers it.

use super::action::{Action, GameAction};
use super::commands::{Command, Options, Verb};
use super::fault::{OrRefuse, Result};
use super::protocol::{Input, Message, Request};
use super::reply::Reply;
use super::{
    App, bot, challenge, forget, guide, history, leaderboard, learn, moves, offers, open_games,
    preferences, profile, puzzle, rematch, resign, review, words,
};
use crate::engine::Difficulty;
use crate::store::{Board, GameId};

pub async fn route(app: &App, request: &Request) -> Result<Reply> {
    match &request.input {
        Input::Command { name, options } => {
            let command = Command::named(name).or_refuse(words::commands::UNKNOWN)?;
            tracing::debug!(command = command.name, "command");
            // Boxed, so that the future of every click is not as large as the largest command's.
            Box::pin(on_command(app, request, command.verb, Options::check(command, options)?))
                .await
        }
        Input::Click { id, .. } => match Action::parse(id).or_refuse(words::BAD_BUTTON)? {
            Action::Game(game, GameAction::Sow(step, pit)) => {
                moves::sow(app, request, game, step, pit).await
            }
            action => Box::pin(on_click(app, request, action)).await,
        },
    }
}

async fn on_command(
    app: &App,
    request: &Request,
    verb: Verb,
    options: Options<'_>,
) -> Result<Reply> {
    match verb {
        Verb::Challenge => challenge::issue(app, request, &options).await,
        Verb::Play => bot::play(app, request, &options).await,
        Verb::Learn => learn::resume(app, request).await,
        Verb::Puzzle => match options.text("practice").and_then(Difficulty::from_name) {
            Some(difficulty) => puzzle::practice(app, request, difficulty).await,
            None => puzzle::daily(app, request).await,
        },
        Verb::Games => open_games::list(app, request, 0).await,
        Verb::Board => open_games::board(app, request).await,
        Verb::Resign => resign::command(app, request).await,
        Verb::Leaderboard => {
            let board = options.text("ranking").and_then(Board::from_name).unwrap_or(Board::Rating);
            leaderboard::show(app, request, board, 0).await
        }
        Verb::Profile => profile::show(app, request, options.account("player")).await,
        Verb::History => history::list(app, request, 0).await,
        Verb::Replay => history::replay(app, request, history::latest(app, request).await?).await,
        Verb::Review => review::open(app, request, history::latest(app, request).await?).await,
        Verb::Rules => Ok(guide::rules(request, options.rules()?)),
        Verb::Print => Ok(guide::print(options.rules()?)),
        Verb::Preferences => preferences::show(app, request, None).await,
        Verb::ForgetMe => Ok(forget::ask()),
        Verb::Help => Ok(guide::help(app)),
    }
}

async fn on_click(app: &App, request: &Request, action: Action) -> Result<Reply> {
    match action {
        Action::Game(game, action) => on_game_click(app, request, game, action).await,
        Action::Leaderboard(board, page) => leaderboard::show(app, request, board, page).await,
        Action::Games(page) => open_games::list(app, request, page).await,
        Action::History(page) => history::list(app, request, page).await,
        Action::Rules(preset) => Ok(guide::rules(request, preset.rules())),
        Action::Prefer(what, on) => preferences::show(app, request, Some((what, on))).await,
        Action::Forget(true) => forget::confirm(app, request).await,
        Action::Forget(false) => Ok(Reply::Update(Message::private(words::club::NOT_FORGOTTEN))),
        Action::Lesson(lesson) => learn::show(app, request, lesson).await,
        Action::LessonTry(lesson, pit) => learn::attempt(app, request, lesson, pit).await,
        Action::LessonGame => learn::first_game(app, request).await,
        Action::Practice(difficulty) => puzzle::practice(app, request, difficulty).await,
        Action::PuzzleTry(id, progress, pit) => {
            puzzle::attempt(app, request, id, progress, pit).await
        }
        Action::Share(day) => puzzle::share(app, request, day).await,
    }
}

async fn on_game_click(
    app: &App,
    request: &Request,
    game: GameId,
    action: GameAction,
) -> Result<Reply> {
    let finished = || history::finished(app, request, game);
    match action {
        GameAction::Accept => challenge::accept(app, request, game).await,
        GameAction::Decline => challenge::decline(app, request, game).await,
        GameAction::Withdraw => challenge::withdraw(app, request, game).await,
        GameAction::Sow(step, pit) => moves::sow(app, request, game, step, pit).await,
        GameAction::Offer(step, offer) => offers::make(app, request, game, step, offer).await,
        GameAction::Agree(step, offer) => {
            offers::answer(app, request, game, step, offer, true).await
        }
        GameAction::Refuse(step, offer) => {
            offers::answer(app, request, game, step, offer, false).await
        }
        GameAction::Hint(step) => bot::hint(app, request, game, step).await,
        GameAction::NorthView(step) => moves::north_view(app, request, game, step).await,
        GameAction::AskResign => resign::ask(app, request, game).await,
        GameAction::PickToResign => resign::picked(app, request, game).await,
        GameAction::Resign => resign::confirm(app, request, game).await,
        GameAction::PlayOn => Ok(Reply::Update(Message::private(words::game::PLAYING_ON))),
        GameAction::Repost => open_games::repost(app, request, game).await,
        GameAction::Rematch => rematch::ask(app, request, game).await,
        GameAction::Replay => history::replay(app, request, finished().await?).await,
        GameAction::Review => review::open(app, request, finished().await?).await,
        GameAction::ReviewPage(page) => {
            review::turn_to(app, request, finished().await?, page).await
        }
        GameAction::Details => history::details(app, request, finished().await?).await,
    }
}
