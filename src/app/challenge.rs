//! Challenges between people: issuing, accepting, declining and withdrawing them.

use super::commands::Options;
use super::fault::{Fault, Result, refuse};
use super::protocol::{Account, Place, Request};
use super::reply::Reply;
use super::table::{Table, Terms, seat_of};
use super::words::challenge as say;
use super::{App, bot, limits};
use crate::rules::{Rules, Side};
use crate::store::{Ending, GameId, Seat, Stage, Stakes};

pub async fn issue(app: &App, request: &Request, options: &Options<'_>) -> Result<Reply> {
    let north = match options.account("opponent") {
        Some(Account::ThisBot) => return bot::play(app, request, options).await,
        _ if request.place.alone_with_bot => return refuse(say::NOBODY_HERE),
        None => Seat::Empty,
        Some(Account::ShutOut(player)) => return refuse(say::shut_out(player)),
        Some(Account::OtherBot) => return refuse(say::OTHER_BOT),
        Some(Account::Person(player)) if player.id == request.actor.id => {
            return refuse(say::YOURSELF);
        }
        Some(Account::Person(player)) => seat_of(app, player).await?,
    };
    let rules = options.rules()?;
    let stakes = stakes(request.place, rules, options.switch("rated").unwrap_or(true));
    let _person = app.people.lock(request.actor.id).await;
    limits::check_room(app, request.actor.id, Stage::Challenge).await?;
    let mut table =
        Table::new(app, request, Terms { north, rules, clock: options.clock(), stakes }).await?;
    table.commit(app).await?;
    Ok(Reply::NewBoard(table))
}

pub fn stakes(place: Place, rules: Rules, wants_rated: bool) -> Stakes {
    if !wants_rated {
        Stakes::Friendly
    } else if place.ranked_guild().is_none() {
        Stakes::NoServer
    } else if !rules.is_preset() {
        Stakes::ChangedRules
    } else {
        Stakes::Rated
    }
}

pub async fn accept(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let _person = app.people.lock(request.actor.id).await;
    let mut table = clicked(app, request, game).await?;
    if table.record.stage != Stage::Challenge {
        return too_late(table, request);
    }
    take_seat(app, request, &mut table).await?;
    table.commit_and_show(app).await
}

/// Seats the actor North and begins the game, if the challenge is theirs to accept.
pub async fn take_seat(app: &App, request: &Request, table: &mut Table) -> Result<()> {
    match (table.record.side_of(request.actor.id), &table.record.seats.north) {
        (Some(Side::South), _) => return refuse(say::OWN_CHALLENGE),
        (None, Seat::Person(..)) => return refuse(say::NOT_YOURS),
        _ => {}
    }
    limits::check_room(app, request.actor.id, Stage::Playing).await?;
    table.record.seats.north = seat_of(app, &request.actor).await?;
    table.begin(app);
    Ok(())
}

pub async fn decline(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let mut table = clicked(app, request, game).await?;
    if table.record.stage != Stage::Challenge {
        return too_late(table, request);
    }
    table.end(match (table.record.side_of(request.actor.id), &table.record.seats.north) {
        (Some(Side::South), _) => Ending::Withdrawn,
        (Some(Side::North), _) => Ending::Declined,
        (None, Seat::Empty) => return refuse(say::STAYS_OPEN),
        (None, _) => return refuse(say::NOT_YOURS),
    });
    table.commit_and_show(app).await
}

pub async fn withdraw(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let mut table = clicked(app, request, game).await?;
    if table.record.stage != Stage::Challenge {
        return too_late(table, request);
    }
    if table.record.side_of(request.actor.id) != Some(Side::South) {
        return refuse(say::NOT_THE_CHALLENGER);
    }
    table.end(Ending::Withdrawn);
    table.commit_and_show(app).await
}

/// A challenge that came to nothing is pruned, but its buttons may still be there.
async fn clicked(app: &App, request: &Request, game: GameId) -> Result<Box<Table>> {
    match Table::clicked(app, request, game).await {
        Err(Fault::Refusal(_)) if app.store.game(game).await?.is_none() => refuse(say::GONE),
        table => table,
    }
}

/// A click on a challenge that has already been settled.
fn too_late(table: Box<Table>, request: &Request) -> Result<Reply> {
    if table.record.has_begun() && table.record.side_of(request.actor.id).is_none() {
        return refuse(say::TAKEN);
    }
    Ok(Reply::Board(table))
}
