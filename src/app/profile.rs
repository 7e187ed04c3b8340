//! One player's rating, record and streaks.

use super::fault::{Result, refuse};
use super::protocol::{Account, File, Message, Request};
use super::reply::Reply;
use super::words::club as say;
use super::{App, board};
use crate::render;
use crate::store::{Board, FIRST_RATING};

const CHART_GAMES: u32 = 100;

pub async fn show(app: &App, request: &Request, account: Option<&Account>) -> Result<Reply> {
    let player = match account {
        None => &request.actor,
        Some(Account::Person(player) | Account::ShutOut(player)) => player,
        Some(Account::ThisBot | Account::OtherBot) => return refuse(say::BOTS_HAVE_NO_PROFILE),
    };
    let (today, caller) = (app.clock.now().day(), request.actor.id);
    let stats = app.store.player(player.id).await?;
    let head_to_head = if player.id == caller {
        None
    } else {
        Some(app.store.head_to_head(caller, player.id).await?)
    };
    let (standing, mut ratings) = match request.place.guild {
        Some(guild) => tokio::try_join!(
            app.store.standing(guild, Board::Rating, today, player.id),
            app.store.rating_history(guild, player.id, CHART_GAMES),
        )?,
        None => (None, Vec::new()),
    };
    let message =
        Message::private(say::profile(player, standing.as_ref(), &stats, today, head_to_head));
    if ratings.is_empty() {
        return Ok(Reply::Say(message));
    }
    if ratings.len() < CHART_GAMES as usize {
        ratings.insert(0, FIRST_RATING);
    }
    let chart = render::rating_chart(
        Default::default(),
        &ratings,
        board::theme(app.store.player(caller).await?.preferences),
    );
    Ok(Reply::Say(message.with_file(File::png("rating", chart, say::rating_alt_text(&ratings)))))
}
