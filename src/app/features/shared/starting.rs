//! Making and joining games at a person's request, within what one person may have open.

use super::options;
use crate::app::clock::new_game_id;
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::locked_game::LockedGame;
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::chat::Request;
use crate::club::{Match, MessageLocation, Player, Seat, Stage, Terms, UserId, Venue};
use crate::rules::{Rules, Side};

const MOST_GAMES: usize = 50;
const MOST_CHALLENGES: usize = 10;

pub fn venue(request: &Request) -> Venue {
    let place = request.place;
    Venue { guild: place.guild, is_ranked: place.ranked_guild().is_some(), locale: place.locale }
}

/// A person as a seat, with their preferences.
pub async fn seat(app: &Context, player: &Player) -> Result<Seat> {
    Ok(Seat::Person(player.clone(), app.preferences(player.id).await?))
}

/// The actor against `north`, with the clock and the stakes that the command's options give.
pub async fn new_match(
    app: &Context,
    request: &Request,
    north: Seat,
    rules: Rules,
    venue: Venue,
) -> Result<Match> {
    let terms = Terms {
        south: (request.actor.clone(), app.preferences(request.actor.id).await?),
        north,
        rules,
        seconds_a_move: options::seconds_a_move(request),
        wants_rated: request.switch("rated").unwrap_or(true),
    };
    Ok(Match::new(new_game_id(), terms, venue, app.uptime()))
}

/// Answers a command with a new game or challenge, under the rules that its options give.
pub async fn post(app: &Context, request: &Request, north: Seat) -> Result<Reply> {
    let _person = app.lock_person(request.actor.id).await;
    let game = new_match(app, request, north, options::rules(request)?, venue(request)).await?;
    let mut game = place(app, request, game).await?;
    game.commit(app).await?;
    Ok(Reply::NewBoard(game))
}

/// Puts the actor's new match in this channel, ready to commit. One against the bot starts at once.
/// The caller holds the actor's lock.
pub async fn place(app: &Context, request: &Request, mut game: Match) -> Result<LockedGame> {
    check_room(app, request.actor.id, game.bot().is_none()).await?;
    if game.bot().is_some() {
        game.start(|| app.dice().roll(), app.uptime())?;
    }
    let location = MessageLocation {
        guild: request.place.guild,
        channel: request.place.channel,
        message: None,
        reach: request.place.reach,
        // A click's key edits the message that was clicked, unless its first answer is a new one.
        key: request.key.clone().filter(|_| request.clicked().is_none()),
        spare_key: None,
    };
    Ok(LockedGame::create(app, game, location).await)
}

/// Accepts a challenge for the actor, and commits that. The caller holds the actor's lock.
pub async fn accept(app: &Context, request: &Request, game: &mut LockedGame) -> Result<()> {
    let person = (request.actor.clone(), app.preferences(request.actor.id).await?);
    game.accept(person, || app.dice().roll(), app.uptime())?;
    check_room(app, request.actor.id, false).await?;
    game.commit(app).await
}

async fn check_room(app: &Context, user: UserId, for_a_challenge: bool) -> Result<()> {
    let mut open = app.store().open_games(user).await?;
    // Challenges from others do not count, or anyone could use up a person's room.
    open.retain(|game| game.stage() == Stage::Playing || game.side_of(user) == Some(Side::South));
    let challenges = open.iter().filter(|game| game.stage() == Stage::Challenge).count();
    if open.len() >= MOST_GAMES {
        refuse(Refusal::TooManyGames(MOST_GAMES))
    } else if for_a_challenge && challenges >= MOST_CHALLENGES {
        refuse(Refusal::TooManyChallenges(MOST_CHALLENGES))
    } else {
        Ok(())
    }
}
