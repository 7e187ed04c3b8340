//! Draw offers and take-backs.

use super::App;
use super::fault::{OrRefuse, Result, refuse};
use super::protocol::Request;
use super::reply::Reply;
use super::table::Table;
use super::words::{BAD_BUTTON, game as say};
use crate::rules::Side;
use crate::store::{Ending, GameId, Notice, Offer, Stakes};

/// Sowings that must pass between one player's offers.
const STEPS_BETWEEN_OFFERS: u32 = 6;

pub async fn make(
    app: &App,
    request: &Request,
    game: GameId,
    step: u32,
    offer: Offer,
) -> Result<Reply> {
    let mut table = Table::clicked(app, request, game).await?;
    if table.is_ahead_of(request, step)? {
        return Ok(Reply::Board(table));
    }
    let (side, against_bot) = (table.side_of(request)?, table.record.bot().is_some());
    match offer {
        Offer::Draw if against_bot => return refuse(BAD_BUTTON),
        Offer::Draw if !table.record.both_have_moved() => return refuse(say::DRAW_TOO_EARLY),
        Offer::TakeBack if table.record.stakes == Stakes::Rated => {
            return refuse(say::NO_TAKE_BACK_WHEN_RATED);
        }
        Offer::TakeBack => drop(last_sowing_by(&table, side)?),
        Offer::Draw => {}
    }
    match table.record.notice {
        _ if against_bot => grant(app, &mut table, side, offer)?,
        Some((by, Notice::Offered(Offer::Draw))) if by != side && offer == Offer::Draw => {
            grant(app, &mut table, by, offer)?
        }
        Some((by, Notice::Offered(_))) if by != side => return refuse(say::ANSWER_FIRST),
        Some((_, Notice::Offered(_))) => return refuse(say::ALREADY_ASKED),
        _ if table.record.offered[side].is_some_and(|last| step < last + STEPS_BETWEEN_OFFERS) => {
            return refuse(say::ASKED_LATELY);
        }
        _ => {
            table.record.notice = Some((side, Notice::Offered(offer)));
            table.record.offered[side] = Some(step);
        }
    }
    table.commit_and_show(app).await
}

pub async fn answer(
    app: &App,
    request: &Request,
    game: GameId,
    step: u32,
    offer: Offer,
    agreed: bool,
) -> Result<Reply> {
    let mut table = Table::clicked(app, request, game).await?;
    if table.is_ahead_of(request, step)? {
        return Ok(Reply::Board(table));
    }
    let side = table.side_of(request)?;
    let Some((by, _)) = table.record.notice.filter(|&(_, notice)| notice == Notice::Offered(offer))
    else {
        return Ok(Reply::Board(table));
    };
    match (by == side, agreed) {
        (true, true) => return refuse(say::ALREADY_ASKED),
        (true, false) => table.record.notice = None,
        (false, true) => grant(app, &mut table, by, offer)?,
        (false, false) => table.record.notice = Some((by, Notice::Refused(offer))),
    }
    table.commit_and_show(app).await
}

fn grant(app: &App, table: &mut Table, asker: Side, offer: Offer) -> Result<()> {
    match offer {
        Offer::Draw => table.end(Ending::DrawAgreed),
        Offer::TakeBack => {
            // Whatever was played in answer goes back too.
            let kept = last_sowing_by(table, asker)?;
            let now = app.uptime.now();
            table.record.game.truncate(kept);
            table.record.active[asker.opponent()] = now;
            table.next_step(now);
            table.record.notice = Some((asker, Notice::TookBack));
        }
    }
    Ok(())
}

fn last_sowing_by(table: &Table, side: Side) -> Result<usize> {
    table
        .record
        .game
        .sowings()
        .iter()
        .rposition(|sowing| sowing.mover == side)
        .or_refuse(say::NOTHING_TO_TAKE_BACK)
}
