//! Draw offers and take-backs. One is answered in a private question, so no stray tap agrees to it.

use crate::app::action::GameAction;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views::{self, Names, Question};
use crate::chat::{Request, Style, say};
use crate::club::{GameId, Match, Offer};
use crate::rules::Side;

pub async fn make(
    app: &Context,
    request: &Request,
    id: GameId,
    step: u32,
    offer: Offer,
) -> Result<Reply> {
    let mut game = LockedGame::clicked(app, request, id).await?;
    if !game.is_ahead_of(request, step)? {
        let side = game.actors_side(request)?;
        // The two offers crossed.
        if game.offered_by(offer) == Some(side.opponent()) {
            return Ok(Reply::Say(question(&game, request, side, offer).ask(request)));
        }
        game.offer(side, offer, app.uptime())?;
        game.commit(app).await?;
    }
    Ok(Reply::Board(game))
}

/// The board's button was pressed while it showed the offer.
pub async fn consider(app: &Context, request: &Request, id: GameId, offer: Offer) -> Result<Reply> {
    let game = LockedGame::clicked(app, request, id).await?;
    if game.is_ahead_of(request, game.step())? || game.offered_by(offer).is_none() {
        return Ok(Reply::Board(game));
    }
    let side = game.actors_side(request)?;
    Ok(Reply::Say(question(&game, request, side, offer).ask(request)))
}

fn question(game: &Match, request: &Request, side: Side, offer: Offer) -> Question {
    let name = Names::of(game, request.locale).name(side.opponent());
    let answer =
        |agreed, label| GameAction::Answer(game.step(), offer, agreed).button(game.id(), label);
    if game.offered_by(offer) == Some(side) {
        let keep = answer(true, say!("button-keep-offer"));
        let text = say!("offer-waiting", name = name).into();
        return Question { text, buttons: [keep, answer(false, say!("button-withdraw-offer"))] };
    }
    let (text, yes) = match offer {
        Offer::Draw => (say!("offer-draw-question", name = name), say!("button-agree-draw")),
        Offer::TakeBack => {
            (say!("offer-take-back-question", name = name), say!("button-agree-take-back"))
        }
    };
    let buttons = [answer(false, say!("button-refuse")), answer(true, yes).styled(Style::Success)];
    Question { text: text.into(), buttons }
}

/// A yes holds only for the position that the question was asked in.
pub async fn answer(
    app: &Context,
    request: &Request,
    id: GameId,
    step: u32,
    offer: Offer,
    agreed: bool,
) -> Result<Reply> {
    let mut game = LockedGame::open_for(app, request, id).await?;
    let side = game.actors_side(request)?;
    let question = question(&game, request, side, offer);
    let Some(asker) = game.offered_by(offer) else {
        let why =
            if game.is_over() { views::refusal(Refusal::AlreadyOver) } else { say!("offer-gone") };
        return Ok(Reply::Update(question.close(request, why)));
    };
    if agreed && asker == side {
        return Ok(Reply::Update(question.close(request, say!("refusal-already-asked"))));
    }
    if agreed && step != game.step() {
        return Ok(Reply::Update(question.ask_again(request, say!("offer-board-changed"))));
    }
    game.answer(side, offer, agreed, app.uptime())?;
    game.commit(app).await?;
    let done = match (agreed, offer) {
        _ if asker == side => say!("offer-withdrawn"),
        (false, _) => say!("offer-you-refused"),
        (true, Offer::Draw) => say!("result-draw-agreed"),
        (true, Offer::TakeBack) => say!("offer-taken-back"),
    };
    Ok(Reply::UpdateAndBoard(question.close(request, done), game))
}

pub async fn answer_on_board(
    app: &Context,
    request: &Request,
    id: GameId,
    step: u32,
    offer: Offer,
    agreed: bool,
) -> Result<Reply> {
    let mut game = LockedGame::clicked(app, request, id).await?;
    if !game.is_ahead_of(request, step)? && game.offered_by(offer).is_some() {
        let side = game.actors_side(request)?;
        game.answer(side, offer, agreed, app.uptime())?;
        game.commit(app).await?;
    }
    Ok(Reply::Board(game))
}
