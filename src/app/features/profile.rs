//! `/mancala profile`: one player's rating, record and streaks.

use super::shared::Command;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views;
use crate::chat::{Account, Body, File, Kind, Name, Request, body, say};
use crate::club::{Day, FIRST_RATING, Ranking};
use crate::render;
use crate::store::{PlayerStats, Standing};

const CHART_GAMES: u32 = 100;

pub fn command() -> Command {
    Command::private("profile", say!("command-profile"), |app, request| {
        Box::pin(show(app, request))
    })
    .options([Kind::Account.named("player", say!("option-player"))])
}

async fn show(app: &Context, request: &Request) -> Result<Reply> {
    let player = match request.account("player") {
        None => &request.actor,
        Some(Account::Person(player) | Account::ShutOut(player)) => player,
        Some(Account::ThisBot | Account::OtherBot) => return refuse(Refusal::BotProfile),
    };
    let (store, today, caller) = (app.store(), app.now().day(), request.actor.id);
    let (stats, name) = (store.player(player.id).await?, views::name_of(player, request.locale));
    let (standing, mut ratings) = match request.place.guild {
        Some(guild) => tokio::try_join!(
            store.standing(guild, Ranking::Rating, today, player.id),
            store.rating_history(guild, player.id, CHART_GAMES),
        )?,
        None => (None, Vec::new()),
    };
    let mut message = request.private(text(name.clone(), standing.as_ref(), &stats, today));
    if player.id != caller {
        message = message.and(match store.head_to_head(caller, player.id).await? {
            met if met.games() == 0 => say!("profile-never-met"),
            met => say!("profile-against", name = name, tally = views::tally(met)),
        });
    }
    let Some(&last) = ratings.last() else { return Ok(Reply::Say(message)) };
    if ratings.len() < CHART_GAMES as usize {
        ratings.insert(0, FIRST_RATING);
    }
    let chart = render::rating_chart(
        request.locale,
        &ratings,
        views::theme(app.preferences(caller).await?),
    );
    let alt_text = say!("profile-alt-text", first = ratings[0].round(), last = last.round());
    Ok(Reply::Say(message.with_file(File::png("rating", chart, alt_text))))
}

fn text(name: Name, standing: Option<&Standing>, stats: &PlayerStats, today: Day) -> Body {
    let rating = match standing {
        Some(it) => body![
            say!(
                "profile-rating",
                rating = it.score.round(),
                provisional = it.is_provisional(),
                rank = it.rank
            ),
            say!("profile-rated-games", tally = views::tally(it.tally)),
        ],
        None => say!("profile-no-rating").into(),
    };
    let best_bot = stats.best_level.map(|level| say!("profile-best-bot", level = level.name()));
    body![
        say!("profile-title", name = name).heading(),
        rating,
        say!("profile-all-games", tally = views::tally(stats.tally)),
        say!("profile-wins-in-a-row", count = stats.win_streak, best = stats.best_win_streak),
        say!(
            "profile-puzzle-streak",
            count = stats.puzzle_streak(today),
            best = stats.best_puzzle_streak
        ),
        best_bot.unwrap_or_else(|| say!("profile-no-bot")),
    ]
}
