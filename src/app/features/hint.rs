//! The best move, with a reason that a child can follow.

use super::moves;
use super::shared::coaching;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names};
use crate::chat::{Body, Request, Text, body, say};
use crate::club::{GameId, Match};
use crate::engine::{Hint, Reason};
use crate::rules::{Game, Side};

pub async fn show(app: &Context, request: &Request, id: GameId, step: u32) -> Result<Reply> {
    let locked = LockedGame::clicked(app, request, id).await?;
    if locked.is_ahead_of(request, step)? {
        return Ok(Reply::Board(locked));
    }
    let (side, game) = (moves::mover(&locked, request)?, Match::clone(&locked));
    let viewer = locked.clicked_private_board().map_or(Side::South, |_| side);
    drop(locked);
    if game.is_competitive() {
        return refuse(if game.is_rated() { Refusal::HintWhenRated } else { Refusal::BadButton });
    }
    if coaching::fair_play(app, request).await?.last_forbidden(game.record())
        == Some(game.record().moves().len())
    {
        return refuse(Refusal::FromRatedGame);
    }
    let hint = app.engine().hint(request.actor.id.into(), game.record()).await?;
    let (names, preferences) = (
        Names::of(&game, request.locale).seen_from(viewer),
        app.preferences(request.actor.id).await?,
    );
    let scene = views::scene(&game, &names).suggest(hint.pit).without_buttons();
    let seen =
        (!game.is_solo()).then(|| say!("hint-is-seen", name = names.name(side.opponent())).small());
    let message =
        views::with_board(request.private(text(&hint, game.record())), scene, &names, preferences)
            .and(seen);
    // The hint is stored before it is given, so that it cannot be had unseen.
    let mut game = LockedGame::open_for(app, request, id).await?;
    if game.is_over() || !game.note_hint(side, step) {
        return Ok(Reply::Say(message));
    }
    game.commit(app).await?;
    Ok(Reply::SayAndBoard(message, game))
}

fn text(hint: &Hint, game: &Game) -> Body {
    let seeds = game.rules().has_seeds();
    // Without this, the reason would seem to be about the first handful.
    let lifts = game.preview(hint.pit).map_or(1, |played| played.lifts().count());
    let relay = (lifts > 1).then(|| say!("hint-relay", count = lifts));
    let reason = match hint.reason {
        Reason::OnlyMove => say!("hint-only-move"),
        Reason::EndsGame => say!("hint-ends-game"),
        Reason::Captures(stones) => say!("hint-captures", count = stones, seeds = seeds),
        Reason::ExtraTurn => say!("hint-extra-turn", seeds = seeds),
        Reason::SavesStones { pit, stones } => {
            say!("hint-saves-stones", pit = pit, count = stones, seeds = seeds)
        }
        Reason::SetsUpCapture => say!("hint-sets-up-capture"),
        Reason::SetsUpExtraTurn => say!("hint-sets-up-extra-turn"),
        Reason::Scores(stones) => say!("hint-scores", count = stones, seeds = seeds),
        Reason::KeepsStones => say!("hint-keeps-stones", seeds = seeds),
        Reason::LongTerm(stones) => say!("hint-long-term", count = stones, seeds = seeds),
    };
    let standing = views::standing(hint.margin);
    let outlook = if hint.exact {
        say!("hint-proven", standing = standing, count = hint.margin.unsigned_abs(), seeds = seeds)
    } else {
        say!("hint-guessed", standing = standing)
    };
    let advice = [Some(say!("hint-try", pit = hint.pit)), relay, Some(reason)];
    body![Text::joined(advice.into_iter().flatten(), " "), outlook]
}
