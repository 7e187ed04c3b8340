//! From a button to the feature that answers it.

use std::sync::Arc;

use super::shared::finding;
use super::{
    board, challenge, flip, forget_me, games, hint, history, leaderboard, learn, moves, offers,
    preferences, puzzle, rematch, replay, resign, review, rules,
};
use crate::app::action::{Action, GameAction};
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::reply::Reply;
use crate::app::views::ReviewPage;
use crate::chat::Request;
use crate::club::GameId;

pub async fn answer(app: &Arc<Context>, request: &Request, action: Action) -> Result<Reply> {
    match action {
        Action::Game(game, GameAction::Sow(step, pit)) => {
            moves::sow(app, request, game, step, pit).await
        }
        // Boxed, so that the future of every move is not as large as the largest feature's.
        _ => Box::pin(any_click(app, request, action)).await,
    }
}

async fn any_click(app: &Arc<Context>, request: &Request, action: Action) -> Result<Reply> {
    match action {
        Action::Game(game, action) => game_click(app, request, game, action).await,
        Action::Leaderboard(board, page) => leaderboard::show(app, request, board, page).await,
        Action::Games(page) => games::list(app, request, page).await,
        Action::History(page) => history::list(app, request, page).await,
        Action::Rules(preset) => Ok(rules::page(request, preset.rules())),
        Action::PostRules(posted) => Ok(rules::post(request, posted)),
        Action::Prefer(what, on) => preferences::show(app, request, Some((what, on))).await,
        Action::Forget(true) => forget_me::confirm(app, request).await,
        Action::Forget(false) => Ok(forget_me::cancel(request)),
        Action::Learn(rules, action) => learn::click(app, request, rules, action).await,
        Action::Puzzle(id) => puzzle::open(app, request, id).await,
        Action::Practice(family, difficulty) => {
            puzzle::practice(app, request, family, difficulty).await
        }
        Action::PuzzleTry(id, progress, pit) => {
            puzzle::attempt(app, request, id, progress, pit).await
        }
        Action::Share(day) => puzzle::share(app, request, day).await,
    }
}

async fn game_click(
    app: &Arc<Context>,
    request: &Request,
    game: GameId,
    action: GameAction,
) -> Result<Reply> {
    let finished = || finding::finished(app, request, game);
    match action {
        GameAction::Accept => challenge::accept(app, request, game).await,
        GameAction::AcceptAs { rated } => challenge::accept_as(app, request, game, rated).await,
        GameAction::NotNow => Ok(challenge::put_off(request, game)),
        GameAction::Decline => challenge::decline(app, request, game).await,
        GameAction::Withdraw => challenge::withdraw(app, request, game).await,
        GameAction::Sow(step, pit) => moves::sow(app, request, game, step, pit).await,
        GameAction::Offer(step, offer) => offers::make(app, request, game, step, offer).await,
        GameAction::Consider(offer) => offers::consider(app, request, game, offer).await,
        GameAction::Answer(step, offer, agreed) => {
            offers::answer(app, request, game, step, offer, agreed).await
        }
        GameAction::AnswerOnBoard(step, offer, agreed) => {
            offers::answer_on_board(app, request, game, step, offer, agreed).await
        }
        GameAction::Hint(step) => hint::show(app, request, game, step).await,
        GameAction::Flip(step) => flip::show(app, request, game, step).await,
        GameAction::AskResign => resign::ask(app, request, game).await,
        GameAction::PickToResign => resign::picked(app, request, game).await,
        GameAction::GiveUp | GameAction::CallOff | GameAction::Resign => {
            resign::confirm(app, request, game, action).await
        }
        GameAction::PlayOn => resign::cancel(app, request, game).await,
        GameAction::Repost => board::repost(app, request, game).await,
        GameAction::Rematch => rematch::ask(app, request, game).await,
        GameAction::Replay => replay::show(app, request, finished().await?).await,
        GameAction::Review => review::open(app, request, finished().await?).await,
        GameAction::ReviewPage(page) => {
            review::turn_to(app, request, finished().await?, ReviewPage::Numbered(page)).await
        }
        GameAction::Moment(ply) => {
            review::turn_to(app, request, finished().await?, ReviewPage::OfMove(ply)).await
        }
        GameAction::Details => history::details(app, request, finished().await?).await,
    }
}
