//! The best move, with a reason that a child can follow.

use std::cmp::Ordering;

use super::moves;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{Body, Request, Text, body, say};
use crate::club::{GameId, Match, Stakes};
use crate::engine::{Hint, Reason};

pub async fn show(app: &Context, request: &Request, id: GameId, step: u32) -> Result<Reply> {
    let locked = LockedGame::clicked(app, request, id).await?;
    if locked.is_ahead_of(request, step)? {
        return Ok(Reply::Board(locked));
    }
    let (side, game) = (moves::mover(&locked, request)?, Match::clone(&locked));
    drop(locked);
    if game.stakes() == Stakes::Rated {
        return refuse(Refusal::HintWhenRated);
    }
    let hint = app.engine().hint(request.actor.id.into(), game.record()).await?;
    let (names, preferences) = (Names::of(&game, request.locale), game.seat(side).preferences());
    let scene = views::scene(&game, &names).suggest(hint.pit);
    Ok(Reply::Say(views::with_board(
        request.private(text(&hint)),
        game.position(),
        scene,
        &names,
        preferences,
    )))
}

fn text(hint: &Hint) -> Body {
    let reason = match hint.reason {
        Reason::OnlyMove => say!("hint-only-move"),
        Reason::EndsGame => say!("hint-ends-game"),
        Reason::Captures(stones) => say!("hint-captures", count = stones),
        Reason::ExtraTurn => say!("hint-extra-turn"),
        Reason::SavesStones { pit, stones } => say!("hint-saves-stones", pit = pit, count = stones),
        Reason::SetsUpCapture => say!("hint-sets-up-capture"),
        Reason::SetsUpExtraTurn => say!("hint-sets-up-extra-turn"),
        Reason::Scores => say!("hint-scores"),
        Reason::KeepsStones => say!("hint-keeps-stones"),
        Reason::LongTerm => say!("hint-long-term"),
    };
    let standing = match hint.margin.cmp(&0) {
        Ordering::Greater => "ahead",
        Ordering::Equal => "level",
        Ordering::Less => "behind",
    };
    let outlook = if hint.exact {
        say!("hint-proven", standing = standing, count = hint.margin.unsigned_abs())
    } else {
        say!("hint-guessed", standing = standing)
    };
    body![Text::joined([say!("hint-try", pit = hint.pit), reason], " "), outlook]
}
