//! Finding the game that a person means.

use crate::app::action::{Action, GameAction};
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::name_in_logs;
use crate::app::refusal::Refusal;
use crate::app::views::{self, Names};
use crate::chat::{Message, Request, Text, say};
use crate::club::{GameId, Match, Stage, UserId};
use crate::rules::Side;
use crate::store::StoredGame;

const LONGEST_MENU: usize = 25;
/// How far back `/mancala replay` and `/mancala review` look for a game in this channel.
const RECENT_GAMES: u32 = 10;

pub enum Pick {
    Only(GameId),
    Ask(Box<Message>),
}

pub fn own_side(game: &Match, user: UserId) -> Side {
    game.side_of(user).unwrap_or(Side::South)
}

pub fn waits_for(game: &Match, user: UserId) -> bool {
    let side = if game.stage() == Stage::Challenge { Some(Side::North) } else { game.turn() };
    game.side_of(user) == side
}

pub fn is_here(game: &StoredGame, request: &Request) -> bool {
    game.message.location.channel == request.place.channel
}

/// The actor's open games: those waiting for them first, then the most urgent.
pub async fn open_games(app: &Context, request: &Request) -> Result<Vec<StoredGame>> {
    let (mut games, clock) = (app.store().open_games(request.actor.id).await?, app.game_clock());
    games.sort_by_key(|game| (!waits_for(game, request.actor.id), game.deadline(clock)));
    Ok(games)
}

/// The one open game in this channel that a command can mean, or a menu of them.
pub async fn pick(
    app: &Context,
    request: &Request,
    suits: fn(&Match) -> bool,
    question: Text,
    action: GameAction,
) -> Result<Pick> {
    let (mut games, user) = (open_games(app, request).await?, request.actor.id);
    games.retain(|game| is_here(game, request) && suits(game));
    match &games[..] {
        [] => refuse(Refusal::NoGameHere),
        [only] => Ok(Pick::Only(only.id())),
        several => {
            let choices = several.iter().take(LONGEST_MENU).map(|game| {
                let name = Names::of(game, request.locale).name(own_side(game, user).opponent());
                Action::Game(game.id(), action)
                    .choice(say!("menu-against", name = name), progress(game, user))
            });
            Ok(Pick::Ask(Box::new(
                request.private(question).with_menu(say!("menu-choose"), choices),
            )))
        }
    }
}

/// A menu's second line, which tells two games against one person apart.
pub fn progress(game: &Match, user: UserId) -> Text {
    let (side, rules) = (own_side(game, user), views::rules::title(game.rules()));
    if game.stage() == Stage::Challenge {
        return say!("menu-not-started", rules = rules);
    }
    let [own, other] = [side, side.opponent()].map(|side| game.position().store(side));
    say!(
        "menu-progress",
        rules = rules,
        count = game.record().moves().count(),
        own = own,
        other = other
    )
}

/// A finished game that the actor played, or can see in this channel.
pub async fn finished(app: &Context, request: &Request, id: GameId) -> Result<StoredGame> {
    name_in_logs(id);
    let visible =
        |game: &StoredGame| is_here(game, request) || game.side_of(request.actor.id).is_some();
    let game = app.store().game(id).await?.filter(|game| game.outcome().is_some() && visible(game));
    Ok(game.ok_or(Refusal::BadButton)?)
}

/// The actor's last finished game in this channel, or else anywhere.
pub async fn last_finished(app: &Context, request: &Request) -> Result<StoredGame> {
    let games = app.store().history(request.actor.id, 0, RECENT_GAMES).await?;
    Ok(games
        .into_iter()
        .min_by_key(|game| !is_here(game, request))
        .ok_or(Refusal::NoFinishedGame)?)
}
