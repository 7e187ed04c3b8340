//! `/mancala profile`: one player's ratings, records and streaks.

use std::cmp::Reverse;
use std::iter;

use futures_util::future::try_join_all;

use super::shared::{Command, options};
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::app::views;
use crate::chat::{Account, Body, File, Kind, Name, Request, body, say};
use crate::club::organiser::Period;
use crate::club::{GuildId, Leaderboard, Ranking, Tally, UserId};
use crate::render;
use crate::rules::Family;
use crate::store::{Record, Standing};

const CHART_GAMES: u32 = 100;

pub fn command() -> Command {
    Command::private("profile", say!("command-profile"), |app, request| {
        Box::pin(show(app, request))
    })
    .options([
        Kind::Account.named("player", say!("option-player")),
        options::for_family(&Family::ALL, say!("option-profile-game")),
    ])
}

/// A player in one family of games.
#[derive(Default)]
struct Section {
    family: Family,
    record: Record,
    standing: Option<Standing>,
    /// How the reader has done against them.
    met: Tally,
}

async fn show(app: &Context, request: &Request) -> Result<Reply> {
    let player = match request.account("player") {
        None => &request.actor,
        Some(Account::Person(player) | Account::ShutOut(player)) => player,
        Some(Account::ThisBot | Account::OtherBot) => return refuse(Refusal::BotProfile),
    };
    let (stats, name) =
        (app.store().player(player.id).await?, views::name_of(player, request.locale));
    let (mut here, mut is_barred) = (None, false);
    if let Some(guild) = request.place.guild {
        here = Some((guild, app.store().period(guild, app.now()).await?));
        // Only the person and the organisers are told.
        is_barred =
            player.id == request.actor.id && app.store().is_barred(guild, player.id).await?;
    }
    let sections = sections(app, request, player.id, here).await?;
    let is_stranger =
        player.id != request.actor.id && sections.iter().all(|it| it.met.games() == 0);
    let streak = stats.puzzle_streak(app.now().day());
    let message = request.private(body![
        say!("profile-title", name = name.clone()).heading(),
        is_barred.then(|| say!("profile-barred")),
        say!("profile-puzzle-streak", count = streak, best = stats.best_puzzle_streak),
        sections.iter().map(|section| text(section, &name)).collect::<Body>(),
        is_stranger.then(|| say!("profile-never-met")),
    ]);
    let rated = sections.iter().filter_map(|it| Some((it.family, it.standing.as_ref()?)));
    let most_rated = rated.min_by_key(|(_, standing)| Reverse(standing.tally.games()));
    let Some(((family, standing), (guild, period))) = most_rated.zip(here) else {
        return Ok(Reply::Say(message));
    };
    let gains =
        app.store().rating_gains(guild, player.id, family, period.season, CHART_GAMES).await?;
    let ratings = ratings_up_to(standing.score, &gains);
    let theme = views::theme(app.preferences(request.actor.id).await?);
    let chart = render::rating_chart(request.locale, &ratings, theme);
    let (first, last) = (ratings[0].round(), ratings[ratings.len() - 1].round());
    let alt_text = say!("profile-alt-text", first = first, last = last);
    let caption = (sections.len() > 1).then(|| say!("profile-chart", family = family).small());
    Ok(Reply::Say(message.and(caption).with_file(File::png("rating", chart, alt_text))))
}

/// Works back from today's rating, so that a voided game leaves no step in the chart.
fn ratings_up_to(latest: f64, gains: &[f64]) -> Vec<f64> {
    let earlier = gains.iter().scan(latest, |rating, gain| {
        *rating -= gain;
        Some(*rating)
    });
    let mut ratings: Vec<f64> = iter::once(latest).chain(earlier).collect();
    ratings.reverse();
    ratings
}

/// The family that was asked for, or else all that the player has a result in.
async fn sections(
    app: &Context,
    request: &Request,
    player: UserId,
    here: Option<(GuildId, Period)>,
) -> Result<Vec<Section>> {
    let (store, asked) = (app.store(), options::family(request));
    let met = &store.head_to_head(request.actor.id, player).await?;
    let section = async |family| {
        let (record, board) =
            (store.record(player, family).await?, Leaderboard { family, ranking: Ranking::Rating });
        let standing = match here {
            Some((guild, period)) if record.tally.games() > 0 => {
                store.standing(guild, board, period, player).await?
            }
            _ => None,
        };
        let met = met.iter().find(|(of, _)| *of == family).map(|&(_, tally)| tally);
        Result::Ok(Section { family, record, standing, met: met.unwrap_or_default() })
    };
    let families = Family::ALL.into_iter().filter(|&family| asked.is_none_or(|it| it == family));
    let mut sections = try_join_all(families.map(section)).await?;
    sections.retain(|section| section.record != Record::default());
    if sections.is_empty() {
        sections.push(Section { family: asked.unwrap_or_default(), ..Section::default() });
    }
    Ok(sections)
}

fn text(&Section { family, record, ref standing, met }: &Section, name: &Name) -> Body {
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
    let best_bot = record.best_level.map(|level| say!("profile-best-bot", level = level.name()));
    body![
        Body::blank_line(),
        say!("profile-family", family = family),
        rating,
        say!("profile-all-games", tally = views::tally(record.tally)),
        say!("profile-wins-in-a-row", count = record.win_streak, best = record.best_win_streak),
        best_bot.unwrap_or_else(|| say!("profile-no-bot")),
        (met.games() > 0).then(|| say!(
            "profile-against",
            name = name.clone(),
            tally = views::tally(met)
        )),
    ]
}
