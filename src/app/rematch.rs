//! Playing the same opponent again, with the other player starting.

use super::fault::{Result, refuse};
use super::protocol::Request;
use super::reply::Reply;
use super::table::{Table, Terms};
use super::words::{self, challenge as say};
use super::{App, challenge, limits};
use crate::rules::{BySide, Game, Side};
use crate::store::{GameId, Record, Seat, Stage, Stakes};

pub async fn ask(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let _person = app.people.lock(request.actor.id).await;
    // Held to the end, so that two players pressing at once make one rematch.
    let finished = Table::open_for(app, request, game).await?;
    let (last, side) = (&finished.record, finished.record.side_of(request.actor.id));
    let Some(side) = side else { return refuse(words::game::ONLOOKER) };
    if !last.is_over() || !last.has_begun() {
        return refuse(words::BAD_BUTTON);
    }
    if let Some(asked) = app.store.rematch_of(game).await? {
        let mut table = Table::open_for(app, request, asked.id).await?;
        if table.record.stage == Stage::Challenge && table.side_of(request)? == Side::North {
            challenge::take_seat(app, request, &mut table).await?;
            table.commit(app).await?;
            return Ok(Reply::Repost(table));
        }
        // Its first message may never have arrived.
        if !table.record.is_over() && table.record.home.message.is_none() {
            return Ok(Reply::Repost(table));
        }
        if !table.record.is_over() || table.record.outcome().is_some() {
            return refuse(say::rematch_exists(&table.record, &app.chat.link(&table.record.home)));
        }
    }
    let stage = if last.bot().is_some() { Stage::Playing } else { Stage::Challenge };
    limits::check_room(app, request.actor.id, stage).await?;
    let mut table = Table::new(app, request, terms(request, last, side)?).await?;
    // Whoever asks is the challenger and sits South, so the seats may have changed places.
    let score = last.series_score();
    table.record.previous = Some(game);
    table.record.series = BySide { south: score[side], north: score[side.opponent()] };
    let first = if last.first_mover() == side { Side::North } else { Side::South };
    table.record.game = Game::new(last.game.rules(), first);
    if stage == Stage::Playing {
        table.begin(app);
    }
    table.commit(app).await?;
    Ok(Reply::NewBoard(table))
}

fn terms(request: &Request, last: &Record, side: Side) -> Result<Terms> {
    let (north, rules) = (last.seats[side.opponent()].clone(), last.game.rules());
    let stakes = match north {
        Seat::Empty => return refuse(say::OPPONENT_GONE),
        Seat::Bot(_) => Stakes::Bot,
        Seat::Person(..) => {
            challenge::stakes(request.place, rules, last.stakes != Stakes::Friendly)
        }
    };
    Ok(Terms { north, rules, clock: last.clock, stakes })
}
